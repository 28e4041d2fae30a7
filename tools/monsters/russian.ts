// The monsters' Russian names, which are model-translated.

import { readFileSync } from "node:fs";
import { DataError } from "./errors.ts";

const FILE = "names-ru.json";

/** Maps English names to Russian ones. The file must have exactly the given names. */
export function readRussianNames(englishNames: Set<string>): Map<string, string> {
  const text = readFileSync(new URL(FILE, import.meta.url), "utf8");
  const russianNames = new Map(Object.entries<string>(JSON.parse(text)));
  const missing = [...englishNames].filter((name) => !russianNames.get(name));
  if (missing.length > 0) throw new DataError(`${FILE} lacks: ${missing.sort().join("; ")}`);
  const unused = [...russianNames.keys()].filter((name) => !englishNames.has(name));
  if (unused.length > 0) throw new DataError(`${FILE} names unknown monsters: ${unused.sort().join("; ")}`);
  return russianNames;
}
