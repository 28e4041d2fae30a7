import { type App, colouredPixels, expect, test } from "./support/fixtures.ts";

const SLASH = "Burst: Musou no Hitotachi Base DMG";

async function raidenWithEmblem(app: App): Promise<void> {
  // The published figures are of Raiden alone, with no ER minimum.
  await app.open(
    "#/genshin/builds?v=2&builds.0.character=RaidenShogun&builds.0.alone=true&builds.0.min-er=100",
  );
  await app.page.getByRole("group", { name: "Effects: Raiden Shogun" }).getByRole("textbox").fill("60");
  await app.pick("Choose a weapon", "Engulfing");
  await app.pick("Add a set", "Emblem");
  await app.pick("Count one hit only", SLASH);
}

test("the Raiden comparison is built with the controls alone, and reopens from its link", async ({
  app,
  page,
}) => {
  await raidenWithEmblem(app);
  await expect(app.verdict).toContainText("61,813");
  for (const [weapon, refinement] of [
    ["The Catch", "5"],
    ["The Catch", "1"],
    ["Royal Spear", "1"],
    ["Blackcliff Pole", "1"],
  ]) {
    await app.button("Compare with a copy").click();
    await app.pick("Choose a weapon", weapon);
    await app.field("Refinement").fill(refinement);
  }
  const expected = {
    "Engulfing Lightning R1": "61,813",
    '"The Catch" R5': "53,066",
    '"The Catch" R1': "47,851",
    "Royal Spear R1": "45,904",
    "Blackcliff Pole R1": "45,559",
  };
  const check = async (): Promise<void> => {
    for (const [name, damage] of Object.entries(expected))
      await expect(app.row(name).first()).toHaveText(damage);
    await expect(app.verdict).toContainText('16.5% more than “"The Catch" R5”');
  };
  await check();
  await expect(async () => {
    const link = new URL(page.url()).hash;
    await page.goto("about:blank");
    await app.open(link);
  }).toPass();
  await check();
  expect(colouredPixels(await app.chartPixels())).toBeGreaterThan(300);
});

test("conditions are toggles and sliders, worded from their data", async ({ app, page }) => {
  await raidenWithEmblem(app);
  const emblem = page.getByRole("group", { name: "Effects: Emblem of Severed Fate" });
  await expect(emblem).toContainText("DMG bonus (burst): +25% of ER, at most 75%");
  await page.getByRole("group", { name: "Effects: Engulfing Lightning" }).getByRole("checkbox").uncheck();
  await expect(app.verdict).not.toContainText("61,813");
  await page.getByRole("group", { name: "Effects: Raiden Shogun" }).getByRole("textbox").fill("61");
  await expect(page.getByRole("alert")).toHaveText("Enter a number from 0 to 60.");
});

test("the formula opens to its sources", async ({ app, page }) => {
  await app.open("#/genshin/builds");
  await app.button("Six steps to +306%").click();
  await expect(app.verdict).toContainText("+306.2%");
  const bonus = page.locator(".factors details", { hasText: "× 1.96" });
  await bonus.locator("summary").click();
  await expect(bonus.getByRole("definition")).toHaveText(["+50%", "+46%"]);
});

test("the ranking comes from the worker, and one change can go to every build", async ({ app, page }) => {
  await app.open("#/genshin/builds");
  await app.button("Raiden's weapons").click();
  await app.button("Ranking").click();
  await expect(app.verdict).toContainText("Take “Engulfing Lightning R1” with ER / ATK% / Crit Rate");
  expect(page.workers()).toHaveLength(1);
  await page.getByRole("checkbox", { name: "Change all builds together" }).check();
  await app.field("Energy Recharge needed").fill("1000");
  await expect(app.verdict).toContainText("No choice of main stats meets the ER minimum");
});

test("impossible levels, refinements and rolls get a message at their field", async ({ app, page }) => {
  await raidenWithEmblem(app);
  await page.getByRole("combobox", { name: "Substats" }).selectOption("Rolls that I set");
  await app.field("EM").fill("30");
  for (const [field, text, message] of [
    ["Level", "101", "from 1 to 100"],
    ["Refinement", "6", "from 1 to 5"],
    ["ATK", "25", "from 0 to 24"],
    ["DEF", "16", "at most 45 rolls"],
  ]) {
    await app.field(field).fill(text);
    await expect(app.field(field)).toHaveAccessibleDescription(new RegExp(message));
  }
});

test("what is not modelled is said beside the result", async ({ app, page }) => {
  await app.open("#/genshin/builds?builds.0.character=Diluc&builds.0.weapon.key=PrototypeArchaic");
  await expect(page.locator(".caveat")).toContainText("Diluc: this older link counts no passives");
  await expect(page.locator(".notes")).toContainText("an extra hit (Prototype Archaic)");
});

test("game data is fetched only when a view needs it, and a failure can be retried", async ({
  app,
  page,
}) => {
  let requests = 0;
  await page.route("**/genshin.json", (route) =>
    ++requests === 1 ? route.fulfill({ body: "" }) : route.continue(),
  );
  await app.open("#/genshin/crit");
  expect(requests).toBe(0);
  await page.getByRole("link", { name: "Builds", exact: true }).click();
  await expect(page.getByRole("alert")).toContainText("genshin.json arrived damaged");
  await app.button("Try again").click();
  await expect(app.verdict).toContainText("on average");
});

test("a picked weapon comes as players have it, and the same one stays as it is", async ({ app }) => {
  await app.open("#/genshin/builds?v=2&builds.0.character=Xiangling");
  await app.pick("Choose a weapon", "Dragon's Bane");
  await expect(app.field("Refinement")).toHaveValue("5");
  await app.field("Refinement").fill("3");
  await app.pick("Choose a weapon", "Dragon's Bane");
  await expect(app.field("Refinement")).toHaveValue("3");
  await app.pick("Choose a weapon", "Engulfing");
  await expect(app.field("Refinement")).toHaveValue("1");
});

test("weapons that are compared in different parties get a caveat", async ({ app, page }) => {
  await app.open("#/genshin/builds?v=2&builds.0.character=Xiangling");
  await app.pick("Choose a weapon", "The Catch");
  await app.button("Compare with a copy").click();
  await app.pick("Choose a weapon", "Dragon's Bane");
  await expect(page.locator("main")).not.toContainText("different parties");
  await app.button("Remove: Bennett").click();
  await expect(page.locator(".caveat")).toContainText("different parties");
});
