// Attaches content/kits/<Key>.json to its character.

import { readdirSync } from "node:fs";
import { TALENTS } from "./database.ts";
import { CONTENT, Entry, isObject } from "./entry.ts";
import type { ListedHit } from "./hits.ts";
import { resolve, talentReferences } from "./references.ts";

interface KitFields {
  hits: unknown[];
  kit: unknown;
}

export function loadKits(keys: string[], faults: string[]): Map<string, Entry> {
  const kits = new Map<string, Entry>();
  for (const name of readdirSync(new URL("kits/", CONTENT))) {
    const key = keys.find((known) => name === `${known}.json`);
    if (key) kits.set(key, Entry.load(`kits/${name}`, faults));
    else faults.push(`kits/${name}: unknown character`);
  }
  return kits;
}

export function kitFields(entry: Entry, file: string, listed: ListedHit[]): KitFields {
  entry.allow(["kit", "hits"]);
  const references = talentReferences(file);
  const added = entry.at("hits").items();
  const hits = [...listed, ...added.map((hit) => resolve(hit, references))];
  return {
    hits: hits.sort((a, b) => talentOrder(a) - talentOrder(b)),
    kit: resolve(entry.at("kit").required(), references),
  };
}

function talentOrder(hit: unknown): number {
  return TALENTS.findIndex((talent) => isObject(hit) && hit.talent === talent);
}
