import { PNG } from "pngjs";
import { App, colouredPixels, expect, test } from "./support/fixtures.ts";
import { ownInventory, pickFile } from "./support/inventory.ts";

const TEAM = "#/genshin/team";

/** With a team of Genshin Optimizer's, of four characters who wear artifacts. */
function inventoryWithTeam(): { file: string; keys: string[] } {
  const good = JSON.parse(ownInventory(300));
  const wearers = good.artifacts.map((piece: { location: string }) => piece.location).filter(Boolean);
  const keys = [...new Set<string>(wearers)].slice(0, 4);
  const teamchars = keys.map((key) => ({ id: `teamchar_${key}`, key }));
  const teams = [{ name: "<b>Mine</b>", loadoutData: teamchars.map(({ id }) => ({ teamCharId: id })) }];
  return { file: JSON.stringify({ ...good, teams, teamchars }), keys };
}

const digits = (text: string): number => Number(text.match(/[\d,.]+/)?.[0].replaceAll(",", ""));

test("an imported team's ER leads to a card that a visitor can open", async ({ app, page, browser }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(TEAM);
  await page.locator("summary", { hasText: "My inventory" }).click();
  await pickFile(page, inventoryWithTeam().file);
  await expect(page.getByText("own artifacts")).toHaveCount(4);
  await app.pick("Start from a team", "Raiden National");
  await app.pick("Start from a team", "<b>Mine</b>");
  await expect(page.getByText("own artifacts")).toHaveCount(4);

  const first = page.getByRole("table").first().getByRole("row").nth(1);
  const [name, [damage, needed]] = [
    await first.getByRole("rowheader").innerText(),
    (await first.getByRole("cell").allInnerTexts()).map(digits),
  ];
  await app.button("Energy").click();
  await expect(app.row("ER needed").first()).toHaveText(`${needed}%`);
  await page.getByRole("link", { name: `Search my artifacts: ${name}` }).click();
  await expect(app.verdict).toContainText(name);
  await app.settled();
  expect(Math.abs(Number(await app.field("Energy Recharge needed").inputValue()) - needed)).toBeLessThan(
    0.61,
  );
  await page.getByRole("button", { name: "Table" }).first().click();
  expect(
    digits(
      await page
        .locator(".summary")
        .getByRole("row", { name: /Now worn/ })
        .getByRole("cell")
        .last()
        .innerText(),
    ),
  ).toBeCloseTo(damage, -0.3);

  const best = page.locator(".outfit").first();
  await expect(best.getByRole("list", { name: "What to put on" })).toBeVisible();
  const shown = async (of: App): Promise<string[]> => [
    await of.page.locator(".outfit-head > b").nth(1).innerText(),
    ...(await of.page.locator(".pieces > li > :is(span, b, ul)").allInnerTexts()),
  ];
  const card = await shown(app);
  expect(card).toHaveLength(1 + 5 * 3);
  expect(colouredPixels(PNG.sync.read(await app.download("PNG")))).toBeGreaterThan(10_000);
  await app.share("Copy link");
  await expect(page.locator(".toast")).toContainText("holds the pieces");
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText())).hash;

  const visitor = new App(await browser.newPage({ locale: "en-US" }), app.url);
  await visitor.open(link);
  await expect(visitor.verdict).toContainText("The build from the link");
  expect(await shown(visitor)).toEqual(card);
  await visitor.button("Search my artifacts instead").click();
  await expect(visitor.verdict).toContainText("Sample inventory");
  await visitor.page.close();
});

test("a member opens in Builds with the same damage", async ({ app, page }) => {
  await app.open(TEAM);
  const damage = (await app.row("Xiangling").first().innerText()).split(/\s/)[0];
  await page.getByRole("link", { name: "Open in Builds: Xiangling" }).click();
  await expect(app.verdict).toContainText(damage);
  await expect(page.locator(".controls").getByText("This build comes from a team")).toBeVisible();
});

test("a search offers the ER that Team counts for its party", async ({ app, page }) => {
  await app.open("#/genshin/inventory?v=2");
  const take = page.locator(".party-er button");
  await expect(take).toBeVisible();
  await app.pick("Choose a character", "Xiangling");
  await expect(app.verdict).toContainText("Xiangling");
  const offered = (await take.innerText()).match(/[\d.]+/)?.[0] ?? "";
  await take.click();
  await expect(app.field("Energy Recharge needed")).toHaveValue(offered);
  await expect(take).toHaveCount(0);
  await page.getByRole("link", { name: "See the count" }).click();
  await expect(app.verdict).toContainText("Energy Recharge needed");
  const needed = Number.parseFloat(await app.row("ER needed").first().innerText());
  expect(Math.abs(needed - Number(offered))).toBeLessThan(1);
});

test("a search from Team or Builds keeps the limits that the player has set for that character", async ({
  app,
  page,
}) => {
  const spare = page.getByRole("checkbox", { name: "Take nothing from other characters" });
  await app.open("#/genshin/inventory?v=2");
  await app.pick("Choose a character", "Xiangling");
  await spare.check();
  await app.open(TEAM);
  await page.getByRole("link", { name: "Search my artifacts: Xiangling" }).click();
  await expect(page.locator(".controls").getByText("This build comes from a team")).toBeVisible();
  await expect(spare).toBeChecked();
  await app.open("#/genshin/builds?v=2&builds.0.character=Xiangling&builds.0.level=70");
  await page.locator(".controls a[href*=inventory]").click();
  await expect(spare).toBeChecked();
  await expect(app.field("Level").first()).toHaveValue("70");
});

test("a copy with another constellation is compared with the team", async ({ app, page }) => {
  await app.open(TEAM);
  await app.button("Compare with a copy").click();
  await expect(app.verdict).toContainText("Take either");
  await page
    .getByRole("group", { name: "Raiden Shogun", exact: true })
    .getByLabel("Constellation")
    .selectOption("C2");
  await expect(app.verdict).toContainText(/Take “Raiden Shogun C2”.* more than “Raiden Shogun C0”/);
});

test("more casts of a teammate's skill lower the ER needed", async ({ app, page }) => {
  await app.open(`${TEAM}?tab=energy`);
  const needed = async (): Promise<number> => digits(await app.row("ER needed").nth(1).innerText());
  const before = await needed();
  await page.getByRole("group", { name: "Bennett", exact: true }).getByText("Field time and energy").click();
  await app.field("Skill casts").fill("4");
  await expect.poll(needed).toBeLessThan(before - 10);
});

test("a next step opens beside the team with the same gain", async ({ app, page }) => {
  await app.open(`${TEAM}?tab=next`);
  const gain = (await app.verdict.innerText()).match(/\+([\d.]+%)/)?.[1];
  await page.getByText("Compare a step with the team").click();
  await page.locator(".next-steps").getByRole("link").first().click();
  await expect(app.verdict).toContainText(`${gain} more than`);
});

test("a member who is newer than the data is named, and the rest count", async ({ app, page }) => {
  await app.open(`${TEAM}?members.0.build.character=Newcomer&members.1.build.character=Xiangling`);
  await expect(app.verdict).toContainText("Xiangling deals 100%");
  await expect(page.locator(".caveat")).toContainText("no “Newcomer”");
  await expect(page.locator(".notes")).toContainText("Xiangling has no weapon");
});
