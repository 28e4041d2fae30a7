import { expect, test } from "./support/fixtures.ts";
import { VIEWS } from "./support/views.ts";

const LONGEST_VERDICT = 190;

for (const locale of ["en-US", "ru-RU"]) {
  test.describe(locale, () => {
    test.use({ locale });

    for (const { name, link } of VIEWS) {
      test(`${name}: verdicts are short sentences, and long fractions wait in the fold`, async ({
        app,
        page,
      }) => {
        await app.open(link);
        await app.forEachExample(async () => {
          const verdict = (await app.verdict.textContent()) ?? "";
          expect(verdict).toMatch(/^[^a-zа-я].*\.$/);
          expect(verdict.length, verdict).toBeLessThanOrEqual(LONGEST_VERDICT);
          expect(await page.locator("main").innerText()).not.toMatch(/\d{5}\/\d{5}|[{}]|\s[,.]\s/);
        });
      });
    }
  });
}

test("Compare says what to take, and against what", async ({ app }) => {
  await app.open("#/dnd/compare?v=2");
  await expect(app.verdict).toHaveText(
    "Take “Great Weapon Master 2014”: 17.5 damage a turn against AC 15, 16.7% more than “2 attacks of 2d6+4”.",
  );
  await app.button("Kill by round").click();
  await expect(app.verdict).toContainText("chance to take off 45 hit points within 5 rounds");
  await app.open(
    "#/dnd/compare?v=2&target.saves.dex=2&options.0.steps.0.kind=save&options.0.steps.0.dice=8d6",
  );
  await expect(app.verdict).toContainText("against a save of Dex +2");
  await expect(app.chart).not.toHaveAccessibleName(/Armour/);
});

test("a rule is found by what players call it, and is one row with help on demand", async ({ app, page }) => {
  await app.open("#/dnd/compare?v=2&options.0.steps.0.dice=1d8");
  await app.pick("Rule or feat", "gwm");
  await app.pick("Rule or feat", "bonus attack");
  await expect(page.locator(".rule b")).toHaveText([
    "Great Weapon Master 2014: −5/+10",
    "Bonus action attack",
  ]);
  expect((await page.locator(".rule").last().boundingBox())?.height).toBeLessThan(40);
  await app.button("What it does: Bonus action attack").click();
  await expect(page.locator(".rule").last()).toContainText("off-hand attack");
});

test("the first screen of Curves says what z and the coefficient are", async ({ app, page }) => {
  await app.open();
  await expect(page.getByText(/z is the lowest d20 roll that hits, and the coefficient is/)).toBeInViewport({
    ratio: 1,
  });
});
