import { type App, expect, test } from "./support/fixtures.ts";
import { ownInventory, pickFile } from "./support/inventory.ts";

const BUILDS = "#/genshin/builds?v=2";

async function sourcesOfTheFormula(app: App): Promise<string> {
  await app.button("Formula").click();
  await app.settled();
  for (const factor of await app.page.locator(".factors summary").all()) await factor.click();
  return app.page.locator(".factors").innerText();
}

test("a new visitor's Builds opens on a real character", async ({ app, page }) => {
  await app.open("#/genshin/crit?v=2");
  await page.getByRole("link", { name: "Builds", exact: true }).click();
  await expect(app.verdict).toContainText("Mavuika. Take “A Thousand Blazing Suns R1”");
});

test("Mavuika gets each buff of Citlali, Xilonen and Bennett", async ({ app, page }) => {
  await app.open(`${BUILDS}&builds.0.character=Diluc`);
  await app.pick("Choose a character", "Mavuika");
  await expect(page.getByRole("group", { name: "Obsidian Codex (4)" })).toBeVisible();
  const teammates = ["Citlali", "Xilonen", "Bennett"];
  for (const name of teammates) await app.button(`Remove: ${name}`).click();
  await expect(page.getByRole("group", { name: "Party" })).toContainText("Alone");
  expect(await sourcesOfTheFormula(app)).not.toMatch(/Citlali|Xilonen|Bennett/);
  await app.button("Compare").click();
  for (const name of teammates) await app.pick("Add a teammate", name);
  const sources = await sourcesOfTheFormula(app);
  expect(sources).toMatch(/Citlali \(first passive[^\n]*RES reduction\s+\+20%/);
  expect(sources).toMatch(/Xilonen[^\n]*RES reduction\s+\+33%/);
  expect(sources).toMatch(/Bennett \([^\n]*from base ATK\): ATK\s+\+\d{3}/);
  expect(sources).toMatch(/Pyro resonance: ATK\s+\+25%/);
});

test("the picker shows and filters by element, weapon and rarity", async ({ app, page }) => {
  await app.open(BUILDS);
  await app.button("Choose a character").click();
  for (const tag of ["Pyro", "Geo", "Polearm", "5★"]) await app.button(tag).click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText(["Zhongli Geo · Polearm · 5★"]);
});

test("a ranked row says what it assumed, and changes it there", async ({ app, page }) => {
  await app.open(`${BUILDS}&tab=ranking&weapons=all&builds.0.character=RaidenShogun`);
  const elegy = page.locator(".ranked > li", { hasText: "Lumidouce Elegy" });
  await expect(elegy).toContainText("Off:");
  const before = await elegy.locator("b").last().innerText();
  await elegy.getByRole("button").first().click();
  await elegy.getByRole("textbox").fill("2");
  await expect(elegy.locator("b").last()).not.toHaveText(before);
  await elegy.getByRole("button", { name: "Put this in my build" }).click();
  await expect(app.button("Choose a weapon")).toHaveText("Lumidouce Elegy");
});

test("the stat screen leaves out conditions and the party", async ({ app, page }) => {
  const bare = "sands=none&goblet=none&circlet=none&substats=none".replaceAll(/(^|&)/g, "$1builds.0.");
  await app.open(`${BUILDS}&builds.0.character=HuTao&${bare}`);
  await page.getByText("The stat screen").click();
  // 15,552 of her own and the flower's 4780; 106 and the generic weapon's 510, with the plume's 311.
  await expect(app.row("HP")).toHaveText("20,332");
  await expect(app.row("ATK")).toHaveText("927");
});

test("a link of version 1 keeps its answer, and offers the full kit", async ({ app, page }) => {
  await app.open("#/genshin/builds?builds.0.character=Nefer");
  await expect(page.locator(".caveat")).toContainText("older link");
  await expect(app.row("Nefer C0 · Generic weapon").last()).toContainText("Dendro");
  await app.button("Use the full kit").click();
  await expect(page.locator(".caveat")).toHaveCount(0);
  await expect(app.button("Replace Lauma")).toBeVisible();
  await expect(app.row("Nefer C0 · Generic weapon").last()).toContainText("EM / EM");
});

test("one character twice gets a message at the field", async ({ app, page }) => {
  await page.goto(`${app.url}${BUILDS}&builds.0.character=Yelan&builds.0.party.0.character=Yelan`);
  const teammate = page.getByRole("group", { name: "Yelan", exact: true });
  await expect(teammate.getByRole("alert")).toContainText("Yelan is in the party already");
  await app.pick("Replace Yelan", "Xingqiu");
  await expect(app.verdict).toContainText("damage on average");
});

test("a constellation that is left out is named, not called level", async ({ app }) => {
  await app.open(`${BUILDS}&builds.0.character=Xingqiu&builds.1.character=Xingqiu&builds.1.constellation=1`);
  await expect(app.verdict).toContainText("cannot tell C1 from C0, since they leave out C1: survival");
});

test("teammates are the player's own, follow a new import, and are named if not owned", async ({
  app,
  page,
}) => {
  const withXiangling = (constellation: number): string => {
    const file = JSON.parse(ownInventory(300));
    file.characters.find(({ key }: { key: string }) => key === "Xiangling").constellation = constellation;
    return JSON.stringify(file);
  };
  const xiangling = page.getByRole("group", { name: "Xiangling", exact: true });
  await app.open("#/genshin/inventory?v=2");
  await pickFile(page, withXiangling(2));
  await expect(app.verdict).not.toContainText("Sample");
  await app.pick("Choose a character", "Raiden");
  await expect(xiangling).toContainText("C2");
  await expect(page.locator("main")).toContainText("counted with standard builds: Xingqiu, Bennett");
  await app.button("Remove: Bennett").click();
  await pickFile(page, withXiangling(4));
  await app.button("Replace everything").click();
  await expect(xiangling).toContainText("C4");
  await expect(app.button("Replace Bennett")).toHaveCount(0);
});
