// Fails when Rust imports form a cycle or run against rules.ts. Usage: npx tsx tools/layers/check.ts [root]

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { findImports, type Import, type Sources } from "./imports.ts";
import { BANNED_FOLDER, CRATES, EXCEPTIONS, FOUNDATION, GAMES, LAYERS, SIDES } from "./rules.ts";

const nameOf = ({ name }: Import): string => name ?? "the module";

/** The shortest chain of imports from `start` back to it, or none. */
function shortestCycle(start: string, byFile: Map<string, Import[]>): Import[] {
  // A loop over a Map also visits what is added during it, which makes this a breadth-first search.
  const chains = new Map<string, Import[]>([[start, []]]);
  for (const [file, chain] of chains) {
    for (const edge of byFile.get(file) ?? []) {
      if (edge.to === start) return [...chain, edge];
      if (!chains.has(edge.to)) chains.set(edge.to, [...chain, edge]);
    }
  }
  return [];
}

/** Shortest first, and no two with an edge in common: one bad import can close dozens of long cycles. */
function cycles(edges: Import[]): string[] {
  const byFile = new Map<string, Import[]>(edges.map(({ from }) => [from, []]));
  for (const edge of edges) byFile.get(edge.from)?.push(edge);
  const found = [...byFile.keys()].map((file) => shortestCycle(file, byFile)).filter(({ length }) => length);
  const [cycle] = found.sort((a, b) => a.length - b.length);
  if (!cycle) return [];
  const steps = cycle.map((step) => edges.filter(({ from, to }) => from === step.from && to === step.to));
  const lines = steps.map((step) => `\n  -> ${step[0].to} (${[...new Set(step.map(nameOf))].join(", ")})`);
  const others = edges.filter((edge) => !steps.some((step) => step.includes(edge)));
  return [`cycle: ${cycle[0].from}${lines.join("")}`, ...cycles(others)];
}

function sideOf(file: string): string {
  if (file.startsWith(FOUNDATION.folder)) return FOUNDATION.game;
  if (file.endsWith("/lib.rs")) return "facade";
  return file.split(/[/.]/).find((segment) => Object.hasOwn(SIDES, segment)) ?? "shared";
}

function wrongSide(item: Import): string[] {
  const [own, other] = [sideOf(item.from), item.to.endsWith("/lib.rs") ? "shared" : sideOf(item.to)];
  const excepted = EXCEPTIONS.some(
    ({ side, from, to, name }) =>
      side === own && name === item.name && item.from.startsWith(from) && item.to.startsWith(to),
  );
  if (excepted || SIDES[own].includes(other)) return [];
  return [`side: ${item.from} (${own}) imports ${nameOf(item)} from ${item.to} (${other})`];
}

/** A game's mod.rs ranks highest: it may re-export any layer, and no layer may need an item defined in it. */
const RANKS: string[] = [FOUNDATION.folder, ...LAYERS, "mod.rs"];

/** An index into `RANKS`; -1 for a game's engine file that is in no layer, `undefined` for other files. */
function rankOf(file: string): number | undefined {
  if (file.startsWith(FOUNDATION.folder)) return 0;
  const folder = GAMES.map((game) => `engine/src/${game}/`).find((folder) => file.startsWith(folder));
  return folder === undefined ? undefined : RANKS.findIndex((layer) => file.startsWith(folder + layer));
}

function wrongLayer(item: Import): string[] {
  const [own, other] = [rankOf(item.from) ?? -1, rankOf(item.to) ?? -1];
  const namesTheGame = RANKS[other] === "mod.rs" && !item.name;
  if (own < 0 || other <= own || namesTheGame || sideOf(item.from) !== sideOf(item.to)) return [];
  return [`layer: ${item.from} imports ${nameOf(item)} from ${item.to}, which is higher`];
}

function wrongPlace(file: string): string[] {
  const banned = file.match(`^(.*/${BANNED_FOLDER})/`)?.[1];
  return [
    ...(rankOf(file) === -1 ? [`place: ${file} is in none of ${LAYERS.join(", ")}`] : []),
    ...(banned ? [`folder: ${banned} must not be called ${BANNED_FOLDER}`] : []),
  ];
}

export function check(sources: Sources): string[] {
  const { imports, missing } = findImports(sources, CRATES);
  const misplaced = [
    ...missing.map((file) => `missing: ${file}`),
    ...[...sources.keys()].flatMap(wrongPlace),
  ];
  return [
    ...new Set([
      ...misplaced,
      ...imports.flatMap(wrongSide),
      ...imports.flatMap(wrongLayer),
      ...cycles(imports.filter(({ reexport }) => !reexport)),
    ]),
  ];
}

function readSources(root: string): Sources {
  const folders = Object.values(CRATES)
    .map(posix.dirname)
    .filter((folder) => existsSync(join(root, folder)));
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((file) => `${folder}/${file}`),
  );
  return new Map(
    files
      .filter((file) => file.endsWith(".rs"))
      .map((file) => [file, readFileSync(join(root, file), "utf8")]),
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const problems = check(readSources(process.argv[2] ?? fileURLToPath(new URL("../..", import.meta.url))));
  console.log(problems.join("\n") || "The imports keep to tools/layers/rules.ts.");
  process.exitCode = problems.length ? 1 : 0;
}
