// The longest that the page is held up while it imports a large inventory.

import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, serveSite } from "../../tests/support/site.ts";
import { generatedInventory } from "../genshin/inventory.ts";
import { ms, printTable, quantile } from "./report.ts";

const ARTIFACTS = 10_000;
const SAMPLES = 5;
const PATH = "target/bench/inventory.json";

writeFileSync(PATH, generatedInventory(ARTIFACTS, 7).replace("Critlab sample", "a benchmark"));

/** Runs in the page, until the import is done and searched. Returns the longest gap between two timers. */
async function longestPause(artifacts: number): Promise<number> {
  let [longest, last] = [0, performance.now()];
  for (let wasDone = false; !wasDone; ) {
    const counts = document.querySelector("main:not(.stale) .import .sum")?.textContent;
    wasDone = counts?.startsWith(String(artifacts)) ?? false;
    await new Promise((resolve) => setTimeout(resolve));
    const now = performance.now();
    [longest, last] = [Math.max(longest, now - last), now];
  }
  return longest;
}

const browser = await chromium.launch(launchOptions);
const rows = [["Page", "Longest pause"]];
for (const [name, folder] of Object.entries({ "The release": "target/released/dist", Today: "dist" })) {
  const [site, pauses] = [await serveSite(folder), [] as number[]];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const page = await browser.newPage({ locale: "en-US", serviceWorkers: "block" });
    await page.goto(`${site.url}#/genshin/inventory`);
    await page.locator("main:not(.stale) canvas").waitFor();
    const watching = page.evaluate(longestPause, ARTIFACTS);
    await page.getByLabel("Import a file").setInputFiles(PATH);
    pauses.push(await watching);
    await page.close();
  }
  rows.push([name, ms(quantile(pauses, 0.5))]);
  site.close();
}
printTable(`Importing ${ARTIFACTS} artifacts, median of ${SAMPLES}`, rows);
await browser.close();
