// Fights and levels in the engine's wasm build, beside peers and beside one of Compare's turns.

import { readFileSync } from "node:fs";
import { measureJob, megabytes, SAMPLES } from "./cold.ts";
import { ms, printTable } from "./report.ts";

/** The link of a scenario file's fields. */
function link({ view, version, ...fields }: Record<string, unknown>): string {
  const pairs = (value: unknown, path: string[]): string[] =>
    value !== null && typeof value === "object"
      ? Object.entries(value).flatMap(([key, inner]) => pairs(inner, [...path, key]))
      : [`${path.join(".")}=${encodeURIComponent(String(value))}`];
  return `#/${view}?v=${version}&${pairs(fields, []).join("&")}`;
}

/** With only the option at this place, if one is given. */
function example(id: string, option?: number): string {
  const file = JSON.parse(readFileSync(`static/examples/${id}.json`, "utf8"));
  return link(option === undefined ? file : { ...file, options: [file.options[option]] });
}

const PEERED = [
  {
    name: "The Vex fight's distribution",
    input: [example("fight-vex", 0)],
    peer: ["python", "tools/peers/run.py", "icepool", "fight-vex"],
  },
  {
    name: "fight-finish",
    input: [example("fight-finish"), "kill"],
    peer: ["python", "tools/peers/fight_finish.py"],
  },
];

const peered = PEERED.map(({ name, input, peer }) => {
  const [own, other] = measureJob(input, [peer]);
  if (!other || Math.abs(other.mean / own.mean - 1) > 1e-9) throw new Error(`the peer disagrees on ${name}`);
  return [name, ms(other.ms), ms(own.ms), `${(other.ms / own.ms).toFixed(1)}×`];
});
printTable(`Fights, median of ${SAMPLES} cold runs`, [
  ["Job", "Peer", "Critlab", "Over the peer"],
  ...peered,
]);

/** Five rounds of a character of level 20, with all that a day gives them. */
const atLevel20 = (option: object, edition: string): string =>
  link({
    version: 2,
    view: "dnd/fight",
    rounds: 5,
    target: { ac: 19, hp: 400 },
    rulings: { edition },
    options: [option],
  });
const swings = (times: number, price = "free"): object => ({ dice: "2d6+5", hit: 11, times, price });
const style = { id: "fighting-2014" };
const paladin = {
  steps: [swings(2)],
  rules: [style, { id: "extra-damage", value: "1d8" }, { id: "divine-smite" }],
  resources: { slots: [4, 3, 3, 3, 2] },
};
const battleMaster = {
  steps: [swings(4), swings(4, "surge")],
  rules: [style, { id: "precision-attack", value: "1d12" }, { id: "manoeuvre", value: "1d12" }],
  resources: { surges: 2, superiority: 6 },
};

const JOBS = {
  "One turn of Compare's eight attacks": example("eight-attacks", 1),
  "Six builds over 20 levels": example("six-classes"),
  "A paladin of level 20, five rounds": atLevel20(paladin, "2014"),
  "A Battle Master of level 20, five rounds": atLevel20(battleMaster, "2014"),
};

const runs = Object.entries(JOBS).map(([name, job]) => ({ name, run: measureJob([job])[0] }));
const rows = runs.map(({ name, run }) => [
  name,
  ms(run.ms),
  `${(run.ms / runs[0].run.ms).toFixed(0)}×`,
  megabytes(run),
]);
printTable("Levels and large fights", [["Job", "Time", "Over the turn", "Memory"], ...rows]);
