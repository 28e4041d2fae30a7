import type { Locator, Page } from "@playwright/test";
import { colouredPixels, expect, test } from "./support/fixtures.ts";

async function pick(page: Page, opener: Locator, search: string): Promise<void> {
  await opener.click();
  await page.getByRole("searchbox").fill(search);
  // The list of monsters is fetched when it is first opened.
  await expect(page.getByRole("dialog").getByRole("listitem").first()).toBeVisible();
  await page.getByRole("searchbox").press("Enter");
}

test("cantrip or sword, built from an empty view with the controls alone", async ({ app, page }) => {
  await app.open("#/dnd/compare");
  await app.button("Start from scratch").click();
  await expect(app.verdict).toContainText("Add an attack");
  await app.slider("Target's AC").fill("14");

  await app.button("Attack").click();
  await app.field("To hit").fill("5");
  await app.field("Damage").fill("2d8");
  await page.getByRole("combobox", { name: "Roll" }).selectOption("Advantage");
  await page.getByRole("combobox", { name: "Damage type" }).selectOption("Lightning");
  await app.field("Name").fill("Shocking Grasp");

  await app.button("New option").click();
  await app.button("Attack").click();
  await app.field("To hit").fill("5");
  await app.field("Damage").fill("1d10+3");
  await app.field("Name").fill("Sword");

  await app.button("Duplicate and change").click();
  await pick(page, app.button("Rule or feat"), "-5/+10");

  const verdict =
    /^Take “Shocking Grasp”: 8\.44 damage a turn against AC 14, 25% more than “Sword, Great Weapon/;
  await expect(app.verdict).toHaveText(verdict);
  await expect(app.row("Average damage")).toHaveText(["8.4375 135/16", "5.375 43/8", "6.75 27/4"]);
  await page.reload();
  await expect(app.verdict).toHaveText(verdict);
});

test("every range of AC is named, and each chart is drawn", async ({ app, page }) => {
  await app.open("#/dnd/compare");
  await app.button("Does −5/+10 pay?").click();
  await expect(page.locator(".notes")).toHaveText(
    "“With −5/+10” is best up to AC 17 and from AC 27 on; “Plain swing” is best at AC 18–26.",
  );
  for (const [tab, axis] of Object.entries({
    Spread: /Damage in a turn/,
    "Kill by round": /Round/,
    "Kill in a turn": /one turn/,
  })) {
    await app.button(tab).click();
    await expect(app.chart).toHaveAccessibleName(axis);
    expect(colouredPixels(await app.chartPixels())).toBeGreaterThan(500);
  }
});

test("best play states its policy and its gain", async ({ app, page }) => {
  await app.open("#/dnd/compare");
  await app.button("Eight attacks").click();
  await expect(page.locator(".notes")).toContainText(
    /gains 14\.31 .* hold it for a crit until the last attack/,
  );
  await app.choose("When to use it", "With best play");
  await expect(app.verdict).toContainText("each deal 145.88 damage a turn against AC 16");
});

test("a monster fills the target in, which stays editable", async ({ app, page }) => {
  await app.open("#/dnd/compare");
  await app.button("Fireball").first().click();
  await pick(page, app.button("Pick a monster"), "fire elemental 2014");
  await expect(app.field("Target's AC")).toHaveValue("13");
  await expect(app.field("Hit points")).toHaveValue("102");
  await expect(app.verdict).toContainText(/^Take “Magic Missile”.* Nothing else here harms this target/);
  await page.getByText("Saves, defences and conditions").click();
  await app.button("Remove: Fire").click();
  await app.field("Dex").fill("2");
  await expect(app.row("Average damage").first()).toHaveText("22.3 223/10");
});

test("Reset brings drop-down lists back too, and six options are the most", async ({ app, page }) => {
  await app.open("#/dnd/compare");
  await page.getByRole("combobox", { name: "Roll" }).selectOption("Advantage");
  await app.button("Reset").click();
  await expect(page.getByRole("combobox", { name: "Roll" })).toHaveValue("Normal");
  for (let copies = 0; copies < 4; copies++) await app.button("Duplicate and change").click();
  await expect(page.locator(".legend li")).toHaveCount(6);
  await expect(app.button("Duplicate and change")).toBeDisabled();
});

test("a name stays text in the page and in the CSV file", async ({ app, page }) => {
  await app.open("#/dnd/compare");
  await app.field("Name").fill('=1+1,"<img src=x>"');
  await expect(page.locator(".legend li").first()).toHaveText('=1+1,"<img src=x>"');
  expect(String(await app.download("Download CSV"))).toContain(`,"'=1+1,""<img src=x>"": Average`);
});

test("a turn beyond the limits says why and keeps its controls", async ({ app, page }) => {
  await app.open("#/dnd/compare");
  await app.field("Damage").fill("1d6*9000");
  await expect(page.getByRole("alert")).toHaveText("Option 1: A turn may roll at most 20,000 damage.");
  await app.field("Damage").fill("1d6");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
