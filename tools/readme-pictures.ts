// Writes the READMEs' pictures to docs/, from the page in dist/.

import { writeFileSync } from "node:fs";
import { type BrowserContextOptions, chromium } from "@playwright/test";
import { PNG } from "pngjs";
import { launchOptions, serveSite } from "../tests/support/site.ts";

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 390, height: 640 }, isMobile: true, hasTouch: true };
const GAP = 24;

/** Each a link, and the place of an example to open there. */
const PHONE_VIEWS: [string, number?][] = [["#/genshin/crit"], ["#/genshin/team"], ["#/mana/team", 0]];

const site = await serveSite();
const browser = await chromium.launch(launchOptions);

async function picture(options: BrowserContextOptions, link: string, example?: number): Promise<Buffer> {
  const page = await browser.newPage(options);
  await page.goto(site.url + link);
  if (example !== undefined) await page.locator(".examples button").nth(example).click();
  await page.locator("main:not(.stale) canvas").waitFor();
  return page.screenshot().finally(() => page.close());
}

for (const [locale, ending] of Object.entries({ en: "png", ru: "ru.png" })) {
  writeFileSync(`docs/compare.${ending}`, await picture({ ...DESKTOP, locale }, "#/dnd/compare"));
  const { width, height } = PHONE.viewport;
  const row = new PNG({ width: PHONE_VIEWS.length * (width + GAP) - GAP, height });
  for (const [place, view] of PHONE_VIEWS.entries()) {
    const phone = PNG.sync.read(await picture({ ...PHONE, locale, colorScheme: "dark" }, ...view));
    PNG.bitblt(phone, row, 0, 0, width, height, place * (width + GAP), 0);
  }
  writeFileSync(`docs/phones.${ending}`, PNG.sync.write(row));
}
await browser.close();
site.close();
