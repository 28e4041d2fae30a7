// The time from a slider's input event to the finished drawing, for every slider of every worked example. Today's
// page and the release's take turns, so that a busy machine slows both alike.

import { chromium, type Page } from "@playwright/test";
import { launchOptions, serveSite } from "../../tests/support/site.ts";
import { VIEWS } from "../../tests/support/views.ts";
import { ms, printTable, quantile } from "./report.ts";

/** A slider is dragged from end to end and back, in this many moves each way. */
const MOVES = 20;
/** Lets the browser finish starting up. */
const SETTLE_MS = 2000;
const SLOWDOWNS = [1, 4];

/** What today's page calls those of the release's examples that have other names. */
const RENAMED: Record<string, string> = {
  Elemental: "Elemental carry: main stats",
  "Elemental, farmed": "The same with substats",
  Physical: "Physical carry: main stats",
  "Physical, farmed": "Physical with substats",
};

/** Runs in the page. Each sample covers the maths, the DOM, layout and the canvas's pixels. */
async function drag(slider: HTMLInputElement, moves: number): Promise<number[]> {
  const samples: number[] = [];
  const [min, max] = [Number(slider.min), Number(slider.max)];
  const field = slider.parentElement?.querySelector("input");
  for (let move = 0; move < 2 * moves; move++) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const before = slider.value;
    slider.value = String(max - (max - min) * Math.abs(move / moves - 1));
    if (slider.value === before) continue;
    const start = performance.now();
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    // The page renders and draws in one microtask, unless it has to wait for its worker.
    for (let turn = 0; turn < 20; turn++) await null;
    while (field?.value !== slider.value || document.querySelector("main.stale")) {
      if (performance.now() - start > 10_000) throw new Error("the page did not answer");
      await new Promise((resolve) => setTimeout(resolve));
    }
    document.body.getBoundingClientRect();
    document.querySelector("canvas")?.getContext("2d")?.getImageData(0, 0, 1, 1);
    samples.push(performance.now() - start);
  }
  return samples;
}

async function sampleExample(page: Page, name: string): Promise<number[]> {
  const [example, samples] = [
    page.locator(".examples").getByRole("button", { name, exact: true }),
    [] as number[],
  ];
  await page.bringToFront();
  await example.click();
  for (const slider of await page.getByRole("slider").all()) {
    await example.click();
    samples.push(...(await slider.evaluate(drag, MOVES)));
  }
  return samples;
}

const sites = await Promise.all(["target/released/dist", "dist"].map(serveSite));
const browser = await chromium.launch(launchOptions);

/** For the release and for today, the samples of each example. A view that the release lacks has only today's. */
async function sampleView(link: string, isNew: boolean, slowdown: number): Promise<number[][][]> {
  const pages: Page[] = [];
  for (const site of sites.slice(Number(isNew))) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-US" });
    await page.goto(site.url + link);
    await page.locator(".verdict").waitFor();
    await page.waitForTimeout(SETTLE_MS);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", {
      rate: slowdown,
    });
    pages.push(page);
  }
  const samples: number[][][] = pages.map(() => []);
  const names = await Promise.all(pages.map((page) => page.locator(".examples button").allInnerTexts()));
  const nameOn = (side: number, name: string): string => (names[side].includes(name) ? name : RENAMED[name]);
  const isShared = (name: string): boolean =>
    names.every((ofPage, side) => ofPage.includes(nameOn(side, name)));
  // "What next?" is a long job for the worker, and is timed in teams.ts.
  for (const name of names[0].filter((name) => isShared(name) && !name.startsWith("What next"))) {
    for (const [side, page] of pages.entries())
      samples[side].push(await sampleExample(page, nameOn(side, name)));
  }
  await Promise.all(pages.map((page) => page.close()));
  return samples.map((ofPage) => ofPage.filter((ofExample) => ofExample.length > 0));
}

const asked = process.argv.slice(2);
const views = VIEWS.filter(({ name }) => name !== "dice" && (asked.length === 0 || asked.includes(name)));
for (const slowdown of SLOWDOWNS) {
  const rows = [
    ["View", "Inputs", "Median, release", "Today", "Ratio", "Slowest example's 95th, release", "Today"],
  ];
  // A slowed processor does not slow a worker, in which a search spends its time.
  for (const { name, link, isNew = false } of views.filter(
    ({ name }) => slowdown === 1 || !["inventory", "account", "levels"].includes(name),
  )) {
    const sides = await sampleView(link, isNew, slowdown);
    const medians = sides.map((examples) => quantile(examples.flat(), 0.5));
    const slowest = sides.map((examples) => Math.max(...examples.map((samples) => quantile(samples, 0.95))));
    const ratio = isNew ? "–" : `${(medians[1] / medians[0]).toFixed(2)}×`;
    const cells = (times: number[]): string[] => [...(isNew ? ["–"] : []), ...times.map(ms)];
    rows.push([name, String(sides.at(-1)?.flat().length), ...cells(medians), ratio, ...cells(slowest)]);
  }
  printTable(
    `Slider input to finished drawing, slowed ${slowdown} times, Chromium ${browser.version()}`,
    rows,
  );
}
await browser.close();
for (const site of sites) site.close();
