// The inventory search beside plain enumeration with the same evaluator. An argument names an inventory
// file to use in place of the generated one.

import { generatedInventory } from "../genshin/inventory.ts";
import { chosenInventory, GAME_DATA, GENERATED_SIZE, SEARCHES } from "./inputs.ts";
import { count, duration, printTable } from "./report.ts";
import { engine, memory, type Timed, timed } from "./wasm.ts";

const SLICE = 3e6;

function searchAll(inventory: string): Timed[] {
  if (!engine.load_inventory(inventory)) throw new Error("the engine refused the inventory");
  return Object.values(SEARCHES).map((job) => timed(5, () => engine.search(job)));
}

engine.install(GAME_DATA);
const inventory = chosenInventory();
const runs = searchAll(inventory.text);
const rows = Object.entries(SEARCHES).map(([name, job], place) => {
  const [own, plain] = [runs[place], timed(1, () => engine.search_by_enumeration(job, SLICE))];
  if (plain.best > own.best * (1 + 1e-9)) throw new Error(`enumeration beat the search on ${name}`);
  const ratios = [
    count(plain.evaluations / own.evaluations),
    duration(own.ms),
    duration(plain.ms),
    `${count(plain.ms / own.ms)}×`,
  ];
  return [name, count(plain.evaluations), count(own.evaluations), ...ratios];
});
const header = [
  "Job, top 10",
  "Builds",
  "Evaluated",
  "One for each",
  "Time",
  "Enumeration, scaled",
  "Over Critlab",
];
printTable(`Search of ${inventory.name}, median of 5`, [header, ...rows]);

const [small, large] = [1, 10].map((times) => searchAll(generatedInventory(times * GENERATED_SIZE, 2)));
const growth = Object.keys(SEARCHES).map((name, place) => [
  name,
  duration(large[place].ms),
  `${(large[place].ms / small[place].ms).toFixed(1)}×`,
]);
const megabytes = Math.ceil(memory.buffer.byteLength / 2 ** 20);
printTable(`Ten times the generated inventory, in ${megabytes} MB`, [
  ["Job, top 10", "Time", "Growth"],
  ...growth,
]);
