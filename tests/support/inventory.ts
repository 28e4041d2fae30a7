import type { Page } from "@playwright/test";
import { generatedInventory } from "../../tools/genshin/inventory.ts";

/** A GOOD file that does not say that it is the sample. */
export function ownInventory(size: number): string {
  return generatedInventory(size, 7).replace("Critlab sample", "a test");
}

export async function pickFile(page: Page, content: Buffer | string): Promise<void> {
  const file = { name: "mine.json", mimeType: "application/json", buffer: Buffer.from(content) };
  await page.getByLabel("Import a file").setInputFiles(file);
}
