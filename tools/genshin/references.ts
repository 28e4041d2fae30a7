// Replaces each `{"extract": "skill4*90"}` in content with the package's numbers.

import { TALENTS, type Talent, talentPercents } from "./database.ts";
import { type Entry, isObject } from "./entry.ts";

/** One value for each level of a talent, or for each refinement. */
export interface Scaled {
  by: Talent | "refinement";
  values: number[];
}

/** Looks up a name such as `r1.2` or `skill4`. */
export type References = (name: string) => Scaled | undefined;

const REFINEMENTS = 5;
const FORMULA = /^([a-z]+\d+(?:\.\d+)?)(?:\*(\d+(?:\.\d+)?))?([+-]\d+(?:\.\d+)?)?$/;

/** The package has no numbers for sets and team buffs. */
export const NO_REFERENCES: References = () => undefined;

/** Everything but a reference passes through as written, for the engine's types to accept or refuse. */
export function resolve(entry: Entry, references: References): unknown {
  if (Array.isArray(entry.value)) return entry.items().map((item) => resolve(item, references));
  if (!isObject(entry.value)) return entry.value;
  if (!entry.at("extract").present) {
    return Object.fromEntries(entry.members().map(([key, member]) => [key, resolve(member, references)]));
  }
  entry.allow(["extract"], "field beside `extract`");
  return extract(entry.at("extract"), references);
}

function extract(formula: Entry, references: References): Scaled | undefined {
  const [, name, factor = 1, addend = 0] = FORMULA.exec(String(formula.value)) ?? [];
  const scaled = name === undefined ? undefined : references(name);
  if (!scaled) {
    formula.expected("a reference to one of the package's values");
    return undefined;
  }
  return { by: scaled.by, values: scaled.values.map((value) => value * Number(factor) + Number(addend)) };
}

export function refinementReferences(refinements: string[][]): References {
  return (name) => {
    const match = /^r(\d+)(?:\.(\d+))?$/.exec(name);
    if (!match || refinements.length === 0) return undefined;
    const [, index, part] = match;
    const values = Array.from({ length: REFINEMENTS }, (_, rank) => {
      const parts = refinements[Math.min(rank, refinements.length - 1)][Number(index)]?.split("/") ?? [];
      const ambiguous = part === undefined && parts.length > 1;
      return ambiguous ? NaN : Number.parseFloat(parts[Number(part ?? 0)]);
    });
    return values.some(Number.isNaN) ? undefined : { by: "refinement", values };
  };
}

export function talentReferences(file: string): References {
  return (name) => {
    const by = TALENTS.find((talent) => name.startsWith(talent));
    const values = by && talentPercents(file, by, Number(name.slice(by.length)));
    return by && values && { by, values };
  };
}
