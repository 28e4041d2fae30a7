// Fetches this version's files, and finds the true cause when one does not come.

import { Trouble } from "./trouble.js";

/** A program takes about four seconds on a slow mobile connection. */
const LATE_MS = 8000;

/** How often each file has been asked for. @type {Map<string, number>} */
const attempts = new Map();

/** A browser remembers a bad answer, and queues behind a stalled one, so each attempt has its own address.
 * @param {string} name @returns {string} */
export function addressOf(name) {
  const attempt = attempts.get(name) ?? 0;
  return new URL(`${APP_FOLDER}/${name}${attempt > 0 ? `?attempt=${attempt}` : ""}`, document.baseURI).href;
}

/** Notes that an attempt at the file has gone wrong.
 * @param {ConstructorParameters<typeof Trouble>[0]} kind @param {string} name @param {number} [status]
 * @returns {Trouble} */
export function troubleWith(kind, name, status) {
  attempts.set(name, (attempts.get(name) ?? 0) + 1);
  return new Trouble(kind, name, status);
}

/** @param {Response} response @returns {boolean} */
function isPage(response) {
  return response.headers.get("content-type")?.startsWith("text/html") ?? false;
}

/** @template T @param {string} name @param {(response: Response) => Promise<T>} read @returns {Promise<T>} */
export async function fetchFile(name, read) {
  try {
    let response = await fetch(addressOf(name), { cache: attempts.has(name) ? "reload" : "default" });
    // The browser may have kept a page that came in the file's place earlier.
    if (isPage(response) && response.ok) response = await fetch(addressOf(name), { cache: "reload" });
    if (!response.ok) throw troubleWith("refused", name, response.status);
    if (isPage(response)) throw troubleWith("page", name);
    return await read(response);
  } catch (error) {
    if (error instanceof Trouble) throw error;
    throw troubleWith(error instanceof WebAssembly.CompileError ? "damaged" : "unreachable", name);
  }
}

/** @param {string} name @returns {Promise<string>} */
export function fetchText(name) {
  return fetchFile(name, (response) => response.text());
}

/** Waits on, but tells `onLate` if the file takes long.
 * @template T @param {string} name @param {Promise<T>} loading @param {(late: Trouble) => void} onLate
 * @returns {Promise<T>} */
export function patiently(name, loading, onLate) {
  const timer = setTimeout(() => onLate(troubleWith("late", name)), LATE_MS);
  return loading.finally(() => clearTimeout(timer));
}
