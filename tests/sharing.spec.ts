import { PNG } from "pngjs";
import { colouredPixels, expect, test } from "./support/fixtures.ts";
import { VIEWS } from "./support/views.ts";

test("the address holds the scenario through Reload, Back and Forward", async ({ app, page }) => {
  await app.open();
  await expect(page).toHaveURL(`${app.url}#/dnd/curves?v=2&ac=15&hit=5&dice=2d6&mod=0`);
  await app.field("Armour class (AC)").fill("18");
  await app.field("Attack bonus").fill("9");
  await expect(page).toHaveURL(/ac=18&hit=9/);
  await page.reload();
  await expect(app.field("Attack bonus")).toHaveValue("9");
  await page.goBack();
  await expect(app.field("Attack bonus")).toHaveValue("5");
  await expect(app.verdict).toContainText("AC 18");
  await page.goForward();
  await expect(app.field("Attack bonus")).toHaveValue("9");
});

test("a long drag is one history entry, and its last value reaches the address", async ({ app, page }) => {
  await app.open("#/genshin/crit?resource=0");
  const entries = await page.evaluate(() => history.length);
  await app.slider("Crit resource").evaluate(async (slider: HTMLInputElement) => {
    for (let value = 1; value <= 120; value++) {
      slider.value = String(value);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expect(page).toHaveURL(/resource=120$/);
  expect(await page.evaluate(() => history.length)).toBe(entries + 1);
});

test("a drag that outruns the drawing still gets its history entry", async ({ app, page }) => {
  await app.open("#/genshin/crit?resource=0");
  await app.slider("Crit resource").evaluate((slider: HTMLInputElement) => {
    for (const value of ["10", "20"]) {
      slider.value = value;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    }
  });
  await expect(page).toHaveURL(/resource=20$/);
  await page.goBack();
  await expect(page).toHaveURL(/resource=0$/);
});

/** Their picture is a card, which has the verdict's figure and not its words. */
const WITH_CARDS = ["inventory", "team", "troops"];

const headline = (verdict: string | null): string =>
  verdict?.match(/\d+,\d{3}|\d+\stiles/)?.[0] ?? "no figure";

for (const { name, link } of VIEWS) {
  test(`${name}: a copied link reopens the same answer`, async ({ app, page }) => {
    await app.open(link);
    const first = await app.verdict.textContent();
    await app.changeSomething();
    await expect(app.verdict).not.toHaveText(first ?? "");
    const verdict = await app.verdict.textContent();
    await app.share("Copy link");
    await expect(page.getByText("Link copied")).toBeVisible();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    await page.goto("about:blank");
    await page.goto(copied);
    // A search's link holds the build that it found.
    if (name === "inventory") await expect(app.verdict).toContainText(headline(verdict));
    else await expect(app.verdict).toHaveText(verdict ?? "");
  });

  test(`${name}: Copy as text gives the verdict in a few plain lines`, async ({ app, page }) => {
    await app.open(link);
    await app.settled();
    await app.share("Copy as text");
    await expect(page.getByText("Text copied")).toBeVisible();
    const text = await page.evaluate(() => navigator.clipboard.readText());
    const digits = (words: string | null): string => words?.replace(/\D/g, "") ?? "";
    expect(digits(text)).toContain(digits(await app.verdict.textContent()));
    expect(text.split("\n").length).toBeLessThanOrEqual(8);
    expect(text).not.toMatch(/[\u00a0−→★]/);
  });

  test(`${name}: the PNG is twice the size and has the verdict and the chart`, async ({ app, page }) => {
    await app.open(link);
    await app.settled();
    const drawn = await page.evaluateHandle(() => {
      const texts: string[] = [];
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        texts.push(text);
        fillText.call(this, text, x, y);
      };
      return texts;
    });
    const picture = PNG.sync.read(await app.download("Download PNG"));
    expect(picture.width).toBe(1600);
    expect(colouredPixels(picture)).toBeGreaterThan(25_000);
    const text = (await drawn.jsonValue()).join(" ");
    const parts = await page.locator(".verdict, .legend li").allTextContents();
    for (const part of WITH_CARDS.includes(name) ? [headline(parts[0])] : parts) expect(text).toContain(part);
  });
}

test("Copy image puts the picture on the clipboard", async ({ app, page }) => {
  await app.open();
  await app.share("Copy image");
  await expect(page.getByText("Image copied")).toBeVisible();
  const width = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return (await createImageBitmap(await item.getType("image/png"))).width;
  });
  expect(width).toBe(1600);
});

test("without a clipboard the page says what to do instead", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await app.open();
  await app.share("Copy link");
  await expect(page.getByText("Take it from the address bar")).toBeVisible();
});

test("a share sheet gets the link and the picture", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ url, files } = {}) => {
      document.body.dataset.shared = `${url} ${files?.[0].type}`;
    };
  });
  await app.open("#/genshin/crit?resource=120");
  await app.share("Send to…");
  const shared = `${app.url}#/genshin/crit?v=2&resource=120 image/png`;
  await expect(page.locator("body")).toHaveAttribute("data-shared", shared);
});

test("the CSV file follows the language", async ({ app }) => {
  await app.open("#/dnd/curves?ac=20&hit=5&dice=3d10&mod=0");
  expect(String(await app.download("Download CSV"))).toContain("\r\n15,0.35,0.6075,0.0925\r\n");
  await app.button("Переключить на русский").click();
  expect(String(await app.download("Скачать CSV"))).toContain("\r\n15;0,35;0,6075;0,0925\r\n");
});
