// The banner that says why a program is not running, and offers the way on.

import { PROGRAMS } from "./routes.js";

/** @import { Trouble } from "./trouble.js" */

/** @param {string} id @returns {HTMLElement} */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Without `retry` the trouble is the page's end, and the banner keeps its link for the player.
 * @param {Trouble} trouble @param {{ retry?: () => void, close?: () => void }} ways */
export function showTrouble(trouble, { retry, close } = {}) {
  const [banner, link] = [element("failure"), element("failure-link")];
  if (element("app").inert) return;
  element("failure-cause").textContent = trouble.explain(document.documentElement.lang);
  link.setAttribute("href", location.href);
  link.textContent = location.href;
  link.hidden = retry !== undefined;
  const restart = () => {
    history.pushState(null, "", `#/${Object.keys(PROGRAMS)[0]}?v=2`);
    location.reload();
  };
  const buttons = {
    retry,
    close,
    reload: retry ? undefined : () => location.reload(),
    restart: trouble.kind === "crashed" ? restart : undefined,
  };
  for (const [id, action] of Object.entries(buttons)) {
    Object.assign(element(id), { hidden: !action, onclick: action });
  }
  banner.hidden = false;
  banner.dataset.final = String(trouble.isFinal);
  element("app").inert = !retry;
  if (trouble.isFinal) element(retry ? "retry" : "reload").focus();
}

export function hideTrouble() {
  if (!element("app").inert) element("failure").hidden = true;
}
