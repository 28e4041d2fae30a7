import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { check } from "./check.ts";
import type { Sources } from "./imports.ts";
import { CRATES } from "./rules.ts";

type Files = Record<string, string>;

/** Adds the crates' roots, and the `mod` declarations that lead from them to `files`. */
function project(files: Files): Sources {
  const roots = Object.values(CRATES);
  const sources: Sources = new Map([...roots.map((root) => [root, ""] as const), ...Object.entries(files)]);
  for (const file of sources.keys()) {
    if (roots.includes(file)) continue;
    const [, folder, name] = file.match(/^(.*?)\/(\w+)(?:\/mod)?\.rs$/) ?? [];
    const parent = roots.find((root) => dirname(root) === folder) ?? `${folder}/mod.rs`;
    sources.set(parent, `mod ${name};\n${sources.get(parent) ?? ""}`);
  }
  return sources;
}

const passes = (files: Files): void => assert.deepEqual(check(project(files)), []);

function fails(files: Files, problem: RegExp): void {
  const problems = check(project(files));
  assert.equal(problems.length, 1, problems.join("\n"));
  assert.match(problems[0], problem);
}

test("a cycle is printed once, with the names of its edges", () => {
  const chain = { "src/a.rs": "use crate::b::{B, Bee};", "src/b.rs": "use crate::c::C;", "src/c.rs": "" };
  passes(chain);
  const [cycle, ...others] = check(project({ ...chain, "src/c.rs": "fn f() { super::a::run() }" }));
  assert.deepEqual(others, []);
  for (const edge of ["src/a.rs (run)", "src/b.rs (B, Bee)", "src/c.rs (C)"]) assert.ok(cycle.includes(edge));
});

test("a re-export closes no cycle, but a private import does", () => {
  const child = { "src/ui/a.rs": "use super::LIMIT;" };
  passes({ ...child, "src/ui/mod.rs": "pub use a::A;" });
  fails({ ...child, "src/ui/mod.rs": "use a::A;" }, /^cycle/);
});

test("shared code imports only shared code", () => {
  const others = { "engine/src/dice/mod.rs": "", "engine/src/facade/mod.rs": "", "engine/src/field.rs": "" };
  passes({ ...others, "engine/src/a.rs": "use crate::{field::Text, embedded};" });
  fails({ ...others, "engine/src/a.rs": "use crate::dice::Roll;" }, /^side.*shared.*Roll.*\(dnd\)/);
  fails({ ...others, "engine/src/a.rs": "pub use crate::facade::Report;" }, /^side.*\(facade\)/);
});

test("a game imports only shared code and itself, in any crate", () => {
  const engine = {
    "engine/src/lib.rs": "pub use facade::Report;",
    "engine/src/facade/mod.rs": "",
    "engine/src/mana/mod.rs": "pub use model::Hero;",
    "engine/src/mana/model/mod.rs": "",
  };
  const hero = "use critlab_engine::mana::Hero; use critlab_present::say;";
  passes({ ...engine, "src/games/mana/main.rs": hero });
  fails({ ...engine, "src/games/dnd/main.rs": hero }, /^side.*\(dnd\).*model\/mod.rs \(mana\)/);
  fails({ ...engine, "present/src/mana/mod.rs": "use critlab_engine::Report;" }, /^side.*\(facade\)/);
});

test("the facade and lib.rs import anything", () => {
  passes({
    "engine/src/lib.rs": "pub use dice::Roll; use facade::Report;",
    "engine/src/facade/mana.rs": "use crate::dice::Roll;",
    "engine/src/dice/mod.rs": "",
  });
});

test("only shared page code may import ROUTES, and nothing else of the facade", () => {
  const engine = { "engine/src/lib.rs": "pub use facade::{ROUTES, View};", "engine/src/facade/mod.rs": "" };
  passes({ ...engine, "src/header.rs": "use critlab_engine::ROUTES;" });
  fails({ ...engine, "src/header.rs": "use critlab_engine::View as ROUTES;" }, /^side/);
  fails({ ...engine, "present/src/a.rs": "use critlab_engine::ROUTES;" }, /^side/);
  fails({ ...engine, "src/games/dnd/main.rs": "use critlab_engine::ROUTES;" }, /^side/);
});

test("a layer imports only from itself and from below", () => {
  const layers = [
    "dice/mod",
    "dnd/error",
    "dnd/data/mod",
    "dnd/model/mod",
    "dnd/solvers/mod",
    "dnd/views/mod",
  ];
  const empty: Files = Object.fromEntries(layers.map((layer) => [`engine/src/${layer}.rs`, ""]));
  for (const [own, from] of layers.entries()) {
    for (const [other, to] of layers.entries()) {
      const path = to.replace(/\/mod$/, "").replace("/", "::");
      for (const keyword of ["use", "pub use"]) {
        const files = { ...empty, [`engine/src/${from}.rs`]: `${keyword} crate::${path}::Item;` };
        if (other > own) fails(files, /^layer/);
        else passes(files);
      }
    }
  }
});

test("a game's mod.rs re-exports any layer, and hides none", () => {
  const game = {
    "engine/src/mana/mod.rs": "pub use {error::Fault, views::Battle};",
    "engine/src/mana/error.rs": "",
    "engine/src/mana/views/mod.rs": "",
  };
  const data = "engine/src/mana/data/mod.rs";
  passes({ ...game, [data]: "use crate::mana::{self, Fault};" });
  fails({ ...game, [data]: "use super::Battle;" }, /^layer.*views/);
  fails({ ...game, [data]: "use super::LIMIT;" }, /^layer.*LIMIT from engine\/src\/mana\/mod.rs/);
});

test("a game's engine files are all in layers", () => {
  passes({ "engine/src/mana/model/hero.rs": "", "present/src/mana/hero.rs": "" });
  fails({ "engine/src/mana/hero.rs": "" }, /^place/);
  fails({ "engine/src/mana/battle/mod.rs": "" }, /^place/);
});

test("no folder is called build", () => {
  passes({ "src/builds/build.rs": "" });
  fails({ "src/build/a.rs": "" }, /^folder: src\/build /);
});

test("a missing file fails, so that a moved crate cannot go unchecked", () => {
  assert.equal(check(new Map()).length, Object.keys(CRATES).length);
  fails({ "src/lib.rs": "mod gone;" }, /^missing: src\/gone.rs/);
});

test("the command checks the given folder and sets its exit code", (context) => {
  const root = mkdtempSync(join(tmpdir(), "layers-"));
  context.after(() => rmSync(root, { recursive: true }));
  function exitCode(files: Files): number | null {
    for (const [file, text] of project(files)) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), text);
    }
    const script = fileURLToPath(new URL("check.ts", import.meta.url));
    return spawnSync(process.execPath, ["--import", "tsx", script, root]).status;
  }
  assert.equal(exitCode({}), 0);
  assert.equal(exitCode({ "src/build/mod.rs": "" }), 1);
});
