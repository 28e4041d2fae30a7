import { expect, test } from "./support/fixtures.ts";

test.describe("in Russian", () => {
  test.use({ locale: "ru-RU" });

  test("Gestalt is described with the controls, and tiles take their plural forms", async ({ app, page }) => {
    await app.open("#/mana/breakpoints");
    await app.choose("Скорость маны", "Приливные волны");
    await app.choose("Отряд", "Легендарный отряд");
    await app.choose("Класс", "Церковник");
    await page.getByRole("checkbox", { name: "Взят талант" }).check();
    await expect(page.locator(".sum")).toHaveText("Всего +13%: отряд +11%, талант +2%.");
    await expect(app.verdict).toContainText("первая волна — за 8 камней, вторая — за 9 камней");
    await expect(page.locator(".caveat")).toContainText("По тестам игроков на вторую уходит 10 камней");

    await app.choose("Отряд", "Отряд магии 4★");
    await app.choose("Бонус костюма", "+5%");
    await page.getByRole("checkbox", { name: "В команде есть бард" }).check();
    await expect(app.verdict).toContainText("6 камней (волна 1), нужно +33,4%, а набрать можно только +32%");

    for (const [bonus, tiles] of Object.entries({
      68: "4 камня,",
      700: "1 камень,",
      "-93": "21 камень,",
      "-59": "11 камней,",
    })) {
      await app.field("Доп. бонус к мане").fill(bonus);
      await expect(app.verdict).toContainText(`первая волна — за ${tiles}`);
    }
  });
});

test("the advice keeps to what the player has", async ({ app, page }) => {
  await app.open("#/mana/breakpoints?hero.troop=legendary");
  await expect(app.verdict).toContainText("Take the mana talent (+2%) for 9 tiles, which takes +11.2%.");
  await expect(app.row("only the troop")).toHaveCount(0);
  await page.getByText("All ways to reach").click();
  await expect(app.row("only the troop")).toHaveText([
    "—",
    "—",
    "level 23 +13%",
    "level 17 +14%",
    "level 16 +14%",
  ]);
  await page.getByText("What I have or can get").click();
  await app.field("4★ Magic").fill("16");
  await expect(app.row("only the troop").nth(3)).toHaveText("—");
  await expect(page.locator(".notes")).toContainText("11% of yours is idle");
});

test("a link of the former Team tab keeps its answer, and leads to the Team view", async ({ app, page }) => {
  await app.open(
    "#/mana/breakpoints?tab=team&team.0.name=Anna&team.0.hero.troop=legendary&team.1.hero.family=bard",
  );
  await expect(page.locator(".figures > div").first()).toContainText(
    /Anna.*9 tiles.*troop\s\+11%, bard\s\+5%/,
  );
  await page.getByRole("link", { name: "Open it in the Team view" }).click();
  await expect(page.getByRole("row", { name: /^Anna/ })).toContainText(/Legendary, level 30.*9 3 matches/);
});

test("defence counts turns", async ({ app }) => {
  await app.open("#/mana/breakpoints?speed=fast");
  await app.button("Defence").click();
  await expect(app.verdict).toContainText("needs 10 turns");
  await expect(app.row("0")).toHaveText(["9 turns", "9 turns", "10 turns"]);
});

test("turns are laid out tile by tile, and the log explains events", async ({ app, page }) => {
  await app.open("#/mana/battle?speed=styx&cast-at=2");
  await app.button("Set turn 1 tile by tile").click();
  for (const _ of [1, 2, 3]) await app.button("Ghost").click();
  await expect(app.verdict).toContainText("on turn 2");
  for (const tile of [1, 2, 3, 4, 5, 6]) await app.button(`Tile ${tile} is a ghost`).click();
  await expect(app.verdict).toHaveText("Cast 1 is ready on turn 1, and takes 6 tiles.");
  await app.pick("Add an event", "Generation ailment");
  await expect(page.getByRole("table", { name: "Log" })).toContainText(/ailment\s−34%/);
  await app.field("On turn").fill("0");
  await app.field("By, %").fill("100");
  await app.field("Lasts, turns").fill("60");
  await expect(app.verdict).toContainText("never ready while generation is zero");
});

test("a lone Slayer's chance is exact", async ({ app, page }) => {
  await app.open("#/mana/battle");
  await app.button("A lone Slayer").click();
  await expect(app.verdict).toContainText("a 12.5% chance to be ready by turn 5, and is certain by turn 6");
  await app.field("Slayers in the team").fill("2");
  await page.getByRole("checkbox", { name: "Exact fractions" }).check();
  await expect(page.locator(".chart-table")).toContainText("27/64");
});
