// A program as its scripts see it: the exports of src/entry.rs, and what src/browser/host.rs imports.

import type { Trouble } from "./trouble.js";

export interface Look {
  language: string;
  theme: string;
  /** The game's messages in that language. */
  messages: string;
}

export interface WorkerHandle {
  send(request: string): void;
  stop(): void;
}

export interface Host {
  chooseLanguage(language: string): void;
  chooseTheme(theme: string): void;
  /** `listener` may hear that the file is late, and then hears its text or why there is none. */
  fetchText(name: string, listener: (news: string | Trouble) => void): void;
  /** For a file that came, and could not be read. */
  damaged(name: string): Trouble;
  /** `listener` hears each reply, and of any trouble. */
  startWorker(listener: (news: string | Trouble) => void): WorkerHandle;
  /** Has the view's program turn a scenario file into a link. It rejects with the reason in words. */
  linkOfFile(route: string, text: string): Promise<string>;
  /** The first answer is on screen, so the connection is free for other files. */
  settled(): void;
}

export interface Program {
  default(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  show(root: HTMLElement, host: Host, look: Look): void;
  restyle(look: Look): void;
  leave(): void;
  hide(): void;
  link_of_file(text: string, look: Look): string;
  answer(request: string, reply: (reply: string) => void): void;
}
