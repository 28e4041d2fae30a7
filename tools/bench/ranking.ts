// The ranking of five weapons beside plain enumeration with the same evaluator.

import { example, GAME_DATA } from "./inputs.ts";
import { count, duration, printTable } from "./report.ts";
import { engine, timed } from "./wasm.ts";

engine.install(GAME_DATA);
const file = example("raiden-weapons");

const own = timed(7, () => engine.rank(file));
const narrowed = timed(3, () => engine.rank_by_enumeration(file, true, 1));
if (Math.abs(narrowed.best / own.best - 1) > 1e-9) throw new Error("enumeration disagrees on the ranking");

const runs = {
  "Plain enumeration (5 of 2,100 choices, scaled)": timed(1, () =>
    engine.rank_by_enumeration(file, false, 420),
  ),
  "Enumeration of only the stats that the damage reads": narrowed,
  Critlab: own,
};
const rows = Object.entries(runs).map(([name, run]) => [
  name,
  count(run.evaluations),
  duration(run.ms),
  `${count(run.ms / own.ms)}×`,
]);
printTable("Ranking Raiden's five weapons over all main stats, with KQMS", [
  ["Method", "Evaluations", "Time", "Over Critlab"],
  ...rows,
]);
