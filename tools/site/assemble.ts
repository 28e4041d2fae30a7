// Turns what Trunk has built into the site. All that belongs to one version goes into a folder named after
// its contents, so a page can never load a worker or data of another version.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { gameOf, PROGRAMS } from "../../static/scripts/routes.js";

const STYLES = [
  "base",
  "layout",
  "buttons",
  "fields",
  "summary",
  "details",
  "picker",
  "dnd",
  "genshin",
  "genshin-account",
  "mana",
];
const APP_FILES = [
  "static/scripts/worker.js",
  ...["genshin", "monsters", "sample-inventory"].map((name) => `static/data/${name}.json`),
];
const ROOT_FILES = [
  "NOTICE.md",
  "static/icon.svg",
  ...readdirSync("static/site").map((name) => `static/site/${name}`),
];

/** As docs/page.md states them. */
const OLDEST_BROWSERS = ["chrome111", "firefox121", "safari16.4"];

/** The loader tells a browser that is too old so, and must run there. */
const LOADER_SYNTAX = "es2018";

const MESSAGES_END = "# The end.\n";

/** Only other sites fetch it. */
const PREVIEW = "preview.png";

type Files = Map<string, Buffer | string>;

function copied(paths: string[]): Files {
  return new Map(paths.map((path) => [basename(path), readFileSync(path)]));
}

/** The shell's files and the game's own, as present/build.rs names them. */
function messages(game: string, language: string): string {
  const folder = `static/locales/${language}`;
  const names = readdirSync(folder).filter((name) => ["shell", game].includes(name.split(/[-.]/)[0]));
  return names.map((name) => readFileSync(join(folder, name), "utf8")).join("") + MESSAGES_END;
}

function minified(source: string, loader: "js" | "css"): string {
  return transformSync(source, { loader, minify: true, target: OLDEST_BROWSERS }).code;
}

function loaderScript(constants: Record<string, unknown>): string {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, it]) => [name, JSON.stringify(it)]),
  );
  const entryPoints = ["static/scripts/boot.js"];
  const options = { bundle: true, minify: true, format: "esm", charset: "utf8", write: false } as const;
  return buildSync({
    entryPoints,
    define,
    target: LOADER_SYNTAX,
    supported: { "dynamic-import": true },
    ...options,
  }).outputFiles[0].text;
}

/** As a Content-Security-Policy names an inline script or style. */
function policyHash(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

function digest(files: Files): string {
  const hash = createHash("sha256");
  for (const [name, content] of files) hash.update(name).update(content);
  return hash.digest("hex").slice(0, 12);
}

function write(folder: string, files: Files): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) writeFileSync(join(folder, name), content);
}

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error("Trunk runs this after a build");
const staged = (name: string): string => join(staging, name);

const app = copied(APP_FILES);
for (const name of Object.keys(PROGRAMS)) {
  const [bindings, program] = [".js", "_bg.wasm"].map((ending) => staged(`critlab-page-${name}${ending}`));
  execFileSync("tools/site/optimise.sh", [program], { stdio: "inherit" });
  app.set(`${name}.wasm`, readFileSync(program));
  app.set(`${name}.js`, minified(readFileSync(bindings, "utf8"), "js"));
  for (const language of readdirSync("static/locales")) {
    app.set(`${gameOf(name)}.${language}.ftl`, messages(gameOf(name), language));
  }
  for (const path of [bindings, program]) rmSync(path);
}
const appFolder = `app-${digest(app)}`;

const styles = minified(
  STYLES.map((name) => readFileSync(`static/styles/${name}.css`, "utf8")).join("\n"),
  "css",
);
const loader = loaderScript({ APP_FOLDER: appFolder, MESSAGES_END });
const blanks: Record<string, string> = {
  SITE: process.env.CRITLAB_SITE_URL ?? "./",
  STYLES: styles,
  STYLES_HASH: policyHash(styles),
  LOADER: loader,
  LOADER_HASH: policyHash(loader),
};
const page = readFileSync(staged("index.html"), "utf8").replace(/@([A-Z_]+)@/g, (_, name) => blanks[name]);
const root = copied(ROOT_FILES).set("index.html", page);
const kept = [...root.keys()].filter((name) => name !== PREVIEW && name !== "index.html");
const release = {
  version: digest(root),
  files: ["./", ...kept, ...[...app.keys()].map((name) => `${appFolder}/${name}`)],
};
root.set(
  "sw.js",
  `const RELEASE = ${JSON.stringify(release)};\n\n${readFileSync("static/scripts/sw.js", "utf8")}`,
);

write(staged(appFolder), app);
write(staging, root);
