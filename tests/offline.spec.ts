import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { App, expect, test } from "./support/fixtures.ts";
import { serveSite } from "./support/site.ts";
import { VIEWS } from "./support/views.ts";

test.use({ serviceWorkers: "allow" });

function copyOfDist(): string {
  const folder = test.info().outputPath("site");
  cpSync("dist", folder, { recursive: true });
  return folder;
}

/** Replaces the release in `folder` by one whose files all have other addresses. */
function release(folder: string): void {
  const app = readdirSync(folder).find((name) => name.startsWith("app-")) ?? "";
  renameSync(join(folder, app), join(folder, "app-next"));
  const rewrite = (name: string, mend: (text: string) => string): void => {
    const text = readFileSync(join(folder, name), "utf8");
    writeFileSync(join(folder, name), mend(text.replaceAll(app, "app-next")));
  };
  rewrite("sw.js", (text) => text.replace(/"version":"\w+"/, '"version":"next"'));
  rewrite("index.html", (text) => {
    const loader = text.match(/<script type="module">(.*?)<\/script>/s)?.[1] ?? "";
    const hash = createHash("sha256").update(loader).digest("base64");
    return text.replace(/script-src 'self' 'sha256-[^']+'/, `script-src 'self' 'sha256-${hash}'`);
  });
}

async function kept(page: Page): Promise<void> {
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 20_000 })
    .toBe("activated");
}

test("after one visit every view works with the server gone, and the page can be installed", async ({
  page,
}) => {
  const site = await serveSite(copyOfDist());
  const app = new App(page, site.url);
  await app.open();
  await kept(page);
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  site.close();
  await page.getByRole("link", { name: "Empires & Puzzles" }).click();
  await app.button("Переключить на русский").click();
  await expect(app.verdict).toContainText("камн");
  for (const { link } of VIEWS) {
    await page.goto("about:blank");
    await app.open(`?utm_source=chat${link}`);
    await expect(page.locator("main:not(.stale) canvas")).toBeVisible();
  }
});

test("a new version is offered, and a page that declines keeps its own worker", async ({ page, context }) => {
  const folder = copyOfDist();
  const site = await serveSite(folder);
  const [old, eager] = [new App(page, site.url), new App(await context.newPage(), site.url)];
  const loader = ({ page }: App) => expect.poll(() => page.content().catch(() => ""));
  await old.open();
  await kept(page);
  release(folder);

  await eager.open("#/dnd/curves?ac=22");
  await loader(eager).toMatch(/app-[0-9a-f]{12}/);
  await old.button("Later").click();
  await eager.button("Update").click();
  await loader(eager).toContain("app-next");
  await expect(eager.verdict).toContainText("AC 22");

  await old.open("#/genshin/inventory");
  await expect(old.verdict).toContainText("Wear");
  await loader(old).toMatch(/app-[0-9a-f]{12}/);
  expect(page.workers()[0].url()).not.toContain("app-next");
  site.close();
});

test("a file that fails once does not cost the offline copy", async ({ page }) => {
  const folder = copyOfDist();
  renameSync(join(folder, "NOTICE.md"), join(folder, "away"));
  const site = await serveSite(folder);
  await Promise.all([page.context().waitForEvent("serviceworker"), new App(page, site.url).open()]);
  await expect
    .poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())?.installing))
    .toBe(true);
  renameSync(join(folder, "away"), join(folder, "NOTICE.md"));
  await kept(page);
  site.close();
});
