import { gameOf, programOf } from "../static/scripts/routes.js";
import { watchDownloads } from "./support/downloads.ts";
import { expect, test } from "./support/fixtures.ts";
import { VIEWS } from "./support/views.ts";

/** The aim is 900 KB. A program that misses it, or has under 1% to spare, is held to about what it takes now. */
const MOST_BYTES: Record<string, number> = {
  "dnd-turn": 910_000,
  "dnd-fights": 965_000,
  genshin: 1_260_000,
};

const LINK = "#/dnd/curves?ac=17&hit=5&dice=2d6&mod=0";

test.describe("in Russian, which has the longer messages", () => {
  test.use({ locale: "ru-RU" });

  for (const { name, link } of VIEWS) {
    test(`${name}: the first chart takes one program and one language, and stays small`, async ({
      app,
      page,
    }) => {
      const downloads = watchDownloads(page, app.url);
      await app.open(link);
      await expect(page.locator("main:not(.stale) canvas")).toBeVisible();
      const [{ files, program }, own] = [downloads(), programOf(link.slice(2).split("?")[0])];
      const large = files.flatMap((file) => file.match(/[^/]+\.(?:wasm|ftl)$/) ?? []);
      expect(large.sort()).toEqual([`${gameOf(own)}.ru.ftl`, `${own}.wasm`].sort());
      expect(program).toBeLessThan(MOST_BYTES[own] ?? 900_000);
    });
  }
});

test("no view asks anything of another origin", async ({ app, page }) => {
  const addresses: string[] = [];
  page.on("request", (request) => addresses.push(request.url()));
  for (const { link } of VIEWS) await app.open(link);
  expect(addresses.length).toBeGreaterThan(8);
  expect(addresses.filter((address) => !address.startsWith(app.url))).toEqual([]);
});

test("the page says what it is while the program loads", async ({ app, page }) => {
  await page.route("**/dnd.wasm", () => {});
  await page.goto(app.url);
  await expect(page.getByText("which choice is better")).toBeVisible();
  await expect(page.getByRole("link")).toHaveCount(3);
});

test("without WebAssembly there is a message with the link", async ({ app, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto(app.url + LINK);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly", { useInnerText: true });
  await expect(page.getByRole("alert").getByRole("link")).toHaveText(app.url + LINK);
});

test("a trap in the program gives a message with the link", async ({ page, site }) => {
  await page.goto(site.url + LINK);
  await page.locator(".verdict").waitFor();
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.beginPath = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await page.getByRole("slider").first().press("ArrowRight");
  await expect(page.getByRole("alert")).toContainText("a fault of its own", { useInnerText: true });
  await expect(page.getByRole("alert").getByRole("link")).toContainText("#/dnd/curves?v=2&ac=");
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.locator(".verdict")).toBeVisible();
});

test("a browser that is too old is told which will do", async ({ app, page }) => {
  await page.addInitScript(() => Object.assign(CSS, { supports: () => false }));
  await page.goto(app.url + LINK);
  await expect(page.getByRole("alert")).toContainText("Safari 16.4", { useInnerText: true });
});

test("the styles need nothing that the oldest browsers lack", async ({ app, page }) => {
  await app.open();
  expect(await page.locator("style").textContent()).not.toMatch(/light-dark\(|&/);
});
