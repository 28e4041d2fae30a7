import { expect, test } from "./support/fixtures.ts";

test("a paladin is charted against a rogue, and a level opens as its fights", async ({ app, page }) => {
  await app.open("#/dnd/levels?v=2&builds.0.class=wizard&builds.0.edition=2014");
  await app.choose("Class", "Paladin (Devotion)");
  await app.button("Duplicate and change").click();
  await app.choose("Class", "Rogue (Thief)");
  await app.field("Level").fill("11");
  await expect(app.verdict).toContainText(/At level 11, “Paladin” deals 33.72 a round, .* more than “Rogue”/);
  await expect(page.locator(".legend li")).toContainText(["Paladin", "Rogue", "Warlock baseline"]);

  await page.getByText("The day at level 11").click();
  const fight = page.getByRole("link", { name: /^Paladin. Fight 1/ });
  const mean = (await fight.innerText()).split(": ")[1];
  await fight.click();
  await expect(app.verdict).toContainText(
    `“Paladin, level 11, fight 1 of 4” deals ${mean} damage within 4 rounds`,
  );
  await expect(app.field("Level 3")).toHaveValue("1");
});

test("+2 Strength or Great Weapon Master at level 8 takes a few actions", async ({ app, page }) => {
  await app.open();
  await page.getByRole("link", { name: "Levels", exact: true }).click();
  await page
    .getByRole("group", { name: "Build 2" })
    .getByRole("button", { name: "Remove this build" })
    .click();
  await app.button("Duplicate and change").click();
  await app.choose("Level 8", "Great Weapon Master");
  await expect(app.verdict).toContainText(
    /At level 8, “Paladin, Great Weapon Master at 8” deals .* more than “Paladin”/,
  );
});

test("the smite fight is built with the controls alone", async ({ app, page }) => {
  await app.open("#/dnd/fight?v=2&rounds=1&options.0.name=");
  await app.field("Rounds").fill("4");
  await app.button("Attack").click();
  await app.pick("Weapon or spell", "Greatsword");
  await app.field("How many").fill("2");
  await app.pick("Rule for the whole turn", "Divine Smite");
  await app.button("Duplicate and change").click();
  await app.choose("When to spend", "At once");
  await expect(app.verdict).toContainText("“best play”: 85.85 damage within 4 rounds, 2% more");
  await expect(page.locator(".notes")).toContainText(/Divine Smite: .*only on a crit/);
});

test("a monster's Multiattack is set against the player", async ({ app }) => {
  await app.open("#/dnd/fight");
  await app.button("I am attacked").click();
  await app.pick("Pick a monster's attacks", "Owlbear");
  await app.field("Your AC").fill("17");
  // Three rounds of 1d10+5 and 2d8+5 at +7.
  await expect(app.verdict).toContainText("“Owlbear (2014)” deals you 42.6 damage");
  await app.button("I attack").click();
  await expect(app.verdict).toContainText("85.85 damage");
});

test("a higher slot casts the spell at its level", async ({ app }) => {
  await app.open("#/dnd/fight?v=2&rounds=2&options.0.steps.0.dice=1");
  await app.pick("Weapon or spell", "Fireball");
  await expect(app.verdict).toContainText(/deals 23.7\d damage/);
  await app.field("Level 4").fill("1");
  // 8d6 and 9d6, halved and rounded down three times in ten.
  await expect(app.verdict).toContainText(/deals 50.4\d damage/);
});

test("the builds of Levels meet in one fight, under their names", async ({ app, page }) => {
  await app.open("#/dnd/levels");
  await page.getByRole("link", { name: "Try these builds in one fight" }).click();
  await expect(page).toHaveURL(/dnd\/fight/);
  await expect(page.locator(".legend li")).toHaveText(["Paladin", "Rogue"]);
});

test("a long plan is a grid of the moment by what is left", async ({ app, page }) => {
  await app.open("#/dnd/fight");
  await app.button("Precision Attack").first().click();
  await page.getByText("when to use Precision Attack").first().click();
  await expect(page.getByRole("columnheader", { name: /or more left/ })).toBeVisible();
  // On the last attack a die is worth nothing unspent, and a d8 can mend any miss by up to 8.
  await expect(app.row("After that").last()).toHaveText(/on a miss by [78] or less|on any miss/);
});
