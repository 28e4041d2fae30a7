// What a first visit to each view downloads, and how long its chart takes on a slow line.

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { watchDownloads } from "../../tests/support/downloads.ts";
import { launchOptions, serveSite } from "../../tests/support/site.ts";
import { VIEWS } from "../../tests/support/views.ts";
import { printTable, quantile } from "./report.ts";

const SAMPLES = 3;
const FOLDER = "target/bench/site";

/** Lighthouse's "slow 4G": 1.6 Mbit/s down, 750 kbit/s up, and 150 ms for a round trip. */
const LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 7.5e5 / 8 };

rmSync(FOLDER, { recursive: true, force: true });
cpSync("dist", FOLDER, { recursive: true });
for (const entry of readdirSync(FOLDER, { recursive: true, withFileTypes: true })) {
  const path = join(entry.parentPath, entry.name);
  if (entry.isFile()) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
}
const site = await serveSite(FOLDER);
const browser = await chromium.launch(launchOptions);

async function visit(link: string): Promise<{ program: number; data: number; ms: number }> {
  // Russian has the longer messages.
  const page = await browser.newPage({ locale: "ru-RU", serviceWorkers: "block" });
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", LINE);
  const downloads = watchDownloads(page, site.url);
  await page.goto(site.url + link, { waitUntil: "commit" });
  const drawn = await page.waitForFunction(
    () => document.querySelector("main:not(.stale) canvas") && performance.now(),
  );
  const visited = { ...downloads(), ms: Number(await drawn.jsonValue()) };
  await page.close();
  return visited;
}

const kilobytes = (bytes: number): string => (bytes > 0 ? `${Math.round(bytes / 1000)} KB` : "–");
const rows = [["View", "Download", "Game data besides", "First chart"]];
for (const { name, link } of VIEWS) {
  const visits = [];
  for (let sample = 0; sample < SAMPLES; sample++) visits.push(await visit(link));
  const seconds =
    quantile(
      visits.map(({ ms }) => ms),
      0.5,
    ) / 1000;
  rows.push([name, kilobytes(visits[0].program), kilobytes(visits[0].data), `${seconds.toFixed(1)} s`]);
}
printTable(`A first visit at 1.6 Mbit/s and 150 ms, gzipped, median of ${SAMPLES}`, rows);
await browser.close();
site.close();
