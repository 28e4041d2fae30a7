// What a release is asked, so that its answers can be frozen.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export interface Question {
  /** A link, or the contents of a scenario file. */
  input: string | object;
  /** A file in tests/fixtures/inventories. */
  inventory?: string;
  /** Only these fields of each build are kept, where a thousand whole results would say no more. */
  buildFields?: string[];
}

interface Catalog {
  characters: { key: string; kit?: object }[];
  weapons: { key: string; max_level: number }[];
  sets: { key: string }[];
  team: { key: string }[];
}

const VIEWS = [
  ...["dnd/curves", "dnd/dice", "dnd/compare", "genshin/crit", "genshin/builds", "genshin/inventory"],
  ...["mana/breakpoints", "mana/battle"],
];

const [LARGE, SMALL, UNLEVELLED] = ["sample-v1.json", "generated-100.json", "unlevelled.json"];

const SEARCHES = [
  "sets=4",
  "sets=2-2&top=3",
  "sets=4&among=EmblemOfSeveredFate",
  "weapons=true&top=3",
  "spare-others=true",
  "goblet=atk-percent&circlet=crit-damage",
  "locked=0&excluded=1&excluded=2",
  "build.min-er=220",
  "limits.0.stat=crit-rate&limits.0.min=50&limits.0.max=70",
  "limits.0.stat=er&limits.0.min=900",
  "chart=energy&top=1",
  "chart=energy&top=1&limits.0.stat=er&limits.0.max=200",
  "build.character=HuTao&build.weapon.key=StaffOfHoma&chart=energy&limits.0.stat=crit-rate&limits.0.max=60",
  "build=",
];

/** Each record with nothing in it, and each other tab, since their defaults are part of the format. */
const DEFAULTS = [
  "dnd/compare?options.0.steps.0=&options.1.steps.0.kind=save&options.2.steps.0.kind=auto&target=",
  "dnd/compare?chart=kill-by-ac",
  ...["", ".typed=true", ".bonuses.0=", ".rotation.0=", ".substats=rolls", ".substats=values"].map(
    (field) => `genshin/builds?builds.0${field || "="}`,
  ),
  "genshin/builds?tab=ranking",
  "genshin/builds?tab=ranking&weapons=all&builds.0.character=Xiangling&builds.0.weapon.key=TheCatch",
  "mana/breakpoints?side=defence",
  "mana/breakpoints?hero.troop=mana&hero.talent=true",
  "mana/breakpoints?tab=team&team.0=&team.1.hero.family=bard",
  "mana/battle?events.0=",
];

function json<T>(...path: string[]): T {
  return JSON.parse(readFileSync(join(...path), "utf8"));
}

function withInventory(input: string | object): Question {
  return JSON.stringify(input).includes("genshin/inventory") ? { input, inventory: LARGE } : { input };
}

function genshinQuestions({ characters, weapons, sets, team }: Catalog): Question[] {
  const build = (fields: string, buildFields = ["value"]): Question => ({
    input: `#/genshin/builds?${fields.replaceAll(/(^|&)/g, "$1builds.0.")}`,
    buildFields,
  });
  const search = (query: string, inventory: string): Question => ({
    input: `#/genshin/inventory?${query}`,
    inventory,
    buildFields: ["value", "gain", "artifacts", "weapon"],
  });
  const kits = characters.filter(({ kit }) => kit);
  return [
    ...characters.map(({ key }) =>
      build(`character=${key}`, ["value", "sands", "goblet", "circlet", "rolls"]),
    ),
    ...kits.map(({ key }) => build(`character=${key}&constellation=6`)),
    ...weapons.map(({ key, max_level }) => build(`weapon.key=${key}&weapon.level=${max_level}`)),
    ...sets.map(({ key }) => build(`sets.0.key=${key}`)),
    ...team.map(({ key }) => build(`team=${key}`)),
    ...characters.map(({ key }) => search(`build.character=${key}&top=1`, SMALL)),
    ...kits.map(({ key }) => search(`build.character=${key}&top=3`, LARGE)),
    ...SEARCHES.map((query) => search(query, LARGE)),
    search("levelled=true", UNLEVELLED),
  ];
}

/** `root` is a checkout of the release. */
export function questions(root: string): Question[] {
  const examples = readdirSync(join(root, "static/examples"));
  const rules = json<{ id: string }[]>(root, "static/data/dnd-rules.json");
  const mana = json<Record<"speeds" | "events", { id: string }[]>>(root, "static/data/mana.json");
  const links = [
    ...VIEWS,
    ...DEFAULTS,
    ...rules.map(({ id }) => `dnd/compare?options.0.steps.0.times=2&options.0.steps.0.rules.0.id=${id}`),
    ...mana.speeds.map(({ id }) => `mana/battle?speed=${id}&cast=2`),
    ...mana.events.map(({ id }) => `mana/battle?events.0.id=${id}&length=5`),
  ];
  return [
    ...examples.map((name) => withInventory(json(root, "static/examples", name))),
    ...links.map((link) => withInventory(`#/${link}`)),
    ...genshinQuestions(json(root, "static/data/genshin.json")),
  ];
}
