// Keeps the program of the address's view on screen. A program that has been started stays, with its undo
// history, while another is shown.

import { element, hideTrouble, showTrouble } from "./banner.js";
import { fetchText, patiently, troubleWith } from "./files.js";
import { choose, onSystemTheme, preferredLanguage, preferredTheme, stored } from "./preferences.js";
import { canRunPrograms, load } from "./programs.js";
import { gameOf, programOf } from "./routes.js";
import { Trouble } from "./trouble.js";
import { offerUpdates } from "./updates.js";
import { startWorker } from "./workers.js";

/** @import { Host, Look } from "./program.js" */
/** @import { Loaded } from "./programs.js" */

const page = document.documentElement;

/** @type {(Loaded & { messages: string }) | undefined} */
let shown;

/** Whether the program on screen is only waiting for another to load. */
let isLeaving = false;

/** Counts the changes of program and language, so that a slow one cannot follow a later one onto the screen. */
let changes = 0;

/** The page's own language follows this one when its messages have come. */
let wantedLanguage = preferredLanguage();

/** A choice is stored at once, so that a reload while its messages load does not lose it.
 * @param {string} language */
function wantLanguage(language) {
  if (language !== wantedLanguage) choose("language", language);
  wantedLanguage = language;
}

/** A link without a view opens the one that was last used. @param {string} link @returns {string} */
function programAt(link) {
  const route = new URLSearchParams(`route=${link.slice(1).split("?")[0]}`).get("route") ?? "";
  const named = route
    .toLowerCase()
    .match(/[^\s/]+/g)
    ?.join("/");
  return programOf(named ?? stored("last-view")?.match(/"(\w+\/\w+)"/)?.[1] ?? "");
}

/** @param {string} messages @returns {Look} */
function lookWith(messages) {
  return { language: page.lang, theme: page.dataset.theme ?? "", messages };
}

function followTheme() {
  page.dataset.theme = preferredTheme();
  shown?.program.restyle(lookWith(shown.messages));
}

/** @param {Loaded} loaded @returns {Host} */
function hostOf(loaded) {
  return {
    chooseLanguage: (language) => change(language),
    chooseTheme(theme) {
      choose("theme", theme);
      queueMicrotask(followTheme);
    },
    fetchText: (name, listener) => patiently(name, fetchText(name), listener).then(listener, listener),
    damaged: (name) => troubleWith("damaged", name),
    startWorker: (listener) => startWorker(loaded, listener),
    async linkOfFile(route, text) {
      const { program, messages } = await load(programOf(route), page.lang, () => {}).catch((error) =>
        Promise.reject(Trouble.of(error).explain(page.lang)),
      );
      return program.link_of_file(text, lookWith(messages));
    },
    settled: offerUpdates,
  };
}

/** @param {Loaded & { messages: string }} next */
function putOnScreen(next) {
  const navLinks = () => [...document.querySelectorAll("header nav a")];
  const focused = navLinks().indexOf(/** @type {Element} */ (document.activeElement));
  if (shown?.name !== next.name) {
    shown?.program.hide();
    page.dataset.game = gameOf(next.name);
    element("app").replaceChildren(next.root);
    // The link that was followed has gone with the earlier program's header.
    setTimeout(() => /** @type {HTMLElement | undefined} */ (navLinks()[focused])?.focus());
  }
  shown = next;
  next.program.show(next.root, hostOf(next), lookWith(next.messages));
}

/** Loads what the address needs in this language, and shows it. @param {string} language */
async function change(language) {
  const [name, turn] = [programAt(location.hash), ++changes];
  const staysOn = shown?.name === name && !isLeaving;
  const close = () => {
    wantLanguage(page.lang);
    settle();
  };
  /** @param {unknown} error */
  const report = (error) => {
    if (turn !== changes) return;
    const trouble = Trouble.of(error);
    const ways = { retry: () => change(language), close: staysOn ? close : undefined };
    document.body.ariaBusy = String(!trouble.isFinal);
    showTrouble(trouble, trouble.kind === "crashed" ? {} : ways);
    if (!trouble.isFinal) return;
    // A version that cannot start is the one that most needs its update.
    offerUpdates();
    // The next visit starts in the language that works.
    wantLanguage(page.lang);
    // The other files of a change that has failed are of no more interest.
    changes++;
  };
  wantLanguage(language);
  hideTrouble();
  document.body.ariaBusy = "true";
  const next = await load(name, language, report).catch(report);
  if (!next || turn !== changes) return;
  settle();
  page.lang = language;
  if (staysOn) {
    shown = next;
    next.program.restyle(lookWith(next.messages));
  } else {
    putOnScreen(next);
  }
}

/** Ends any change that is under way. */
function settle() {
  changes++;
  isLeaving = false;
  document.body.ariaBusy = null;
  hideTrouble();
}

function followAddress() {
  if (shown?.name === programAt(location.hash)) {
    settle();
    putOnScreen(shown);
    if (wantedLanguage === page.lang) return;
  } else {
    isLeaving = true;
    shown?.program.leave();
  }
  change(wantedLanguage);
}

/** Gets a program under way while the pointer or the focus is still on its link. @param {Event} event */
function anticipate({ target }) {
  const link = target instanceof Element ? target.closest('a[href^="#/"]')?.getAttribute("href") : undefined;
  if (link) load(programAt(link), page.lang, () => {}).catch(() => {});
}

/** A panic reaches JavaScript as a trap. @param {unknown} error */
function failIfTrap(error) {
  if (!(error instanceof WebAssembly.RuntimeError)) return;
  showTrouble(new Trouble("crashed"));
  offerUpdates();
}

page.lang = wantedLanguage;
followTheme();
onSystemTheme(followTheme);
if (!CSS.supports("color", "color-mix(in srgb, red, red)") || !CSS.supports("selector(:has(a))")) {
  showTrouble(new Trouble("old"));
} else if (canRunPrograms()) {
  addEventListener("error", ({ error }) => failIfTrap(error));
  addEventListener("unhandledrejection", ({ reason }) => failIfTrap(reason));
  addEventListener("hashchange", followAddress);
  addEventListener("pointerover", anticipate);
  addEventListener("focusin", anticipate);
  followAddress();
} else {
  showTrouble(new Trouble("unsupported"));
}
