import { expect, test } from "./support/fixtures.ts";
import { VIEWS } from "./support/views.ts";

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru-RU" });

  test("the page starts in Russian and remembers another choice", async ({ app, page }) => {
    await app.open("#/mana/breakpoints?speed=average&bonus=11.1");
    await expect(app.verdict).toContainText("бонус +11,1%: герой заряжается за 10 камней");
    await expect(app.field("Доп. бонус к мане")).toHaveValue("11,1");
    await app.button("Switch to English").click();
    await page.reload();
    await expect(app.verdict).toContainText("needs 10 tiles");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });

  test.describe("on a 360 px phone", () => {
    test.use({ viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true });

    for (const { name, link } of VIEWS) {
      test(`${name} fits, and its result stays in view beside the last field`, async ({ app, page }) => {
        await app.open(link);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
        expect((await page.locator("header").boundingBox())?.height).toBeLessThan(90);
        await page
          .locator(".controls input[type=text]")
          .last()
          .evaluate((field) => field.scrollIntoView());
        await expect(app.verdict).toBeInViewport({ ratio: 1 });
        await expect(app.chart).toBeInViewport({ ratio: 0.99 });
      });
    }
  });
});

test("the theme follows the system until one is chosen, in the chart too", async ({ app, page }) => {
  const cornerRed = async (): Promise<number> => (await app.chartPixels()).data.at(-4) ?? Number.NaN;
  await app.open();
  await expect.poll(cornerRed).toBe(255);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(cornerRed).toBeLessThan(40);
  await app.button("Light theme").click();
  await page.reload();
  await expect(page.locator(".summary")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("the language can be chosen with storage blocked", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await app.open();
  await app.button("Переключить на русский").click();
  await expect(app.verdict).toContainText("Против КД 15");
});

test.describe("in Russian, which has the longer names", () => {
  test.use({ locale: "ru-RU" });

  test("the header fits every width", async ({ app, page }) => {
    for (const game of ["dnd", "genshin", "mana"]) {
      await app.open(`#/${game}`);
      for (const width of [360, 560, 900, 1100, 1270, 1440]) {
        await page.setViewportSize({ width, height: 800 });
        const share = await page.locator("header .primary").boundingBox();
        expect(
          [(share?.x ?? 0) + (share?.width ?? 0) <= width, (share?.y ?? 99) < 20],
          `${game} at ${width}`,
        ).toEqual([true, true]);
      }
    }
  });
});
