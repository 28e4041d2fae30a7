import { expect, test } from "./support/fixtures.ts";

test("Curves follows its sliders and gives exact fractions", async ({ app }) => {
  await app.open();
  const before = await app.chartPixels();
  await app.slider("Armour class").fill("20");
  await app.field("Damage dice").fill("3d10");
  await expect(app.verdict).toContainText("Against AC 20 this attack deals 5.78 on average");
  await expect(app.row("Miss")).toHaveText(["70% 7/10", "49% 49/100", "91% 91/100"]);
  await expect(app.row("Average damage").first()).toHaveText("5.775 231/40");
  await expect(app.row("Coefficient").nth(1)).toHaveText("0.6075 243/400");
  expect((await app.chartPixels()).data.equals(before.data)).toBe(false);

  await app.page.getByText("How this is calculated").click();
  await expect(app.page.getByText("(15² − 42·15 + 442) / 400 = 0.0925")).toBeVisible();
  await expect(app.row("20")).toHaveText(["5% 1/20", "9.75% 39/400", "0.25% 1/400"]);

  await app.button("Damage by AC").click();
  await expect(app.chart).toHaveAccessibleName(/Average damage over Armour class/);
});

test("a flat part in the dice field is not doubled", async ({ app }) => {
  await app.open("#/dnd/curves?ac=14&hit=5&dice=1d10%2B3&mod=0");
  await expect(app.row("Average damage").first()).toHaveText("5.375 43/8");
  await expect(app.row("Coefficient").first()).toContainText("43/44");
});

test("Crit rates a split and finds the best one", async ({ app }) => {
  await app.open("#/genshin/crit");
  await app.slider("Crit rate").fill("30");
  await app.field("Crit damage").fill("120");
  await expect(app.field("Crit resource")).toHaveValue("120");
  await expect(app.verdict).toHaveText(/^Go for crit rate next\. .* deals 3\.2% less.*45\/.90\.$/);
  await app.slider("Crit resource").fill("400");
  await expect(app.verdict).toHaveText(/^Go for crit damage next\. .* 100\/.260, for \+260%/);
  await expect(app.field("Crit rate")).toHaveValue("100");
});

test("Breakpoints says how near one tile fewer comes", async ({ app }) => {
  await app.open("#/mana/breakpoints");
  await app.slider("Extra mana bonus").fill("11");
  await expect(app.verdict).toHaveText(/needs 10 tiles\. .* for 9 tiles, which takes \+11\.2%/);
  await expect(app.page.locator(".figures")).toContainText(/each fills 11\.1%.*After 9 tiles99\.9%/);
  await app.choose("Mana speed", "Very Fast");
  await expect(app.verdict).toContainText("needs 6 tiles");
  await expect(app.page.locator(".figures")).toContainText("each fills 17.1%");
  await expect(app.row("Fast").nth(2)).toHaveText("+34% 6 tiles");
});

test("the chart is read with the pointer, the arrow keys and as a table", async ({ app, page }) => {
  await app.open("#/dnd/curves?ac=20&hit=5&dice=3d10&mod=0");
  await app.chart.press("ArrowRight");
  await expect(page.locator(".readout")).toHaveText(/: 15Normal0\.35Advantage0\.6075/);
  await app.chart.press("End");
  await expect(page.locator(".readout")).toContainText("Advantage0.195");
  await app.chart.hover({ position: { x: 5, y: 100 } });
  await expect(page.locator(".readout")).toContainText("Advantage1.095");
  await app.button("Table").click();
  await expect(app.row("15")).toHaveText(["0.35", "0.6075", "0.0925"]);
});

test("an example and Reset replace the inputs, and a view is found as it was left", async ({ app, page }) => {
  await app.open("#/mana/breakpoints");
  await app.button("Gestalt in six tiles?").click();
  await expect(app.field("Troop level")).toHaveValue("30");
  await page.getByRole("link", { name: "Genshin Impact" }).click();
  await expect(app.field("Crit rate")).toBeVisible();
  await page.getByRole("link", { name: "Empires & Puzzles" }).click();
  await expect(app.verdict).toContainText("Changing Tides at +32%");
  await app.button("Reset").click();
  await expect(app.verdict).toContainText("At Average speed and 0%");
});
