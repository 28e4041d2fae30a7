// Each game is a program of its own, and a player should not be able to tell.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";

const AC = "Armour class (AC)";

function game(page: Page, name: string) {
  return page.locator(".games").getByRole("link", { name });
}

test("changing game loads no new page, and keeps each game's place and undo", async ({ app, page }) => {
  await app.open();
  let loads = 0;
  page.on("load", () => loads++);
  await app.field(AC).fill("21");
  await game(page, "Empires & Puzzles").click();
  await expect(app.verdict).toContainText("tiles");
  await expect(page).toHaveTitle(/Empires & Puzzles/);
  await page.keyboard.press("Control+z");
  await game(page, "D&D 5e").click();
  await expect(app.field(AC)).toHaveValue("21");
  await app.button("Undo").click();
  await expect(app.field(AC)).toHaveValue("15");
  await expect(page.locator("main")).toHaveCount(1);
  expect(loads).toBe(0);
});

test("Back and Forward cross games", async ({ app, page }) => {
  await app.open("#/dnd/curves?ac=22");
  await game(page, "Genshin Impact").click();
  await expect(app.slider("Crit resource")).toBeVisible();
  await page.goBack();
  await expect(app.verdict).toContainText("AC 22");
  await page.goForward();
  await expect(app.slider("Crit resource")).toBeVisible();
});

test("the keyboard's focus stays on the game that was chosen", async ({ app, page }) => {
  await app.open();
  await game(page, "Genshin Impact").press("Enter");
  await expect(app.slider("Crit resource")).toBeVisible();
  await expect(game(page, "Genshin Impact")).toBeFocused();
});

test("the language and the theme follow into a game that was left in others", async ({ app, page }) => {
  await app.open();
  await game(page, "Empires & Puzzles").click();
  await expect(app.verdict).toContainText("tiles");
  await app.button("Dark theme").click();
  await app.button("Переключить на русский").click();
  await expect(app.verdict).toContainText("камн");
  await game(page, "D&D 5e").click();
  await expect(app.verdict).toContainText("КД 15");
  await expect(app.button("Светлая тема")).toBeVisible();
});

test("a visit without a link opens the game that was last used", async ({ app, page }) => {
  await app.open("#/mana/battle");
  await app.changeSomething();
  await page.goto("about:blank");
  await app.open();
  await expect(page).toHaveURL(/#\/mana\/battle/);
});

test("another game's scenario file can be imported", async ({ app, page }) => {
  await app.open("#/mana");
  await app.button("Saved scenarios").click();
  await page.getByLabel("Import").setInputFiles("static/examples/fireball.json");
  await page.getByRole("dialog").getByRole("link", { name: "fireball D&D · Compare" }).click();
  await expect(page).toHaveURL(/#\/dnd\/compare/);
  await expect(page.getByRole("heading", { name: "Compare" })).toBeVisible();
});
