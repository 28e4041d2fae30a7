// Today's solvers beside the last release's. They take turns, so that a busy machine slows both alike.

import { readFileSync } from "node:fs";
import { BATTLE, chosenInventory, example, GAME_DATA, SEARCHES, TURN } from "./inputs.ts";
import { ms, printTable, quantile } from "./report.ts";
import { type Engine, engine, loadEngine } from "./wasm.ts";

/** Node optimises WebAssembly in the background, and a job of a millisecond needs many runs to see that. */
const WARM_UP_MS = 1500;
const SAMPLES = 21;

/** Returns a figure of its answer, by which the two are checked against each other. */
type Job = (engine: Engine) => number | undefined;

const link =
  (address: string): Job =>
  (engine) =>
    engine.evaluate(address);

const JOBS: [string, Job][] = [
  ["Eight attacks, each AC from 10 to 30", (engine) => engine.sweep(TURN, 10, 30)],
  ["Eight attacks, one AC, exact", link(TURN)],
  ...["100d6", "10d20kh3", "1000d6", "100d20kh50"].map((dice): [string, Job] => [
    dice,
    link(`#/dnd/dice?e=${dice}`),
  ]),
  ["The battle's third cast", link(`${BATTLE}&cast=3`)],
  ["Ranking Raiden's weapons", (engine) => engine.rank(example("raiden-weapons"))?.[0]],
  ...Object.entries(SEARCHES).map(([name, file]): [string, Job] => [
    name,
    (engine) => engine.search(file)?.[0],
  ]),
];

const [released] = await loadEngine("released");
const inventory = chosenInventory();
released.install(readFileSync("target/released/static/data/genshin.json", "utf8"));
engine.install(GAME_DATA);
for (const build of [released, engine]) build.load_inventory(inventory.text);

const rows = JOBS.map(([name, job]) => {
  const [before, now] = [job(released), job(engine)];
  if (before === undefined || now === undefined || Math.abs(now - before) > 1e-9 * before) {
    throw new Error(`${name}: the release gives ${before}, and today's code ${now}`);
  }
  const time = (build: Engine): number => {
    const start = performance.now();
    job(build);
    return performance.now() - start;
  };
  const turn = (): number[] => [released, engine].map(time);
  for (const start = performance.now(); performance.now() - start < WARM_UP_MS; ) turn();
  const turns = Array.from({ length: SAMPLES }, turn);
  const [then, today] = [0, 1].map((side) =>
    quantile(
      turns.map((turn) => turn[side]),
      0.5,
    ),
  );
  return [name, ms(then), ms(today), `${(today / then).toFixed(2)}×`];
});
printTable(`Beside the last release, with ${inventory.name}, median of ${SAMPLES}`, [
  ["Job", "Released", "Today", "Ratio"],
  ...rows,
]);
