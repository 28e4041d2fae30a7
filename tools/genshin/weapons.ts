import {
  bonusStat,
  english,
  goodKey,
  type Identity,
  nameOf,
  stats,
  WEAPON_TYPES,
  weaponType,
} from "./database.ts";
import { Entry } from "./entry.ts";
import type { Curves, Growth } from "./growth.ts";
import { refinementReferences, resolve } from "./references.ts";

interface Weapon extends Identity {
  rarity: number;
  type: string;
  max_level: number;
  refinements: number;
  atk: Growth;
  bonus?: { stat: string; growth: Growth };
  passive: unknown;
}

const LEAST_RARITY_WITH_PASSIVE = 3;

export function readWeapons(curves: Curves, faults: string[]): Weapon[] {
  return Object.values(WEAPON_TYPES).flatMap((type) => {
    const entries = Entry.load(`weapons/${type}.json`, faults);
    const files = new Map<string, string>();
    for (const [file, weapon] of Object.entries(english.weapons)) {
      // A quest sword is filed once for each of its stages.
      const key = goodKey(weapon.name);
      if (weaponType(weapon.weaponType) === type && !files.has(key)) files.set(key, file);
    }
    entries.allow([...files.keys()], type);
    return [...files].map(([key, file]) => readWeapon(key, file, entries.at(key), curves));
  });
}

function readWeapon(key: string, file: string, entry: Entry, curves: Curves): Weapon {
  const weapon = english.weapons[file];
  const { specialized, promotion } = stats.weapons[file];
  const refinements = [1, 2, 3, 4, 5]
    .map((rank) => weapon[`r${rank}`]?.values)
    .filter((values) => values !== undefined);
  const bonus = specialized === "FIGHT_PROP_NONE" ? undefined : bonusStat(specialized);
  return {
    key,
    id: weapon.id,
    name: nameOf("weapons", file),
    rarity: weapon.rarity,
    type: weaponType(weapon.weaponType),
    max_level: promotion[promotion.length - 1].maxlevel,
    refinements: Math.max(refinements.length, 1),
    atk: curves.growth("weapons", file, "attack"),
    bonus: bonus && { stat: bonus.stat, growth: curves.growth("weapons", file, "specialized", bonus.scale) },
    passive: readPassive(entry, weapon.rarity, refinements),
  };
}

function readPassive(entry: Entry, rarity: number, refinements: string[][]): unknown {
  if (rarity < LEAST_RARITY_WITH_PASSIVE && !entry.present) return { omits: ["no-passive"] };
  return resolve(entry.required(), refinementReferences(refinements));
}
