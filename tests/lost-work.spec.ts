// Whatever replaces or removes work can be undone.

import { App, expect, test } from "./support/fixtures.ts";
import { ownInventory, pickFile } from "./support/inventory.ts";
import { VIEWS } from "./support/views.ts";

for (const { name, link } of VIEWS) {
  test(`${name}: an example and Reset are undone, Back keeps Redo, and what is open stays open`, async ({
    app,
    page,
  }) => {
    await app.open(link);
    const opened = app.link();
    const leaveAndReturn = async (): Promise<void> => {
      const game = page.locator(`.games a[href^="#/${link.split("/")[1]}/"]`);
      await page.locator(".games a:not([aria-current])").first().click();
      await expect(game).not.toHaveAttribute("aria-current");
      await game.click();
      await expect(game).toHaveAttribute("aria-current");
    };
    await leaveAndReturn();
    expect(app.link()).toBe(opened);

    await app.changeSomething();
    const own = app.link();
    await page.locator(".examples button").last().click();
    const example = app.link();
    await app.button("Reset").click();
    const reset = app.link();
    for (const [action, expected] of [
      [() => app.button("Undo").click(), example],
      [() => app.button("Undo").click(), own],
      [() => page.goBack(), example],
      [() => app.button("Redo").click(), reset],
    ] as const) {
      await action();
      await expect.poll(() => app.link()).toBe(expected);
    }
  });

  test(`${name}: a change in an older tab does not erase a newer one's`, async ({ app, context }) => {
    await app.open(link);
    const newer = new App(await context.newPage(), app.url);
    await newer.open(link);
    await newer.changeSomething();
    const work = newer.link();
    await newer.page.close();
    await app.firstField.fill({ inventory: "280", levels: "14" }[name] ?? "24");
    await expect(app.page.locator(".notice")).toContainText("also changed in another tab");
    await app.button("Undo").click();
    await expect.poll(() => app.link()).toBe(work);
    await app.button("Saved scenarios").click();
    await expect(app.shelf.getByRole("link", { name: "From another tab" })).toHaveAttribute("href", work);
  });
}

test("an import shows what it replaces, can keep the characters, and is undone", async ({ app, page }) => {
  const counts = page.locator(".import .sum");
  await app.open("#/genshin/inventory");
  await pickFile(page, ownInventory(300));
  await expect(counts).toHaveText("300 artifacts, 13 weapons, 6 characters");
  const { format, artifacts } = JSON.parse(ownInventory(200));
  for (const [choice, after] of Object.entries({
    "Replace everything": "200 artifacts, 0 weapons, 0 characters",
    "Update artifacts only": "200 artifacts, 13 weapons, 6 characters",
  })) {
    await pickFile(page, JSON.stringify({ format, artifacts }));
    await expect(app.row("Characters")).toHaveText(["6", "0"]);
    await app.button(choice).click();
    await expect(counts).toHaveText(after);
    await app.button("Undo").click();
    await expect(counts).toHaveText("300 artifacts, 13 weapons, 6 characters");
  }
  await app.button("Redo").click();
  await app.button("Remove").click();
  await expect(counts).toContainText("Sample");
  await app.button("Undo").click();
  await page.reload();
  await expect(counts).toHaveText("200 artifacts, 13 weapons, 6 characters");
});

test("a saved scenario has a date, and is renamed, overwritten and brought back", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Reflect.set(window, "wasAskedToKeep", true) && false;
  });
  await app.open("#/dnd/curves?v=2&ac=12");
  await app.button("Saved scenarios").click();
  await app.field("Name for this scenario").fill("Goblin");
  await app.button("Save").dblclick();
  await expect(app.shelf).toHaveText([new RegExp(`^Goblin D&D · Curves · .*${new Date().getFullYear()}`)]);
  expect(await page.evaluate(() => Reflect.get(window, "wasAskedToKeep"))).toBe(true);
  await expect(page.getByRole("dialog")).toContainText("may erase stored work");
  await app.button("Rename: Goblin").click();
  await page.keyboard.type("Orc\n");
  await page.keyboard.press("Escape");

  await app.changeSomething();
  await app.button("Saved scenarios").click();
  await app.field("Name for this scenario").fill("Orc");
  await app.button("Overwrite").click();
  await expect(app.shelf.getByRole("link")).toHaveAttribute("href", /ac=23/);
  await app.button("Undo that").click();
  await expect(app.shelf.getByRole("link")).toHaveAttribute("href", /ac=12/);
  await app.button("Remove: Orc").click();
  await app.button("Undo that").click();
  await expect(app.shelf).toHaveText([/^Orc/]);
});

test("a file of saved scenarios says how many of all were added", async ({ app, page }) => {
  const scenarios = [{ name: "A", link: "#/dnd/dice" }, { name: "B" }, { name: "C", link: "#/mana" }];
  const buffer = Buffer.from(JSON.stringify({ format: "critlab-saved", version: 1, scenarios }));
  await app.open();
  await app.button("Saved scenarios").click();
  await page.getByLabel("Import").setInputFiles({ name: "saved.json", mimeType: "application/json", buffer });
  await expect(page.getByRole("dialog")).toContainText("Added: 2 of 3. Could not be read: 1.");
});

test("an example keeps the team, and a monster the target's condition", async ({ app }) => {
  await app.open("#/mana/breakpoints?v=2&team.0.name=Anna");
  await app.button("Alucard").click();
  await app.page.getByRole("link", { name: "Open it in the Team view" }).click();
  await app.page.locator(".hero-name").click();
  await expect(app.field("Name")).toHaveValue("Anna");
  await app.open("#/dnd/compare?v=2&target.traits=paralysed");
  await app.pick("Pick a monster", "werewolf");
  await expect(app.page.locator(".target .settings")).toContainText("paralysed");
});

test("a double click removes one item, and the keyboard keeps its place", async ({ app, page }) => {
  await app.open("#/dnd/dice?v=2&e=1d4&e=1d6&e=1d8");
  await app.button("Remove: Roll 1").dblclick();
  await expect(page.locator(".dice input")).toHaveCount(2);
  await app.button("Remove: Roll 2").press("Enter");
  await expect(app.field("Roll 1")).toBeFocused();
});
