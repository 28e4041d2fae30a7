import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { PNG } from "pngjs";
import { App, expect, test } from "./support/fixtures.ts";

const ROSTER = "tests/fixtures/saved-roster.json";

function allotment(page: Page): Locator {
  return page.locator(".details table").first().locator("tbody tr");
}

async function importRoster(app: App): Promise<void> {
  await app.open("#/mana/team");
  await app.button("Saved scenarios").click();
  await app.page.getByLabel("Import").setInputFiles(ROSTER);
  await expect(app.page.locator(".hero-row")).toHaveCount(2);
  await app.page.keyboard.press("Escape");
}

test.describe("in Russian on a phone", () => {
  test.use({ locale: "ru-RU", viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("five heroes and seven troops are entered once, given out, and found again", async ({ app, page }) => {
    await app.open("#/mana/team");
    const heroes = [
      ["Марьяна", "Огонь", "Средняя", "Варвар"],
      ["Азлар", "Огонь", "Медленная", "Варвар"],
      ["Санта", "Огонь", "Очень медленная", "Варвар"],
      ["Магни", "Лёд", "Быстрая", "Боец"],
      ["Эгир", "Лёд", "Очень быстрая", "Паладин"],
    ];
    for (const [name, colour, speed, heroClass] of heroes) {
      await app.button("Добавить героя").click();
      await app.field("Имя").fill(name);
      await app.button(colour).click();
      await expect(page.locator(".chart-table, .details").getByRole("row", { name })).not.toContainText(
        /тро[йе]/,
      );
      await app.choose("Скорость маны", speed);
      await app.choose("Класс", heroClass);
    }
    const troops = [
      ["Огонь", 1, "Легендарный отряд", "28"],
      ["Огонь", 2, "Отряд маны 4★", "23"],
      ["Огонь", 3, "Отряд магии 4★", "29"],
      ["Лёд", 1, "Отряд маны 4★", "11"],
      ["Лёд", 2, "Отряд маны 4★", "27"],
      ["Лёд", 3, "Легендарный отряд", "1"],
      ["Природа", 1, "Отряд магии 4★", "29"],
    ] as const;
    for (const [colour, number, kind, level] of troops) {
      await app.button(`Добавить отряд: ${colour}`).click();
      const row = page.getByRole("group", { name: `Отряд ${number}, ${colour}` });
      await row.getByRole("combobox").selectOption(kind);
      await row.getByRole("textbox").fill(level);
    }
    // One red must do with 11%, which saves Average nothing, and Slow or Very Slow one tile of two.
    const expected = [
      /Марьяна.*Легендарный отряд, ур. 28.*10 4 тройки.*Да/,
      /Азлар.*Отряд магии 4★, ур. 29.*10 4 тройки.*Нет/,
      /Санта.*Отряд маны 4★, ур. 23.*12 4 тройки/,
      /Магни.*Легендарный отряд, ур. 1.*8 3 тройки/,
      /Эгир.*Отряд маны 4★, ур. 27.*6 2 тройки/,
    ];
    await expect(allotment(page)).toHaveText(expected);
    await expect(app.verdict).toContainText(
      /в сумме 46.*отряд маны \(Лёд\) с 27-го до 29-го уровня и раздайте отряды заново. Магни: 8\s→\s7/,
    );

    await app.open("#/mana/battle");
    await app.open("#/mana/team?v=2");
    await page.reload();
    await expect(page.locator(".troop-row")).toHaveCount(7);
    for (const [name] of heroes) await page.getByRole("checkbox", { name }).check();
    await expect(allotment(page)).toHaveText(expected);
    await page.waitForURL(/packed/);
    await page.reload();
    await expect(allotment(page)).toHaveText(expected);
    await expect(page.getByRole("checkbox", { name: "в команде", checked: true })).toHaveCount(5);
  });
});

test("named teams follow their heroes, and go into the export", async ({ app, page }) => {
  await importRoster(app);
  await app.button("Raid").click();
  await expect(allotment(page)).toHaveText([/Healer.*4★ Mana, level 21.*11/]);
  await app.button("Another team").click();
  await app.field("Team's name").fill("War");
  await page.getByRole("checkbox", { name: "Tank" }).check();
  await expect(page.locator(".caveat")).toHaveText("No troop, since you have none of their colour: Tank.");
  await page.getByRole("button", { name: /^Healer/ }).click();
  await app.choose("Mana speed", "Very Fast");
  await app.button("Raid").click();
  await expect(allotment(page)).toHaveText([/Healer.*6 2 matches/]);
  await app.button("War").click();
  await expect(allotment(page)).toHaveText([/Tank/]);

  await app.button("Saved scenarios").click();
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Export all").click()]);
  const { settings } = JSON.parse(await readFile(await download.path(), "utf8"));
  expect(Object.keys(settings)).toHaveLength(5);
});

test("an example, a refused level and Undo leave the stored troops as they were", async ({ app, page }) => {
  await importRoster(app);
  await app.button("Raid").click();
  const stored = () => page.evaluate(() => localStorage.getItem("critlab.settings.mana.troop.d"));
  const before = await stored();
  await app.field("Level").selectText();
  await app.field("Level").pressSequentially("35");
  await expect(page.locator(".controls .error")).toContainText("30");
  expect(await stored()).toBe(before);
  await app.field("Level").selectText();
  await app.field("Level").pressSequentially("29");
  await expect.poll(stored).toContain("level=29");
  await app.button("Undo").click();
  await expect(app.field("Level")).toHaveValue("21");
  expect(JSON.parse((await stored()) ?? "")).toEqual(JSON.parse(before ?? ""));

  await app.button("Three reds, two blues").click();
  await app.field("Level").first().fill("3");
  await app.button("Open my own team").click();
  await expect(app.field("Level")).toHaveValue("21");
});

test("a pinned troop says whose it is", async ({ app, page }) => {
  await importRoster(app);
  await expect(page.locator(".troop-row")).not.toContainText("Pinned");
  await app.button("Raid").click();
  await expect(page.locator(".troop-row")).toContainText("Pinned to Healer");
});

test("a hero without a rarity of their own shows the one that counts", async ({ app, page }) => {
  await app.open("#/mana/team?team.0.speed=slow&side=defence&defence.stars=4");
  await page.locator(".hero-name").click();
  await page.locator(".hero-row summary").first().click();
  await expect(page.getByRole("combobox", { name: "Rarity" }).locator(":checked")).toContainText("4");
});

test("a tab that another has overtaken catches up, and doubles no troop", async ({ app, page, context }) => {
  await importRoster(app);
  await app.button("Raid").click();
  await page.waitForURL(/Raid/);
  const other = new App(await context.newPage(), app.url);
  await other.open(app.link());
  await other.field("Level").fill("29");
  await expect(app.button("Add them to mine")).toHaveCount(0);
  await app.button("Bring it up to date").click();
  await expect(app.field("Level")).toHaveValue("29");
  await expect(app.button("Raid")).toHaveAttribute("aria-pressed", "true");
});

test("names stay text, and a long one does not widen a phone's page", async ({ app, page }) => {
  const names = ["=SUM(1)", "<b>x</b>", "W".repeat(40)];
  const team = names.map(
    (name, place) => `team.${place}.speed=fast&team.${place}.name=${encodeURIComponent(name)}`,
  );
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open(`#/mana/team?v=2&${team.join("&")}`);
  await expect(allotment(page).nth(1)).toContainText("<b>x</b>");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect((await app.download("Download CSV")).toString()).toContain("'=SUM(1)");
  await app.share("Copy as text");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain("\n<b>x</b>: No troop; 8 tiles");
});

test("a damaged record loses nothing else, and is kept", async ({ app, page }) => {
  await importRoster(app);
  await page.evaluate(() => localStorage.setItem("critlab.settings.mana.hero.a", '{"version":1,"da'));
  await page.reload();
  await expect(page.locator(".controls .warning")).toContainText(
    "One stored hero, troop or team could not be read",
  );
  await app.button("Raid").click();
  await app.field("Level").fill("23");
  await expect(allotment(page)).toHaveText([/Healer.*level 23/]);
  expect(await page.evaluate(() => localStorage.getItem("critlab.settings.mana.hero.a"))).toBe(
    '{"version":1,"da',
  );
});

test("a saved hero comes to the other views with their troop", async ({ app }) => {
  await importRoster(app);
  await app.open("#/mana/breakpoints");
  await app.pick("One of my heroes", "Healer");
  await expect(app.verdict).toContainText("At Slow speed and +11% mana, the hero needs 11 tiles.");
  await app.open("#/mana/battle");
  await app.pick("One of my heroes", "Healer");
  await expect(app.verdict).toHaveText("Cast 1 is ready on turn 4, and takes 11 tiles.");
});

test("the card is in the elements' colours", async ({ app }) => {
  await app.open("#/mana/team");
  await app.button("Three reds, two blues").click();
  const { data } = PNG.sync.read(await app.download("Download PNG"));
  const count = (colour: number) =>
    new Uint32Array(Uint8Array.from(data).buffer).filter((it) => it === colour).length;
  const [fire, ice, nature] = [0xff262fc6, 0xffc46f1a, 0xff3a8022].map(count);
  expect(Math.min(fire, ice)).toBeGreaterThan(1000);
  expect(nature).toBe(0);
});

test("a talent that saves a tile only with another troop says so", async ({ app }) => {
  // Average speed takes 9 tiles from +11.2%: the talent's 2 with the Mana troop's 11, and not with the Legendary one's 5.
  const troops =
    "troops.0.colour=ice&troops.0.kind=legendary&troops.0.level=8&troops.1.colour=ice&troops.1.kind=mana&troops.1.level=17";
  await app.open(
    `#/mana/team?team.0.name=Ariel&team.0.colour=ice&team.0.speed=average&team.0.class=cleric&${troops}`,
  );
  await expect(app.verdict).toContainText("Ariel needs 10 tiles, the fewest with these troops.");
  await expect(allotment(app.page)).toContainText(/Legendary.*Yes\s*with a swap of troops/);
});
