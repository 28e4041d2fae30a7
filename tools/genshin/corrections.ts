// content/labels.json corrects what a talent's label alone would suggest. It is keyed by character and then
// by row id, where `*` stands for any text. `null` marks a row that is no hit.

import type { Name } from "./database.ts";
import type { Entry } from "./entry.ts";

export interface Part {
  name: Name;
  element?: string;
}

export interface Correction {
  dropped?: boolean;
  kind?: string;
  element?: string;
  /** How often the hit lands, in place of the label's count. */
  strikes?: number;
  /** The hit takes an element from its surroundings. */
  absorbs?: boolean;
  /** Names for a row's alternatives or, if it has none, for its addends. */
  parts?: Part[];
}

/** Gives the correction for each of a character's rows; where several patterns match, the first wins. */
export function readCorrections(table: Entry, ids: string[]): Map<string, Correction> {
  const corrections = new Map<string, Correction>();
  for (const [pattern, entry] of table.members()) {
    const matcher = new RegExp(`^${pattern.replaceAll("*", ".*")}$`);
    const matches = ids.filter((id) => matcher.test(id) && !corrections.has(id));
    if (matches.length === 0) entry.fault("matches no row");
    const correction = readCorrection(entry);
    for (const id of matches) corrections.set(id, correction);
  }
  return corrections;
}

function readCorrection(entry: Entry): Correction {
  if (entry.value === null) return { dropped: true };
  entry.allow(["kind", "element", "strikes", "absorbs", "parts"]);
  return {
    kind: entry.at("kind").optional((kind) => kind.text()),
    element: entry.at("element").optional((element) => element.text()),
    strikes: entry.at("strikes").optional((strikes) => strikes.positiveWhole()),
    absorbs: entry.at("absorbs").flag(),
    parts: entry.at("parts").optional((parts) => parts.items().map(readPart)),
  };
}

function readPart(entry: Entry): Part {
  entry.allow(["en", "ru", "element"]);
  return {
    name: { en: entry.at("en").text(), ru: entry.at("ru").text() },
    element: entry.at("element").optional((element) => element.text()),
  };
}
