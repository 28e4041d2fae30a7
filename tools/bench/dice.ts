// Dice and turns in the engine's wasm build, beside its peers.

import { measureJob, megabytes, NODE, SAMPLES } from "./cold.ts";
import { TURN } from "./inputs.ts";
import { ms, printTable } from "./report.ts";

const PEERS: Record<string, string[]> = {
  Icepool: ["python", "tools/peers/run.py", "icepool"],
  dyce: ["python", "tools/peers/run.py", "dyce"],
  "@yipe/dice": [...NODE, "tools/peers/yipe.ts"],
};

/** A breath for half on a save, and as much again as it exceeds a d100 by. */
const NAMED = "r = 26d6; (1d20+5 >= 24 ? floor(r/2) : r) + max(0, r - 1d100)";

const roll = (dice: string): string => `#/dnd/dice?v=2&e=${encodeURIComponent(dice)}`;

const JOBS = [
  { id: "turn-sweep", name: "Eight attacks, each AC from 10 to 30", input: [TURN, "10", "30"] },
  { id: "turn-exact", name: "Eight attacks, one AC, exact", input: [TURN] },
  { id: "100d6", name: "100d6, exact", input: ["#/dnd/dice?e=100d6"] },
  { id: "10d20kh3", name: "10d20kh3, exact", input: ["#/dnd/dice?e=10d20kh3"] },
  { id: "rolled-count", name: "(10d6)d10, exact", input: [roll("(10d6)d10")] },
  { id: "named", name: "A named roll, used twice, exact", input: [roll(NAMED)] },
  { id: "successes", name: "100d10>8f1, exact", input: [roll("100d10>8f1")] },
];

const LARGE_ROLLS = ["1000d6", "100d100", "100d20kh50"];

const rows = JOBS.map(({ id, name, input }) => {
  const [own, ...peers] = measureJob(
    input,
    Object.values(PEERS).map((command) => [...command, id]),
  );
  if (peers.some((run) => run && Math.abs(run.mean / own.mean - 1) > 1e-9))
    throw new Error(`a peer disagrees on ${id}`);
  const ratio = Math.min(...peers.map((run) => run?.ms ?? Number.POSITIVE_INFINITY)) / own.ms;
  const times = [...peers, own].map((run) => (run ? ms(run.ms) : "–"));
  return [name, ...times, `${ratio.toFixed(1)}×`, megabytes(own)];
});
const header = ["Job", ...Object.keys(PEERS), "Critlab", "Over the fastest peer", "Memory"];
printTable(`Dice, median of ${SAMPLES} cold runs, Node ${process.version}`, [header, ...rows]);

const large = LARGE_ROLLS.map((dice) => {
  const [run] = measureJob([`#/dnd/dice?e=${dice}`]);
  return [dice, ms(run.ms), megabytes(run)];
});
printTable("Rolls that go to the worker", [["Roll", "Critlab", "Memory"], ...large]);
