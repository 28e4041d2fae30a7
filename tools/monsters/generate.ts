// Writes static/data/monsters.json. It needs python3 with pip, to download the sources.

import { writeFileSync } from "node:fs";
import { DataError } from "./errors.ts";
import { serialise } from "./output.ts";
import { readRussianNames } from "./russian.ts";
import { readMonsters2014 } from "./srd2014.ts";
import { readMonsters2024 } from "./srd2024.ts";

const OUTPUT = new URL("../../static/data/monsters.json", import.meta.url);

try {
  const monsters2014 = await readMonsters2014();
  const monsters2024 = readMonsters2024();
  const monsters = [...monsters2014, ...monsters2024];
  const russianNames = readRussianNames(new Set(monsters.map(({ name }) => name)));
  writeFileSync(OUTPUT, serialise(monsters, russianNames));
  console.log(`2014: ${monsters2014.length} monsters\n2024: ${monsters2024.length} monsters`);
} catch (error) {
  if (!(error instanceof DataError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
