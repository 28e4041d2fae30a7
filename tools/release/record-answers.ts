// Prints a release's answers as a fixture: record-answers.ts CHECKOUT, after ./dev build there.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Question, questions } from "./questions.ts";

/** These repeat the input or count a solver's work, and are no part of the answer. */
const UNRECORDED = ["scenario", "link", "evaluations", "states"];

/** Of a longer list, this many items at even steps are kept. */
const MOST_ITEMS = 12;
const SIGNIFICANT_DIGITS = 12;

type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** A long list becomes an object of its `length` and some of its items, by index. */
function thinned(value: Json): Json {
  if (typeof value === "number" && !Number.isInteger(value)) {
    return Number(value.toPrecision(SIGNIFICANT_DIGITS));
  }
  if (value === null || typeof value !== "object") return value;
  if (!Array.isArray(value)) {
    const fields = Object.entries(value).filter(([key]) => !UNRECORDED.includes(key));
    return Object.fromEntries(fields.map(([key, field]) => [key, thinned(field)]));
  }
  if (value.length <= MOST_ITEMS) return value.map(thinned);
  const step = (value.length - 1) / (MOST_ITEMS - 1);
  const indices = Array.from({ length: MOST_ITEMS }, (_, nth) => Math.round(nth * step));
  return { length: value.length, ...Object.fromEntries(indices.map((at) => [at, thinned(value[at])])) };
}

function answerOf(root: string, { input, inventory, buildFields }: Question): Json {
  const file = join(root, "target/question.json");
  if (typeof input !== "string") writeFileSync(file, JSON.stringify(input));
  const options = inventory ? ["--inventory", `tests/fixtures/inventories/${inventory}`] : [];
  const args = [typeof input === "string" ? input : file, "--json", ...options];
  const output = execFileSync(join(root, "target/release/critlab"), args, { maxBuffer: 2 ** 28 });
  const result = JSON.parse(String(output));
  if (!buildFields) return thinned(result);
  const builds = result.builds.map((build: Record<string, Json>) =>
    Object.fromEntries(buildFields.map((field) => [field, build[field]])),
  );
  return thinned({ builds, ...(inventory && { by_er: result.by_er, relax: result.relax }) });
}

const [root] = process.argv.slice(2);
const lines = questions(root).map((question) =>
  JSON.stringify({ input: question.input, inventory: question.inventory, answer: answerOf(root, question) }),
);
console.log(`[\n${lines.join(",\n")}\n]`);
