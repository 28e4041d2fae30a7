import { english, goodKey, type Identity, nameOf } from "./database.ts";
import { Entry } from "./entry.ts";
import { NO_REFERENCES, resolve } from "./references.ts";

interface ArtifactSet extends Identity {
  rarities: number[];
  bonus: unknown;
}

export function readSets(faults: string[]): ArtifactSet[] {
  const entries = Entry.load("sets.json", faults);
  const sets = Object.entries(english.artifacts).map(([file, { id, name, rarityList }]) => {
    const key = goodKey(name);
    const bonus = resolve(entries.at(key).required(), NO_REFERENCES);
    return { key, id, name: nameOf("artifacts", file), rarities: rarityList, bonus };
  });
  entries.allow(
    sets.map(({ key }) => key),
    "set",
  );
  return sets;
}
