import { expect, test } from "./support/fixtures.ts";
import { VIEWS } from "./support/views.ts";

test("each question of the guide leads to its view", async ({ app, page }) => {
  await app.open();
  for (const { link } of VIEWS) {
    const route = link.split("?")[0];
    await app.button("Which view answers my question?").click();
    await expect(page.getByRole("dialog").getByRole("link")).toHaveCount(VIEWS.length);
    await page.locator(`dialog a[href^="${route}"]`).click();
    await expect(page.locator(`main.view-${route.slice(2).replace("/", "-")}`)).toBeVisible();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
});

test("one attack goes on to a turn and to a fight with its inputs", async ({ app, page }) => {
  await app.open("#/dnd/curves?ac=16&hit=7&dice=1d8&mod=4");
  await expect(app.verdict).toContainText(/5\.33.*7\.58|7\.58.*5\.33/);
  await page.getByRole("link", { name: "Build a whole turn from this attack" }).click();
  await expect(app.verdict).toContainText("7.58 damage a turn against AC 16");
  await page.getByRole("link", { name: "Play these turns through a whole fight" }).click();
  await expect(app.verdict).toContainText("30.32 damage within 4 rounds");
  await page.getByRole("link", { name: "Compare one turn of these at every AC" }).click();
  await expect(app.verdict).toContainText("7.58 damage a turn against AC 16");
});

test("a crit split goes to a build and back", async ({ app, page }) => {
  await app.open("#/genshin/crit?rate=62&damage=210");
  await expect(page.locator(".figures")).toContainText("damage → rate +3.2%");
  await page.getByRole("link", { name: "Compare whole builds" }).click();
  await page.getByRole("link", { name: "Is this build's crit split right?" }).click();
  await expect(app.field("Crit damage")).toHaveValue("210");
});

test("a hero goes from the team to their breakpoints and to a battle", async ({ app, page }) => {
  await app.open("#/mana/team");
  await app.button("Three reds, two blues").click();
  await page.getByRole("link", { name: "Tank: breakpoints" }).click();
  await expect(app.verdict).toContainText(/needs 13 tiles.*Raise the troop to level 23/);
  await page.getByRole("link", { name: "This hero in a battle" }).click();
  await expect(app.verdict).toContainText("takes 13 tiles");
});
