// Prints what a release's page stores and exports, as a fixture: record-storage.ts CHECKOUT, after
// ./dev build there. It imports an inventory, then changes and saves a scenario in every view.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { App } from "../../tests/support/fixtures.ts";
import { launchOptions, serveSite } from "../../tests/support/site.ts";
import { VIEWS } from "../../tests/support/views.ts";

const site = await serveSite(join(process.argv[2], "dist"));
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ locale: "en-US", serviceWorkers: "block" });
const app = new App(page, site.url);

await app.open("#/genshin/inventory");
await page.getByLabel("Import a file").setInputFiles("tests/fixtures/inventories/generated-100.json");
await app.button("Dark theme").click();
const verdicts: Record<string, string> = {};
for (const { name, link } of VIEWS) {
  await page.goto("about:blank");
  await app.open(link);
  await page.locator(".examples button").nth(1).click();
  await page.locator("main:not(.stale)").waitFor();
  verdicts[name] = await app.verdict.innerText();
  await app.button("Saved scenarios").click();
  await app.field("Name for this scenario").fill(name);
  await page.keyboard.press("Enter");
}
const [download] = await Promise.all([page.waitForEvent("download"), app.button("Export all").click()]);
const exported = await readFile(await download.path(), "utf8");
const storage = await page.evaluate(() => ({ ...localStorage }));
console.log(JSON.stringify({ storage, exported, verdicts }, null, 2));
await browser.close();
site.close();
