// Which way the Rust code's imports may run. check.ts enforces it.

/** Each crate's root, by the name that other crates import it under. Nothing imports the programs. */
export const CRATES: Record<string, string> = {
  critlab_engine: "engine/src/lib.rs",
  critlab_present: "present/src/lib.rs",
  critlab_page: "src/lib.rs",
  "dnd program": "src/games/dnd/main.rs",
  "dnd turn program": "src/games/dnd/main_turn.rs",
  "dnd fights program": "src/games/dnd/main_fights.rs",
  "genshin crit program": "src/games/genshin/main_crit.rs",
  "genshin program": "src/games/genshin/main.rs",
  "mana program": "src/games/mana/main.rs",
};

export const GAMES: string[] = ["dnd", "genshin", "mana"];

/** What each side may import. A file's side is the first that its path names, or else shared. */
export const SIDES: Record<string, string[]> = {
  shared: ["shared"],
  ...Object.fromEntries(GAMES.map((game) => [game, ["shared", game]])),
  facade: ["shared", "facade", ...GAMES],
};

/** Imports that may cross sides all the same. `from` and `to` are the beginnings of paths. */
export const EXCEPTIONS: { side: string; from: string; to: string; name: string }[] = [
  // The page's shell links to every view of every game, and this is the list of their addresses.
  { side: "shared", from: "src/", to: "engine/src/facade/", name: "ROUTES" },
];

/** The layers of engine/src/<game>/, lowest first. */
export const LAYERS: string[] = ["error.rs", "data/", "model/", "solvers/", "views/"];

/** A folder that belongs to a game without naming it, and lies below all of its layers. */
export const FOUNDATION: { folder: string; game: string } = { folder: "engine/src/dice/", game: "dnd" };

/** Ignore lists and search tools often skip a folder of this name, taking it for a compiler's output. */
export const BANNED_FOLDER: string = "build";
