// Which program has which views. A view's first chart waits for its program, so the light views have their own.

/** By program, whose name begins with its game's. The engine lists a game's views in the same order.
 * @type {Record<string, string[]>} */
export const PROGRAMS = {
  dnd: ["dnd/curves", "dnd/dice"],
  "dnd-turn": ["dnd/compare"],
  "dnd-fights": ["dnd/fight", "dnd/levels"],
  "genshin-crit": ["genshin/crit"],
  genshin: ["genshin/builds", "genshin/inventory", "genshin/team", "genshin/account"],
  mana: ["mana/breakpoints", "mana/team", "mana/battle"],
};

/** @param {string} program @returns {string} */
export function gameOf(program) {
  return program.split("-")[0];
}

/** A game's name alone stands for its first view. The program that an unknown view leads to reports it.
 * @param {string} route @returns {string} */
export function programOf(route) {
  const programs = Object.keys(PROGRAMS);
  const ofGame = programs.find((program) => gameOf(program) === route.split("/")[0]);
  return programs.find((program) => PROGRAMS[program].includes(route)) ?? ofGame ?? programs[0];
}
