import assert from "node:assert/strict";
import { test } from "node:test";
import { findImports } from "./imports.ts";

const LIBRARY: Record<string, string> = {
  "src/lib.rs": "mod user; pub mod shapes; pub use shapes::Round as Disc;",
  "src/shapes/mod.rs": `mod circle; mod icon; mod square;
    pub(crate) use circle::{Circle as Round}; pub use icon::icon; pub use square::*;
    pub use std::fmt::Debug; use circle::Radius;`,
  "src/shapes/circle.rs": "",
  "src/shapes/icon.rs": "",
  "src/shapes/square.rs": 'choice! { pub enum Square { Big = "big", } }',
  "src/user/child.rs": "",
};

/** Asserts what src/user.rs imports when it holds `code`, each as `file` or `file:name`. */
function finds(code: string, ...expected: string[]): void {
  const sources = new Map(Object.entries({ ...LIBRARY, "src/user.rs": code }));
  const { imports, missing } = findImports(sources, { library: "src/lib.rs" });
  const found = imports
    .filter(({ from }) => from === "src/user.rs")
    .map(({ to, name }) => to.slice("src/".length, -".rs".length) + (name ? `:${name}` : ""));
  assert.deepEqual([found, missing], [expected, []], code);
}

test("use trees", () => {
  const tree = "use crate::{\n  shapes::{self, circle::{A as B, C,},},\n  D,\n};";
  finds(tree, "shapes/mod", "shapes/circle:A", "shapes/circle:C", "lib:D");
  finds("use std::{fmt, io::*}; use serde::Serialize;");
});

test("names are followed to their definitions", () => {
  finds("use library::Disc;", "shapes/circle:Circle");
  finds("use crate::shapes::{icon, Square::Big};", "shapes/icon:icon", "shapes/square:Square");
  finds("use crate::shapes::{Radius, Debug, Other};", "shapes/circle:Radius", "shapes/mod:Other");
});

test("a glob imports its module and the names that the file mentions", () => {
  finds("use crate::shapes::*; fn f(_: Square) {}", "shapes/mod", "shapes/square:Square");
});

test("inline paths", () => {
  finds("fn f() { super::Disc::new(); $crate::g::<u8>() }", "shapes/circle:Circle", "lib:g");
  finds(
    "mod child; fn f() { child::g(); self::child::h(); other::child::i() }",
    "user/child:g",
    "user/child:h",
  );
  finds("use crate::shapes as s; type T = s::Round;", "shapes/mod", "shapes/circle:Circle");
  finds("fn f() { g(0..crate::END) }", "lib:END");
  finds("pub(in crate::shapes) struct S; pub(crate) fn f<'a>() -> impl Sized + use<'a> {}");
});

test("comments and literals are skipped, and what follows them is not", () => {
  for (const skipped of [
    "// crate::A\n",
    "/* /* nested */ crate::A */",
    String.raw`"\" crate::A // \\"`,
    'r#"" crate::A "#',
    String.raw`('"', '\'', '\\', b'"', '{')`,
    "fn f<'a>(_: &'a str) {}",
  ]) {
    finds(`${skipped} crate::B; "'"`, "lib:B");
  }
});

test("test code is skipped, and what follows it is not", () => {
  finds("#[cfg(test)] mod tests { use crate::A; fn f() { crate::g() } } use crate::B;", "lib:B");
  finds("#[cfg(test)] mod absent; #[cfg(not(test))] use crate::B;", "lib:B");
  finds("#![cfg(test)] use crate::A;");
});

test("re-exports that lead back to themselves end", () => {
  finds("pub use crate::user::A; pub use self::*; fn f() { B::g() }");
});
