// Loads a program and its game's messages, each once.

import { addressOf, fetchFile, fetchText, patiently, troubleWith } from "./files.js";
import { gameOf } from "./routes.js";

/** @import { Program } from "./program.js" */
/** @import { Trouble } from "./trouble.js" */

/** @typedef {{ name: string, program: Program, module: WebAssembly.Module, root: HTMLElement }} Loaded */

/** The smallest module with vector instructions, the newest feature that the programs use. */
const VECTOR_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);

/** By file. One that has failed or is late is dropped, so that asking again starts afresh.
 * @type {Map<string, Promise<unknown>>} */
const requests = new Map();

/** @type {Map<string, Promise<Loaded>>} */
const started = new Map();

/** @returns {boolean} */
export function canRunPrograms() {
  return typeof WebAssembly === "object" && WebAssembly.validate(VECTOR_PROBE);
}

/** @template T @param {string} name @param {(name: string) => Promise<T>} load
 * @param {(late: Trouble) => void} onLate @returns {Promise<T>} */
async function once(name, load, onLate) {
  const request = /** @type {Promise<T> | undefined} */ (requests.get(name)) ?? load(name);
  requests.set(name, request);
  const drop = () => requests.get(name) === request && requests.delete(name);
  try {
    const file = await patiently(name, request, (late) => {
      drop();
      onLate(late);
    });
    requests.set(name, request);
    return file;
  } catch (error) {
    drop();
    throw error;
  }
}

/** Some hosts give WebAssembly a type that streaming refuses. @param {string} name */
function compile(name) {
  return fetchFile(name, async (response) =>
    response.headers.get("content-type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()),
  );
}

/** A failed import names no cause, so the file is fetched to learn it.
 * @param {string} name @returns {Promise<Program>} */
function importBindings(name) {
  return import(addressOf(name)).catch(async () => {
    await fetchText(name);
    throw troubleWith("damaged", name);
  });
}

/** @param {string} name @returns {Promise<string>} */
async function fetchMessages(name) {
  const text = await fetchText(name);
  if (!text.endsWith(MESSAGES_END)) throw troubleWith("damaged", name);
  return text;
}

/** Rejects with a `Trouble`.
 * @param {string} name @param {string} language @param {(late: Trouble) => void} onLate
 * @returns {Promise<Loaded & { messages: string }>} */
export async function load(name, language, onLate) {
  const [module, program, messages] = await Promise.all([
    once(`${name}.wasm`, compile, onLate),
    once(`${name}.js`, importBindings, onLate),
    once(`${gameOf(name)}.${language}.ftl`, fetchMessages, onLate),
  ]);
  const start = async () => {
    await program.default({ module_or_path: module });
    return { name, program, module, root: document.createElement("div") };
  };
  const starting = started.get(name) ?? start();
  started.set(name, starting);
  return { ...(await starting), messages };
}
