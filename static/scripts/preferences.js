// The language and the theme: the player's choice if there is one, else the browser's.

const dark = matchMedia("(prefers-color-scheme: dark)");

/** Where storage is blocked, a choice lasts until the page closes. @type {Map<string, string>} */
const chosen = new Map();

/** @param {string} key @returns {string | null} */
export function stored(key) {
  try {
    return chosen.get(key) ?? localStorage.getItem(`critlab.${key}`);
  } catch {
    return null;
  }
}

/** @param {"language" | "theme"} key @param {string} value */
export function choose(key, value) {
  chosen.set(key, value);
  try {
    localStorage.setItem(`critlab.${key}`, value);
  } catch {}
}

/** @returns {string} */
export function preferredLanguage() {
  const tags = [stored("language"), ...navigator.languages, navigator.language];
  const codes = tags.map((tag) => tag?.split(/[-_]/)[0].toLowerCase());
  return codes.find((code) => code === "en" || code === "ru") ?? "en";
}

/** @returns {string} */
export function preferredTheme() {
  const theme = stored("theme");
  if (theme === "light" || theme === "dark") return theme;
  return dark.matches ? "dark" : "light";
}

/** @param {() => void} listener */
export function onSystemTheme(listener) {
  // Safari before 14 has no such method, and must get as far as its message.
  dark.addEventListener?.("change", listener);
}
