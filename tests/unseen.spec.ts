// Nothing unseen decides an answer. `present/tests/inputs.rs` checks the pictures' inputs.

import type { Page } from "@playwright/test";
import { type App, expect, test } from "./support/fixtures.ts";
import { ownInventory, pickFile } from "./support/inventory.ts";
import { VIEWS } from "./support/views.ts";

const ER = "Energy Recharge needed";

for (const { name, link } of VIEWS) {
  test(`${name}: each fold's line follows every setting in it, and the picture has the inputs`, async ({
    app,
    page,
  }) => {
    await app.open(link);
    for (const fold of await page.locator(".controls details.fold").all()) {
      await fold.locator("> summary").click();
      await expect(fold.locator("> div")).toBeVisible();
      const line = fold.locator("> summary .settings");
      // A target's name is its heading.
      const fields = await fold.locator("input[type=text]:not([placeholder]), [type=checkbox]").all();
      // A member's whole build has too many settings for a line, which says only that some are the player's.
      if (await fold.locator(".build").count()) {
        await fold.locator(".effects [type=checkbox]:enabled").first().click();
        await expect(line).toContainText("own settings");
        await fold.locator("> summary").click();
        continue;
      }
      // Last first, since a teammate's level or constellation decides which conditions follow it.
      for (const field of fields.reverse()) {
        const before = (await line.textContent()) ?? "";
        if ((await field.getAttribute("type")) === "checkbox") await field.click();
        else await field.fill((await field.inputValue()) === "2" ? "1" : "2");
        await expect(line).not.toHaveText(before);
      }
    }
    await app.settled();
    const before = await pictureText(app);
    await app.changeSomething();
    const typed = await app.firstField.inputValue();
    const added = (await pictureText(app)).filter((line) => !before.includes(line));
    expect(added.filter((line) => line.includes(typed)).length).toBeGreaterThan(0);
    expect(before.join(" ")).not.toMatch(/not modelled|not simulated|has not tested/i);
  });
}

/** The lines that the exported picture writes. */
async function pictureText(app: App): Promise<string[]> {
  const lines = await app.page.evaluateHandle(() => {
    const [written, { fillText }] = [[] as string[], CanvasRenderingContext2D.prototype];
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      if (!this.canvas.isConnected) written.push(text);
      fillText.call(this, text, x, y);
    };
    return written;
  });
  await app.download("Download PNG");
  return lines.jsonValue();
}

async function importOwn(app: App, page: Page): Promise<void> {
  await app.open("#/genshin/inventory?v=2");
  await expect(app.verdict).toContainText("Sample inventory. Raiden Shogun, usual rotation.");
  await pickFile(page, ownInventory(300));
  await expect(app.verdict).not.toContainText("Sample");
  await app.settled();
}

test("a first import keeps a character whom the player has picked and does not own", async ({
  app,
  page,
}) => {
  await app.open("#/genshin/inventory?v=2");
  await app.pick("Choose a character", "Klee");
  await expect(app.verdict).toContainText("Sample inventory. Klee");
  await pickFile(page, ownInventory(300));
  await expect(app.verdict).not.toContainText("Sample");
  await expect(app.verdict).toContainText("Klee");
});

test("a search's settings stay with their character", async ({ app, page }) => {
  await importOwn(app, page);
  await app.pick("Choose a character", "Nahida");
  await app.settled();
  const untouched = app.link();
  await app.pick("Choose a character", "Hu Tao");
  await app.field(ER).fill("130");
  await app.pick("Change a set's conditions", "Marechaussee");
  await app.settled();
  await page.getByRole("button", { name: /^Lock: Plume/ }).click();
  await app.settled();
  const verdict = (await app.verdict.textContent()) ?? "";

  await app.pick("Choose a character", "Nahida");
  await expect.poll(() => app.link()).toBe(untouched);
  await expect
    .poll(() => page.evaluate(() => localStorage["critlab.settings.genshin/inventory.HuTao"]))
    .toBeTruthy();
  await page.reload();
  await app.pick("Choose a character", "Hu Tao");
  await expect(app.verdict).toHaveText(verdict);
  await app.button("Start this character afresh").click();
  await expect(app.field(ER)).toHaveValue("110");
});

test("the picker has the player's characters first, and another starts with nothing of theirs", async ({
  app,
  page,
}) => {
  await importOwn(app, page);
  await app.button("Choose a character").click();
  await expect(page.getByRole("dialog").getByRole("heading").first()).toHaveText("In my inventory");
  await page.keyboard.press("Escape");
  await app.pick("Choose a character", "Xiangling");
  await app.field("Level").fill("50");
  await app.pick("Choose a character", "Zhongli");
  await expect(app.field("Level")).toHaveValue("90");
  await expect(app.field("Constellation")).toHaveValue("0");
});

test("a shared search tells its reader that it was made on another inventory", async ({ app, page }) => {
  await importOwn(app, page);
  await app.button("Cost of energy").click();
  await app.settled();
  await app.share("Copy link");
  await expect(page.locator(".toast")).toContainText("not your inventory");
  const link = app.link();
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await app.open(link);
  await expect(app.verdict).toContainText("Sample inventory, not the sender's.");
  await expect(page.locator(".caveat")).toContainText("an inventory of 300 artifacts");
});

test("sample builds give way, and a look at another way loses nothing", async ({ app }) => {
  await app.open("#/genshin/builds?v=2");
  await app.button("Ayaka's goblet").click();
  const example = app.link();
  await app.button("My stats").click();
  await expect(app.verdict).toHaveText(/^Your stats: \d+ damage on average\.$/);
  await app.button("Character").click();
  await expect.poll(() => app.link()).toBe(example);

  await app.button("My stats").click();
  await app.field("DMG bonus").fill("61.6");
  await expect(app.page.getByRole("table", { name: "Stats, with effects" })).toContainText("61.6%");
  await app.button("Character").click();
  await expect(app.verdict).toContainText("Ayaka");
});

test("the sample rival in Compare follows the player's own attack", async ({ app }) => {
  await app.open("#/dnd/compare?v=2");
  await app.field("Damage").fill("1d12+5");
  await expect(app.verdict).toContainText("Take “Great Weapon Master 2014”");
  await expect(app.page.locator(".option .settings")).toContainText("2 attacks of 1d12+5");
});

test("a rule, an event or a defence that leaves nothing says why", async ({ app, page }) => {
  await app.open("#/dnd/compare?v=2&target.immune=slashing&options.0.steps.0.type=slashing");
  await expect(app.verdict).toContainText("immunity (slashing)");
  await expect(page.locator(".target .settings")).toContainText("immunity (slashing)");
  await app.pick("Rule or feat", "elven");
  await expect(page.locator(".rule")).toContainText("nothing gives this attack advantage");
  await app.pick("Rule or feat", "gwm");
  await app.pick("Rule or feat", "gwm 2024");
  await expect(page.locator(".caveat")).toContainText("the same feat in another edition");

  await app.open(
    "#/dnd/compare?v=2&target.nonmagical=immune&options.0.steps.0.type=slashing&options.0.rules.0.id=divine-smite",
  );
  await expect(page.locator(".caveat")).toContainText("immune to nonmagical weapons");
  await app.open("#/mana/battle?v=2&events.0.id=ailment&events.1.id=styx&luck=good");
  await expect(page.locator(".caveat")).toContainText("−30% replaces the stronger −34%");

  await app.open("#/mana/battle?v=2&length=2&turns=3&turns=3&turns=3&events.0.turn=9");
  await expect(page.locator(".controls .warning")).toContainText("the battle is over by that turn");
  await expect(app.field("Turns in all")).toHaveValue("3");
});

test("advice names the size of each bonus, and counts the extra one", async ({ app }) => {
  await app.open("#/mana/breakpoints?v=2&bonus=1&hero.troop=legendary&hero.level=9&hero.costume=1");
  await app.page.getByText("All ways to reach").click();
  await expect(app.row("costume +5%").filter({ hasText: "level 9" })).toHaveText("level 9 +13%");
});
