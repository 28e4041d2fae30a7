// Parses the right half of a talent's label, such as `({param4:F1P} ATK+{param5:F1P} Elemental Mastery)×2`.

export interface Formula {
  strikes: number;
  addends: { parameter: number; stat: string; times: number }[];
}

const SUFFIXES: Record<string, string> = {
  ATK: "atk",
  DEF: "def",
  "Max HP": "hp",
  "Elemental Mastery": "em",
  each: "atk",
  "per Paw": "atk",
  Cryo: "atk",
  Physical: "atk",
};
const GROUP = /^\((.*)\)\s*×(\d+)$/;
const ADDEND = /^\{param(\d+):\w*P\}\s*([a-z ]*?)\s*(?:[×*](\d+))?$/i;

/** One formula for each piece between separators, or nothing if the text is not understood. */
export function parseFormulas(text: string, separator: string): Formula[] | undefined {
  // A stat that is named only at the end, as in `a+b DEF` or `a/b Max HP`, holds for all.
  const last = ADDEND.exec(text.slice(text.lastIndexOf("{")));
  const formulas = text.split(separator).map((piece) => parseSum(piece.trim(), last?.[2] || "ATK"));
  return formulas.every((formula) => formula !== undefined) ? formulas : undefined;
}

function parseSum(text: string, defaultSuffix: string): Formula | undefined {
  const [, sum = text, repeats = 1] = GROUP.exec(text) ?? [];
  const addends: Formula["addends"] = [];
  for (const piece of sum.split("+")) {
    const match = ADDEND.exec(piece.trim());
    const stat = match && SUFFIXES[match[2] || defaultSuffix];
    if (!stat) return undefined;
    addends.push({ parameter: Number(match[1]), stat, times: Number(match[3] ?? 1) * Number(repeats) });
  }
  // Different stats share a strike, so one of them gives the count.
  const strikes = addends
    .filter(({ stat }) => stat === addends[0].stat)
    .reduce((total, { times }) => total + times, 0);
  return { strikes, addends };
}
