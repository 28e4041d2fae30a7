// Starts a worker with the page's own compiled program, and notices its end.

import { addressOf, fetchText, patiently } from "./files.js";
import { Trouble } from "./trouble.js";

/** @import { WorkerHandle } from "./program.js" */

const SCRIPT = "worker.js";

/** @param {{ name: string, module: WebAssembly.Module }} loaded
 * @param {(news: string | Trouble) => void} listener @returns {WorkerHandle} */
export function startWorker({ name, module }, listener) {
  const worker = new Worker(addressOf(SCRIPT), { type: "module" });
  const [bindings, lock] = [`${name}.js`, `critlab worker ${Math.random()}`];
  let [hasStarted, isStopped] = [false, false];
  /** @param {string | Trouble} news */
  const tell = (news) => isStopped || listener(news);
  const tellOfEnd = () => tell(new Trouble("stopped"));

  const starting = new Promise((resolve) => {
    worker.onmessage = ({ data }) => {
      if (hasStarted) return tell(data);
      hasStarted = true;
      resolve(undefined);
      // A worker that is killed sends no event, but it lets go of its lock. Plain HTTP has no locks.
      navigator.locks?.request(lock, tellOfEnd).catch(() => {});
    };
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(undefined);
      // A script that does not load names no cause, so it is fetched to learn one.
      Promise.all(hasStarted ? [] : [SCRIPT, bindings].map(fetchText)).then(tellOfEnd, tell);
    };
  });
  patiently(SCRIPT, starting, tell);
  worker.postMessage({ bindings: addressOf(bindings), module, lock });
  return {
    send: (request) => worker.postMessage(request),
    stop() {
      isStopped = true;
      worker.terminate();
    },
  };
}
