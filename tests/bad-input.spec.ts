import { colouredPixels, expect, test } from "./support/fixtures.ts";

test("a field takes numbers as people type them, and is not rewritten meanwhile", async ({ app }) => {
  await app.open("#/mana/breakpoints");
  const field = app.field("Extra mana bonus");
  for (const [typed, tiles] of Object.entries({ "11,2": 9, "25%": 8, "+5": 10, " 43 % ": 7, "−24": 14 })) {
    await field.clear();
    await field.pressSequentially(typed);
    await expect(field).toHaveValue(typed);
    await expect(app.verdict).toContainText(`needs ${tiles} tiles`);
  }
});

test("unreadable text gets a message, and the last result stays, dimmed", async ({ app, page }) => {
  await app.open("#/mana/breakpoints?bonus=12");
  const field = app.field("Extra mana bonus");
  await field.fill("lots");
  await field.blur();
  await expect(field).toHaveValue("lots");
  await expect(field).toHaveAccessibleDescription("This is not a number.");
  await expect(app.verdict).toContainText("needs 9 tiles");
  await expect(app.verdict).toHaveCSS("opacity", "0.4");
  await app.slider("Extra mana bonus").fill("25");
  await expect(field).toHaveValue("25");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(app.verdict).toHaveCSS("opacity", "1");
});

test("a dice error points at its place and offers the fix", async ({ app, page }) => {
  await app.open();
  await app.field("Damage dice").fill("2d6)+1");
  await expect(page.locator(".place mark")).toHaveText(")");
  await app.button("Use 2d6+1").click();
  await expect(app.field("Damage dice")).toHaveValue("2d6+1");
  await expect(page).toHaveURL(/dice=2d6%2B1/);
});

test("a damaged link opens what it can and names the rest", async ({ app, page }) => {
  await app.open("#/dnd/curves?ac=abc&hit=9&dice=2d0&<b>x</b>=1");
  await expect(app.field("Attack bonus")).toHaveValue("9");
  const named = [/^ac = “abc”/, /^<b>x<\/b> = “1”/, /^dice = “2d0”/];
  await expect(page.locator(".notice li")).toHaveText(named);
  await app.open("#/chess/openings");
  await expect(page.getByRole("alert")).toContainText("There is no view “/chess/openings”");
});

for (const link of [
  "#/dnd/curves?dice=5",
  "#/dnd/curves?dice=0&ac=99&hit=-99",
  "#/dnd/curves?dice=1d4&mod=-9999",
  "#/dnd/dice?e=7&chart=at-most",
  "#/dnd/dice?e=1d6*1000000&e=-5",
  "#/dnd/compare?options.0=&chart=distribution",
  "#/dnd/compare?target.immune=slashing&target.ac=99",
  "#/genshin/crit?resource=0",
  "#/genshin/crit?rate=300&damage=3000",
  "#/mana/breakpoints?bonus=-100",
  "#/mana/breakpoints?bonus=-99.999999999999999999",
  "#/mana/breakpoints?bonus=1000",
]) {
  test(`the chart is not blank for ${link}`, async ({ app, page }) => {
    await app.open(link);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(page.locator("main")).not.toContainText(/NaN|inf\b/);
    expect(colouredPixels(await app.chartPixels())).toBeGreaterThan(200);
  });
}
