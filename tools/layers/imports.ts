// Finds what each Rust file imports, and which file defines it.

import { posix } from "node:path";

/** Rust text, by its path from the repository's root. */
export type Sources = Map<string, string>;
/** `name` is the item's name where it is defined, and is absent for a whole module. */
type Target = { to: string; name?: string };
export type Import = Target & { from: string; reexport: boolean };
type Findings = { imports: Import[]; missing: string[] };
type Use = { path: string[]; alias: string; reexport: boolean };
type Module = { parent?: string; root: string; code: string; children: Map<string, string>; uses: Use[] };

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*|\b[bc]?r(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.[^']*|[^'\\])'/u;
const TEST_ONLY = /#\[cfg\((?:all\()?test\b[^\]]*\]/;
const USE = /(\bpub\s*(?:\([^)]*\)\s*)?)?\buse\s+([\w\s:{},*$]+);/g;

/** Takes out each match of `start`, along with the `extent(match, rest)` characters after it. */
function without(text: string, start: RegExp, extent: (match: string, rest: string) => number): string {
  let kept = "";
  for (let found = start.exec(text); found; found = start.exec(text)) {
    const rest = text.slice(found.index + found[0].length);
    kept += `${text.slice(0, found.index)} `;
    text = rest.slice(extent(found[0], rest));
  }
  return kept + text;
}

/** How far block comments, which nest in Rust, run on after their opening. */
function commentExtent(opening: string, rest: string): number {
  if (opening !== "/*") return 0;
  let depth = 1;
  for (const mark of rest.matchAll(/\/\*|\*\//g)) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) return mark.index + 2;
  }
  return rest.length;
}

/** How far the item after an attribute runs. A field or a variant stops at the end of its list. */
function itemExtent(_attribute: string, rest: string): number {
  let depth = 0;
  for (const { 0: mark, index } of rest.matchAll(/[;()[\]{}]/g)) {
    if (mark !== ";") depth += "([{".includes(mark) ? 1 : -1;
    if (depth < 0) return index;
    if (depth === 0 && ";}".includes(mark)) return index + 1;
  }
  return rest.length;
}

function useTree(tree: string, reexport: boolean): Use[] {
  const uses: Use[] = [];
  const prefixes: string[][] = [[]];
  for (const [, text, alias, mark] of tree.matchAll(/([\w:*]*)(?:\s+as\s+(\w+))?\s*([{},]|$)/g)) {
    const path = [...prefixes[0], ...text.split("::").filter((part) => part && part !== "self")];
    if (mark === "{") prefixes.unshift(path);
    else if (text) uses.push({ path, alias: alias ?? path[path.length - 1], reexport });
    if (mark === "}") prefixes.shift();
  }
  return uses;
}

/** Reads the files that the crates' roots reach by `mod`. `missing` are those named but not in `sources`. */
export function findImports(sources: Sources, crates: Record<string, string>): Findings {
  const modules = new Map<string, Module>();
  const missing: string[] = [];

  function load(file: string, root: string, parent?: string): void {
    if (!sources.has(file)) return void missing.push(file);
    const text = without(sources.get(file) ?? "", COMMENT_OR_LITERAL, commentExtent);
    const live = text.includes("#![cfg(test)]") ? "" : without(text, TEST_ONLY, itemExtent);
    const uses = [...live.matchAll(USE)].flatMap(([, visibility, tree]) => useTree(tree, !!visibility));
    const code = live.replace(USE, "").replace(/\bpub\s*\(in [^)]*\)/g, "pub");
    const children = new Map<string, string>();
    modules.set(file, { parent, root, code, children, uses });
    const folder = file === root ? posix.dirname(file) : file.replace(/(\/mod)?\.rs$/, "");
    for (const [, name] of code.matchAll(/\bmod\s+(\w+)\s*;/g)) {
      const child = `${folder}/${name}${sources.has(`${folder}/${name}/mod.rs`) ? "/mod" : ""}.rs`;
      children.set(name, child);
      load(child, root, file);
    }
  }

  /** Follows `path`, as `file` writes it. `trail` holds the `use`s being followed, so that a loop ends. */
  function resolve(file: string, path: string[], trail: Use[]): Target | undefined {
    const root =
      path[0] === "crate" ? modules.get(file)?.root : Object.hasOwn(crates, path[0]) && crates[path[0]];
    let target: Target | undefined = { to: root || file };
    for (let index = root ? 1 : 0; index < path.length && target && !target.name; index++) {
      const found = member(target.to, path[index], index === path.length - 1, trail);
      // An unknown first segment is another crate's or a local one; a later one is defined where it is sought.
      target = found === "unknown" ? (index ? { to: target.to, name: path[index] } : undefined) : found;
    }
    return target;
  }

  function member(file: string, name: string, last: boolean, trail: Use[]): Target | "unknown" | undefined {
    const module = modules.get(file);
    if (!module || name === "*") return module && { to: file };
    if (name === "super") return module.parent ? { to: module.parent } : undefined;
    const child = module.children.get(name);
    const uses = module.uses.filter((use) => !trail.includes(use));
    const named = uses.find((use) => use.alias === name);
    // A function may share its module's name (`pub use icon::icon`), and only a module can be gone through.
    if (child && !(named && last)) return { to: child };
    if (named) return resolve(file, named.path, [...trail, named]);
    if (new RegExp(`\\b(struct|enum|trait|type|fn|const|static)\\s+${name}\\b`).test(module.code)) {
      return { to: file, name };
    }
    for (const glob of uses.filter((use) => use.alias === "*")) {
      const source = resolve(file, glob.path, [...trail, glob]);
      const found = source && !source.name ? member(source.to, name, last, [...trail, glob]) : "unknown";
      if (found !== "unknown") return found;
    }
    return "unknown";
  }

  for (const root of Object.values(crates)) load(root, root);
  const imports = [...modules].flatMap(([from, { code, uses }]): Import[] => {
    const targets = uses.map((use) => ({ target: resolve(from, use.path, [use]), reexport: use.reexport }));
    const words = new Set(code.match(/(?<![^.]\.)\b\w+(?:::\w+)*/g));
    const globbed = uses.some((use, index) => use.alias === "*" && !use.reexport && targets[index].target);
    for (const word of words) {
      const path = word.replace(/^self::/, "").split("::");
      const start = resolve(from, [path[0], "*"], []);
      const throughModule = path.length > 1 && start && !start.name;
      const throughGlob = globbed && start?.name && !uses.some((use) => use.alias === path[0]);
      if (throughModule || throughGlob) targets.push({ target: resolve(from, path, []), reexport: false });
    }
    return targets.flatMap(({ target, reexport }) =>
      target && target.to !== from ? [{ ...target, from, reexport }] : [],
    );
  });
  return { imports, missing };
}
