// Giving the page a file, and taking one from it.
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { button, dialog, test } from "./helpers";

export const upload = (page: Page, content: string | Buffer) =>
  page.locator("[type=file]").setInputFiles({ name: "saved", mimeType: "text/plain", buffer: Buffer.from(content) });

/** Opens a file of edges in the Graph room, by the reading that is named. */
export async function pasteGraph(page: Page, text: string, reading = /numbered from 1/) {
  await button(page, "Paste a graph").click();
  await upload(page, text);
  await dialog(page).getByRole("button", { name: reading }).first().click();
}

export async function downloaded(page: Page, name: string | RegExp, file = "saved") {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  await download.saveAs(test.info().outputPath(file));
  return test.info().outputPath(file);
}

export const savedText = async (page: Page, name: string | RegExp) => readFile(await downloaded(page, name), "utf8");
