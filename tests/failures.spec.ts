// A file or a worker that lets the page down gives its true cause and a retry.

import type { Page, Route } from "@playwright/test";
import { App, test as base, expect } from "./support/fixtures.ts";

/** The browser logs each failed request, so only uncaught errors count here. */
const test = base.extend({
  app: async ({ page, site }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    await use(new App(page, site.url));
    expect(errors, "uncaught errors").toEqual([]);
  },
});

type Answer = (route: Route) => Promise<void>;

const unavailable: Answer = (route) => route.fulfill({ status: 503, body: "" });

const FAILURES: Record<string, Answer> = {
  "error 503": unavailable,
  "connection failed": (route) => route.abort(),
  "sent a web page": (route) =>
    route.fulfill({ contentType: "text/html", body: "<!doctype html><h1>Sign in" }),
  "arrived damaged": async (route) => {
    const response = await route.fetch();
    const body = await response.body();
    await route.fulfill({
      contentType: response.headers()["content-type"],
      body: body.subarray(0, body.length / 2),
    });
  },
};

/** Returns the function that mends the file. */
async function spoil(page: Page, file: string, answer: Answer): Promise<() => Promise<void>> {
  await page.context().route(({ pathname }) => pathname.endsWith(`/${file}`), answer);
  return () => page.context().unrouteAll({ behavior: "ignoreErrors" });
}

const FILES = {
  "mana.wasm": "#/mana",
  "mana.js": "#/mana",
  "mana.en.ftl": "#/mana",
  "genshin.json": "#/genshin/builds",
  "sample-inventory.json": "#/genshin/inventory",
};

for (const [file, link] of Object.entries(FILES)) {
  test(`${file}: each failure is named, and a retry gets past it`, async ({ app, page }) => {
    for (const [cause, answer] of Object.entries(FAILURES)) {
      const mend = await spoil(page, file, answer);
      await page.goto("about:blank");
      await page.goto(app.url + link);
      await expect(page.getByRole("alert")).toContainText(cause);
      await expect(page.getByRole("alert")).toContainText(file);
      await mend();
      await app.button("Try again").click();
      await expect(page.locator("main:not(.stale) canvas")).toBeVisible({ timeout: 20_000 });
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
  });
}

test("a late program is said to be late, and starts when it comes", async ({ app, page }) => {
  const held: Route[] = [];
  await spoil(page, "dnd.wasm", async (route) => void held.push(route));
  await page.goto(app.url);
  await expect(page.getByRole("alert")).toContainText("Still waiting for dnd.wasm", { timeout: 15_000 });
  await expect(app.button("Try again")).toBeVisible();
  await held[0].continue();
  await expect(app.verdict).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("when another game fails to load, the old answer does not pass for its own", async ({ app, page }) => {
  await spoil(page, "genshin-crit.wasm", unavailable);
  await app.open("#/dnd/curves?ac=21");
  await page.getByRole("link", { name: "Genshin Impact" }).click();
  await expect(page.getByRole("alert")).toContainText("genshin-crit.wasm");
  await expect(page.locator("main")).toHaveClass(/stale/);
  await expect(page.locator("main")).toHaveAttribute("inert");
  await page.goBack();
  await expect(page.locator("main:not(.stale) .verdict")).toContainText("AC 21");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("when the other language fails to load, the page works on in its own", async ({ app, page }) => {
  const mend = await spoil(page, "dnd.ru.ftl", unavailable);
  await app.open();
  await app.button("Переключить на русский").click();
  await expect(page.getByRole("alert")).toContainText("dnd.ru.ftl");
  await app.field("Armour class (AC)").fill("19");
  await expect(app.verdict).toContainText("Against AC 19");
  await mend();
  await app.button("Try again").click();
  await expect(app.verdict).toContainText("КД 19");
});

test("a language that has failed to load is not the next visit's", async ({ app, page }) => {
  await spoil(page, "dnd.ru.ftl", unavailable);
  await app.open();
  await app.button("Переключить на русский").click();
  await expect(page.getByRole("alert")).toContainText("dnd.ru.ftl");
  await page.reload();
  await expect(app.verdict).toContainText("Against AC 15");
});

const INTERRUPTIONS: Record<string, (page: Page) => Promise<unknown>> = {
  "a reload": (page) => page.reload({ waitUntil: "commit" }),
  "another view": (page) => page.getByRole("link", { name: "Dice", exact: true }).click(),
  "another game": (page) => page.getByRole("link", { name: "Genshin Impact" }).click(),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`a language that is still on its way outlasts ${name}`, async ({ app, page }) => {
    const held: Route[] = [];
    let isHolding = true;
    await spoil(page, "dnd.ru.ftl", async (route) => (isHolding ? void held.push(route) : route.continue()));
    await app.open();
    await app.button("Переключить на русский").click();
    await expect.poll(() => held.length).toBe(1);
    isHolding = false;
    await interrupt(page);
    await held[0].continue();
    await expect(app.verdict).toContainText(/[а-я]{4}/);
    await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  });
}

const WORKER_FAILURES: Record<string, Answer> = {
  "error 503": unavailable,
  "sent a web page": FAILURES["sent a web page"],
  "stopped unexpectedly": (route) => route.fulfill({ contentType: "text/javascript", body: "(" }),
};

for (const [cause, answer] of Object.entries(WORKER_FAILURES)) {
  test(`a worker that cannot start is reported: ${cause}`, async ({ app, page }) => {
    const mend = await spoil(page, "worker.js", answer);
    await app.open("#/dnd/dice?e=2d6");
    await app.field("Roll 1").fill("1000d6");
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.locator("main")).toHaveClass(/stale/);
    await mend();
    await app.button("Try again").click();
    await expect(app.verdict).toContainText("averages 3500");
  });
}

test("a worker that is killed without a word is noticed", async ({ app, page }) => {
  await app.open("#/dnd/dice?e=2d6");
  const workers = await page.evaluateHandle(() => {
    const all = new Set<Worker>();
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message: unknown) {
      all.add(this);
      postMessage.call(this, message);
    };
    return all;
  });
  await app.field("Roll 1").fill("1000d6");
  await expect(app.verdict).toContainText("averages 3500");
  await app.field("Roll 1").fill("180d20kh90");
  await expect(page.getByText("Calculating…")).toBeVisible();
  await workers.evaluate((all) => {
    for (const worker of all) worker.terminate();
  });
  await expect(page.getByRole("alert")).toContainText("stopped unexpectedly", { timeout: 10_000 });
  await app.field("Roll 1").fill("1000d8");
  await expect(app.verdict).toContainText("averages 4500");
});
