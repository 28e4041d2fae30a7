// Runs a game's program in a worker. The first message brings the compiled program; each later one is a
// request, and waits until the program has started.

/** @import { Program } from "./program.js" */

/** @param {{ bindings: string, module: WebAssembly.Module, lock: string }} setting
 * @returns {Promise<Program>} */
async function start({ bindings, module, lock }) {
  /** @type {Program} */
  const program = await import(bindings);
  await program.default({ module_or_path: module });
  // The lock is held for life, and the page learns of this worker's end by getting it.
  await new Promise((held) => {
    const holding = navigator.locks?.request(lock, () => new Promise(() => held(undefined)));
    (holding ?? Promise.resolve()).then(held, held);
  });
  postMessage("started");
  return program;
}

self.onmessage = ({ data: setting }) => {
  const starting = start(setting);
  // A rejected promise would never reach the page, as an error does.
  self.onmessage = ({ data: request }) =>
    starting.then((program) => program.answer(request, (reply) => postMessage(reply))).catch(reportError);
};
