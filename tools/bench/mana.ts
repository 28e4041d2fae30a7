// A 30-turn battle's exact chances, where a later cast leaves more courses open, and a team's troops with the advice.

import { BATTLE } from "./inputs.ts";
import { FRAME_MS, ms, printTable, quantile } from "./report.ts";
import { engine } from "./wasm.ts";

const SAMPLES = 25;
const SPEEDS = ["charge", "styx", "tides", "magic", "very-slow"];
const KINDS = ["legendary", "mana", "magic", "styx"];

function sample(link: string): number {
  const start = performance.now();
  if (engine.evaluate(link) === undefined) throw new Error(`the engine refused ${link}`);
  return performance.now() - start;
}

function medianOf(link: string): number {
  return quantile(
    Array.from({ length: SAMPLES }, () => sample(link)),
    0.5,
  );
}

function ofFrame(time: number): string {
  return `${Math.round((100 * time) / FRAME_MS)}%`;
}

/** One colour is the hardest case: every hero can take every troop, and every troop has levels to go. */
function team(troops: number): string {
  const heroes = SPEEDS.map((speed, place) => `team.${place}.colour=ice&team.${place}.speed=${speed}`);
  const owned = Array.from({ length: troops }, (_, place) => {
    const [troop, level] = [`troops.${place}`, 1 + ((7 * Math.floor(place / KINDS.length)) % 22)];
    return `${troop}.colour=ice&${troop}.kind=${KINDS[place % KINDS.length]}&${troop}.level=${level}`;
  });
  return `#/mana/team?v=2&${[...heroes, ...owned].join("&")}`;
}

const battles = [1, 2, 3].map((cast) => {
  const median = medianOf(`${BATTLE}&cast=${cast}`);
  return [String(cast), ms(median), ofFrame(median)];
});
printTable(`A Slayer against Styx and Moths for 30 turns, one tile each, median of ${SAMPLES}`, [
  ["Cast", "Time", "Of a frame"],
  ...battles,
]);

const COUNTS = [25, 100, 500];
const times = COUNTS.map((troops) => medianOf(team(troops)));
printTable(`Five heroes of one colour: the assignment and the advice, median of ${SAMPLES}`, [
  ["Troops", "Time", "Of a frame", `Over ${COUNTS[0]} troops`],
  ...times.map((time, row) => [
    String(COUNTS[row]),
    ms(time),
    ofFrame(time),
    `${(time / times[0]).toFixed(1)}×`,
  ]),
]);
