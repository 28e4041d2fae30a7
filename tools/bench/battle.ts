// A 30-turn battle's exact chances. A later cast leaves more courses open.

import { BATTLE } from "./inputs.ts";
import { FRAME_MS, ms, printTable, quantile } from "./report.ts";
import { engine } from "./wasm.ts";

const SAMPLES = 25;

function sample(link: string): number {
  const start = performance.now();
  if (engine.evaluate(link) === undefined) throw new Error(`the engine refused ${link}`);
  return performance.now() - start;
}

const rows = [1, 2, 3].map((cast) => {
  const samples = Array.from({ length: SAMPLES }, () => sample(`${BATTLE}&cast=${cast}`));
  const median = quantile(samples, 0.5);
  return [String(cast), ms(median), `${Math.round((100 * median) / FRAME_MS)}%`];
});
printTable(`A Slayer against Styx and Moths for 30 turns, one tile each, median of ${SAMPLES}`, [
  ["Cast", "Time", "Of a frame"],
  ...rows,
]);
