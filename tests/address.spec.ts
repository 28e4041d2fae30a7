import { expect, test } from "./support/fixtures.ts";

test("a write of the address that had to wait does not undo a navigation", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#/mana/battle");
  await page.clock.pauseAt(Date.now() + 60_000);
  for (let bonus = 1; bonus <= 30; bonus++) await app.field("Extra mana bonus").fill(String(bonus));
  expect(page.url()).not.toContain("bonus=30");

  // The browser changes the address first and tells the page later, and a timer can fall in between.
  await page.evaluate(() => history.pushState(null, "", "#/mana/breakpoints"));
  await page.clock.runFor(10_000);
  expect(page.url()).toContain("#/mana/breakpoints");
});
