import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";

export interface Downloads {
  files: string[];
  /** In bytes after gzip. Game data is the JSON files, and the program is all the rest. */
  program: number;
  data: number;
}

/** Returns a function that tells which files of `dist/` the page has asked `url` for so far. */
export function watchDownloads(page: Page, url: string): () => Downloads {
  const asked = new Set<string>();
  page.context().on("request", (request) => asked.add(request.url().slice(url.length) || "index.html"));
  const bytes = (files: string[]): number =>
    files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  return () => {
    const files = [...asked];
    const data = bytes(files.filter((file) => file.endsWith(".json")));
    return { files, program: bytes(files) - data, data };
  };
}
