// What can go wrong around a program. The words are here, since the program that words everything else may
// be what has failed.

const WORDS = {
  unreachable: {
    en: "The connection failed, so {file} could not be loaded.",
    ru: "Не удалось загрузить {file}: нет соединения с сайтом.",
  },
  refused: {
    en: "The site answered with error {status} when asked for {file}.",
    ru: "На запрос файла {file} сайт ответил ошибкой {status}.",
  },
  page: {
    en: "The site sent a web page in place of {file}. The file may be missing there, or this network may want you to sign in.",
    ru: "Вместо файла {file} сайт прислал веб-страницу. Возможно, файла там нет или эта сеть требует авторизации.",
  },
  damaged: {
    en: "{file} arrived damaged.",
    ru: "Файл {file} пришёл повреждённым.",
  },
  late: {
    en: "Still waiting for {file}. The connection or the site is slow.",
    ru: "Файл {file} всё ещё загружается: соединение или сайт работают медленно.",
  },
  stopped: {
    en: "The calculation stopped unexpectedly.",
    ru: "Расчёт неожиданно прервался.",
  },
  unsupported: {
    en: "Critlab needs WebAssembly, and this browser has it switched off or is too old. Open this link in another browser:",
    ru: "Для Critlab нужен WebAssembly, а в этом браузере он выключен или устарел. Откройте эту ссылку в другом браузере:",
  },
  old: {
    en: "This browser is too old for Critlab, which needs Chrome 111, Firefox 121 or Safari 16.4. Open this link in a newer one:",
    ru: "Этот браузер слишком старый: Critlab нужен Chrome 111, Firefox 121 или Safari 16.4. Откройте ссылку в браузере поновее:",
  },
  crashed: {
    en: "Critlab stopped because of a fault of its own. What you saved is safe, and this link has your inputs:",
    ru: "Critlab остановился из-за собственной ошибки. Сохранённое цело, а ваши данные — в этой ссылке:",
  },
};

export class Trouble extends Error {
  /** @param {keyof typeof WORDS} kind @param {string} file @param {number} status */
  constructor(kind, file = "", status = 0) {
    super(`${kind} ${file}`);
    this.kind = kind;
    this.file = file;
    this.status = status;
    /** What is late may still come. */
    this.isFinal = kind !== "late";
  }

  /** @param {string} language @returns {string} */
  explain(language) {
    const words = WORDS[this.kind][language === "ru" ? "ru" : "en"];
    return words.replace("{file}", this.file).replace("{status}", String(this.status));
  }

  /** Anything else that is thrown is a fault of Critlab's own. @param {unknown} error @returns {Trouble} */
  static of(error) {
    return error instanceof Trouble ? error : new Trouble("crashed");
  }
}
