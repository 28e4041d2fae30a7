// The longest waits: what a maximum adds to the cost of energy, and inputs that use up the whole budget.

import { chosenInventory, GAME_DATA } from "./inputs.ts";
import { ms, printTable } from "./report.ts";
import { engine } from "./wasm.ts";

type Limit = [stat: string, min: number | "", max: number | ""];

function search(character: string, fields: string, limits: Limit[]): string {
  const written = limits.flatMap(([stat, min, max], place) =>
    Object.entries({ stat, min, max })
      .filter(([, value]) => value !== "")
      .map(([name, value]) => `&limits.${place}.${name}=${value}`),
  );
  return `#/genshin/inventory?v=2&build.character=${character}&${fields}${written.join("")}`;
}

function run(link: string): { outcome: string; spent: number; time: number } {
  const start = performance.now();
  const figures = engine.outcome(link);
  if (figures === undefined) throw new Error(`the engine cannot read ${link}`);
  const [hasReport, hasRunOut, spent] = figures;
  const outcome = hasReport ? (hasRunOut ? "Unproven" : "Answered") : "Refused";
  return { outcome, spent, time: performance.now() - start };
}

const inventory = chosenInventory();
engine.install(GAME_DATA);
if (!engine.load_inventory(inventory.text)) throw new Error("the engine refused the inventory");

const MAXIMUMS: Limit[] = [
  ["er", "", 200],
  ["er", "", 150],
  ["crit-rate", "", 100],
  ["crit-rate", "", 60],
];
const CHARTS = {
  "Hu Tao, Staff of Homa": ["HuTao", "build.weapon.key=StaffOfHoma"],
  "Hu Tao, owned weapons": ["HuTao", "build.weapon.key=StaffOfHoma&weapons=true"],
  "Raiden, The Catch": ["RaidenShogun", "build.weapon.key=TheCatch"],
};
const charts = Object.entries(CHARTS).map(([name, [character, fields]]) => {
  const fastest = (limits: Limit[]): number =>
    Math.min(...[1, 2, 3].map(() => run(search(character, `${fields}&chart=energy`, limits)).time));
  const free = fastest([]);
  return [name, ms(free), ...MAXIMUMS.map((limit) => `${(fastest([limit]) / free).toFixed(1)}×`)];
});
printTable(`Cost of energy with ${inventory.name}, fastest of 3`, [
  ["Search", "No maximum", ...MAXIMUMS.map(([stat, , max]) => `${stat} ≤ ${max}`)],
  ...charts,
]);

const EXACT = Object.entries({ er: 200, "crit-rate": 60, "crit-damage": 120, atk: 2000, hp: 20000 }).map(
  ([stat, value]): Limit => [stat, value, value],
);
const HARDEST = {
  "Raiden with three totals fixed": search("RaidenShogun", "build.weapon.key=TheCatch", EXACT.slice(0, 3)),
  "Raiden with five totals fixed": search("RaidenShogun", "build.weapon.key=TheCatch", EXACT),
  "Hu Tao, owned weapons, with ATK, HP and EM fixed": search("HuTao", "weapons=true", [
    ["atk", 3000, 3000],
    ["hp", 30000, 30000],
    ["em", 100, 100],
  ]),
  "Zibai, owned weapons, 2 + 2, three ranges, cost of energy": search(
    "Zibai",
    "weapons=true&sets=2-2&chart=energy",
    [
      ["er", 160, 200],
      ["crit-rate", 60, 80],
      ["em", 100, ""],
    ],
  ),
  "180d20kh90": "#/dnd/dice?v=2&e=180d20kh90",
};
const hardest = Object.entries(HARDEST).map(([name, link]) => {
  const { outcome, spent, time } = run(link);
  return [name, outcome, `${Math.round(100 * spent)}%`, ms(time)];
});
printTable("The hardest inputs, once each", [["Input", "Outcome", "Of the budget", "Time"], ...hardest]);
