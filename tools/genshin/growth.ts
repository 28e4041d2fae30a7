import { curveTables, type Growing, publishedStats, stats } from "./database.ts";

/** The value at a level and phase is `base * curves[curve][level - 1] + ascension[phase]`. */
export interface Growth {
  base: number;
  curve: number;
  ascension: number[];
}

const PHASES = 7;
const LEVELS = { characters: 100, weapons: 90 };

export class Curves {
  readonly all: number[][] = [];

  growth(folder: Growing, file: string, stat: string, scale = 1): Growth {
    const { base, curve, promotion } = stats[folder][file];
    const growth = {
      base: base[stat] * scale,
      curve: this.indexOf(folder, curve[stat]),
      ascension: Array.from(
        { length: PHASES },
        (_, phase) => (promotion[Math.min(phase, promotion.length - 1)][stat] ?? 0) * scale,
      ),
    };
    for (const [level, phase] of stages(folder, file)) {
      const ours = growth.base * this.all[growth.curve][level - 1] + growth.ascension[phase];
      const theirs = publishedStats(folder, file, level, phase)[stat] * scale;
      if (!(Math.abs(ours - theirs) < 1e-6)) {
        throw new Error(`${file}: ${stat} at level ${level} is ${ours}, but genshin-db has ${theirs}`);
      }
    }
    return growth;
  }

  private indexOf(folder: Growing, name: string): number {
    const values = Array.from({ length: LEVELS[folder] }, (_, index) => curveTables[folder][index + 1][name]);
    const known = this.all.findIndex((curve) => curve.join() === values.join());
    return known >= 0 ? known : this.all.push(values) - 1;
  }
}

function* stages(folder: Growing, file: string): Generator<[level: number, phase: number]> {
  const caps = stats[folder][file].promotion.map(({ maxlevel }) => maxlevel);
  for (const [phase, cap] of caps.entries()) {
    const last = phase === PHASES - 1 ? LEVELS[folder] : cap;
    for (let level = caps[phase - 1] ?? 1; level <= last; level++) yield [level, phase];
  }
}
