import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { PNG } from "pngjs";
import { type Site, serveSite } from "./site.ts";

/** The page as a player meets it: by labels and visible text. */
export class App {
  readonly verdict: Locator;
  readonly chart: Locator;
  readonly firstField: Locator;
  /** The rows of the saved scenarios, while their dialog is open. */
  readonly shelf: Locator;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    this.verdict = page.locator(".verdict");
    this.chart = page.locator(".plot canvas");
    this.firstField = page.locator(".controls input[type=text]").first();
    this.shelf = page.getByRole("dialog").getByRole("listitem");
  }

  async open(link = ""): Promise<void> {
    await this.page.goto(this.url + link);
    await expect(this.verdict).toBeVisible({ timeout: 20_000 });
    // After a slow render, Yew runs the effects that attach listeners from a timer.
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  }

  field(name: string): Locator {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  slider(name: string): Locator {
    return this.page.getByRole("slider", { name });
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Types a number that every view's first field takes, and that changes its answer. */
  async changeSomething(): Promise<void> {
    const view = this.page.url().match(/#\/\w+\/(\w+)/)?.[1] ?? "";
    await this.firstField.fill({ inventory: "290", levels: "13" }[view] ?? "23");
    await this.settled();
  }

  async settled(): Promise<void> {
    await expect(this.page.locator("main:not(.stale)")).toBeVisible({ timeout: 20_000 });
  }

  /** Opens each of the view's examples in turn, and runs `check` on its answer. */
  async forEachExample(check: () => Promise<void>): Promise<void> {
    for (const example of await this.page.locator(".examples button").all()) {
      await example.click();
      await this.settled();
      await check();
    }
  }

  /** The scenario's link, as the address has it. */
  link(): string {
    return new URL(this.page.url()).hash;
  }

  async save(name: string): Promise<void> {
    await this.button("Saved scenarios").click();
    await this.field("Name for this scenario").fill(name);
    await this.page.getByRole("dialog").getByRole("button", { name: "Save", exact: true }).click();
  }

  async choose(list: string, option: string): Promise<void> {
    await this.page.getByRole("combobox", { name: list, exact: true }).selectOption(option);
  }

  /** Opens a picker, and takes the first thing that the query finds. */
  async pick(picker: string, query: string): Promise<void> {
    await this.button(picker).click();
    await this.page.getByRole("searchbox").fill(query);
    await this.page.getByRole("dialog").getByRole("listitem").first().getByRole("button").click();
  }

  /** The cells of the first row with this heading. */
  row(heading: string): Locator {
    const header = this.page.getByRole("rowheader", { name: heading, exact: true });
    return this.page.getByRole("row").filter({ has: header }).first().getByRole("cell");
  }

  async share(item: string): Promise<void> {
    await this.page.locator("header .primary").click();
    await this.page.locator("#share-menu").getByRole("button", { name: item }).click();
  }

  async download(item: string): Promise<Buffer> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.share(item)]);
    return readFile(await download.path());
  }

  async chartPixels(): Promise<PNG> {
    const address = await this.chart.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    return PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
  }
}

/** Pixels that are not grey: those of a chart's series. */
export function colouredPixels({ data }: PNG): number {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    const channels = [data[at], data[at + 1], data[at + 2]];
    if (Math.max(...channels) - Math.min(...channels) > 60) count++;
  }
  return count;
}

export const test = base.extend<{ app: App }, { site: Site }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  app: async ({ page, site }, use) => {
    const errors: string[] = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(String(error)));
    await use(new App(page, site.url));
    expect(errors, "console errors").toEqual([]);
  },
});

export { expect };
