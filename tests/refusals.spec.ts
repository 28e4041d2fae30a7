// Input is read as meant, or not at all.

import { expect, test } from "./support/fixtures.ts";
import { VIEWS } from "./support/views.ts";

for (const { name, link } of VIEWS) {
  test(`${name}: a refused text leaves no prefix, and nothing is shared or saved meanwhile`, async ({
    app,
    page,
  }) => {
    await app.open(link);
    await app.settled();
    const [before, verdict] = [app.link(), (await app.verdict.textContent()) ?? ""];
    await app.firstField.selectText();
    await page.keyboard.type("61?");
    await expect(app.firstField).toHaveAttribute("aria-invalid", "true");
    await expect.poll(() => app.link()).toBe(before);
    await app.settled();
    await expect(app.verdict).toHaveText(verdict);

    let downloads = 0;
    page.on("download", () => downloads++);
    await page.evaluate(() => navigator.clipboard.writeText("untouched"));
    for (const item of ["Copy link", "Copy as text", "Copy image", "Download PNG", "Download CSV"]) {
      await app.share(item);
      await expect(page.locator(".toast")).toContainText("First mend");
    }
    await app.button("Saved scenarios").click();
    await expect(page.getByRole("dialog").getByRole("button", { name: "Save" })).toBeDisabled();
    await page.keyboard.press("Escape");
    expect([downloads, await page.evaluate(() => navigator.clipboard.readText())]).toEqual([0, "untouched"]);

    await expect(app.firstField).toHaveValue("61?");
    await app.button("Discard the text").click();
    await expect(app.firstField).toHaveAttribute("aria-invalid", "false");
    await expect(app.button("Undo")).toBeDisabled();
  });
}

test("a field says how it read a comma that could be either", async ({ app, page }) => {
  await app.open("#/genshin/builds?v=2&builds.0.typed=true");
  for (const [field, typed, reading, value] of [
    ["ATK", "2,143", "Read as 2143: the comma marks thousands.", "atk=2143"],
    ["Crit Rate", "61,625", "Read as 61.625, not as thousands.", "crit-rate=61.625"],
    ["HP", "35.000", "Read as 35, not as thousands.", "hp=35&"],
  ]) {
    await app.field(field).fill(typed);
    await expect(app.field(field)).toHaveAccessibleDescription(reading);
    await expect.poll(() => page.url()).toContain(value);
  }
  await app.field("ATK").fill("2.143");
  await app.button("Переключить на русский").click();
  await expect(app.firstField).toHaveValue("2,1430");
});

test("refused text stays with its item as items are added, moved and closed", async ({ app }) => {
  await app.open("#/dnd/dice?v=2&e=1d4&e=1d6");
  await app.field("Roll 2").fill("two dice");
  await app.button("Add a roll").click();
  await app.button("Remove: Roll 1").click();
  await expect(app.field("Roll 1")).toHaveValue("two dice");
  await expect(app.field("Roll 2")).toHaveValue("1d6");

  await app.open("#/dnd/compare?v=2&options.0.steps.0.dice=1d4&options.0.steps.1.dice=1d6");
  await app.field("Damage").last().fill("a sword");
  await app.button("Move this step up").last().click();
  await app.button("New option").click();
  await app.page.locator(".option-name").first().click();
  await expect(app.field("Damage").first()).toHaveValue("a sword");
  await expect(app.field("Damage").last()).toHaveValue("1d4");
});

test("an ailment is typed as the log writes it, and a message moves no field", async ({ app }) => {
  await app.open("#/mana/battle?v=2&events.0.id=ailment");
  const size = app.field("By, %");
  await size.fill("-54");
  await expect.poll(() => app.link()).toContain("events.0.value=54");
  const place = await size.boundingBox();
  await size.fill("lots");
  await expect(size).toHaveAccessibleDescription("This is not a number.");
  expect(await size.boundingBox()).toEqual(place);
});

test("a UID can be typed key by key", async ({ app, page }) => {
  await app.open("#/genshin/inventory");
  await app.field("Or paste it, or a UID").pressSequentially("1812345678");
  await expect(page.getByRole("link", { name: "https://enka.network/api/uid/1812345678" })).toBeVisible();
});
