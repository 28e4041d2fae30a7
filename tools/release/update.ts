// Updates a real visit from the last release to today's page, on one address and through the service worker.
// It fails if a saved scenario, a place or the inventory is lost, or if a view does not work offline afterwards.

import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { App } from "../../tests/support/fixtures.ts";
import { launchOptions, serveSite } from "../../tests/support/site.ts";
import { VIEWS } from "../../tests/support/views.ts";

const PATIENCE = { timeout: 30_000 };

const folder = mkdtempSync(join(tmpdir(), "critlab-"));
cpSync("target/released/dist", folder, { recursive: true });
const site = await serveSite(folder);
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ locale: "en-US" });
const app = new App(page, site.url);

await app.open("#/genshin/inventory");
await page.getByLabel("Import a file").setInputFiles("tests/fixtures/inventories/generated-100.json");
await expect(page.locator(".import")).toContainText("100 artifacts", PATIENCE);
const figures = new Map<string, string[]>();
for (const { name, link } of VIEWS.filter(({ isNew }) => !isNew)) {
  await app.open(link.replace("?v=2", ""));
  await page.locator(".examples button").nth(1).click();
  await app.settled();
  figures.set(name, (await app.verdict.innerText()).match(/\d[\d.,]*\d%?/g) ?? []);
  await app.save(name);
  await page.keyboard.press("Escape");
}
await expect
  .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), PATIENCE)
  .toBe("activated");

rmSync(folder, { recursive: true });
cpSync("dist", folder, { recursive: true });
await page.reload();
await app.button("Update").click(PATIENCE);
await expect(app.button("Which view answers my question?")).toBeVisible(PATIENCE);
site.close();

async function expectFigures(name: string): Promise<void> {
  for (const figure of figures.get(name) ?? []) {
    await expect(page.locator("main:not(.stale)")).toContainText(figure, PATIENCE);
  }
}

await expectFigures("battle");
for (const name of figures.keys()) {
  await app.button("Saved scenarios").click();
  await app.shelf.getByRole("link", { name: new RegExp(`^${name} `) }).click();
  await expectFigures(name);
}
for (const { link } of VIEWS) await app.open(link);
await app.open("#/genshin/inventory");
await expect(page.locator(".import")).toContainText("100 artifacts", PATIENCE);
console.log(
  `${figures.size} saved scenarios and the inventory came through, and all ${VIEWS.length} views work offline.`,
);
await browser.close();
rmSync(folder, { recursive: true });
