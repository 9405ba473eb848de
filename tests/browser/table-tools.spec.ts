import type { Page } from "@playwright/test";
import axe from "axe-core";
import { savedText, upload } from "./files";
import { button, dialog, expect, linkTo, phoneTest, test } from "./helpers";

async function open(page: Page, game: string, last: number, tool: string) {
  await page.goto(linkTo(`/table?p=${encodeURIComponent(game)}&to=${last}`));
  await button(page.locator(".table-tools"), tool).click();
}

const box = (page: Page, name: string) => dialog(page).getByRole("textbox", { name, exact: true });
const press = (page: Page, name: string) => button(dialog(page), name).click();
const saved = (page: Page, name: string) => savedText(page, `Save ${name}`);

async function submit(page: Page, field: string, text: string, action: string) {
  await box(page, field).fill(text);
  await press(page, action);
}

test("a long table is shown in part, and saved and copied whole", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "bash(3)", 100_000, "Values");
  const values = Array.from({ length: 100_001 }, (_, heap) => heap % 4);
  const csv = `heap,value\n${values.map((value, heap) => `${heap},${value}\n`).join("")}`;
  expect((await saved(page, "bash-3.csv")) === csv).toBe(true);
  await expect(dialog(page)).toContainText("Only the start is shown.");
  await press(page, "[Array]");
  await press(page, "Copy");
  await expect(dialog(page)).toContainText("Copied.");
  expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText())).join()).toBe(values.join());
});

test("a program says how it answers, and a refused copy is reported", async ({ page }) => {
  await open(page, "kayles", 1000, "Sample and program");
  await expect(dialog(page)).toContainText("uses the proved period");
  await expect(box(page, "Output")).toHaveValue(/71 \+ \(n - 71\) % 12/);
  await press(page, "Python 3");
  await press(page, "Tabulate");
  expect(await saved(page, "table.py")).toContain("LAST = 1000");
  await page.evaluate(() => void Object.assign(document, { execCommand: () => false }));
  await press(page, "Copy");
  await expect(dialog(page)).toContainText("did not allow copying");
});

test("the input n m gives Bash's values", async ({ page }) => {
  await open(page, "nim", 20, "Sample and program");
  await press(page, "Is the input n m, and the output Bash's SG values?");
  await submit(page, "Input", "100000 6", "Get the output");
  const expected = Array.from({ length: 100_000 }, (_, index) => `${(index + 1) % 7}\n`).join("");
  expect((await saved(page, "output.txt")) === expected).toBe(true);
});

test("a table's reading is shown and can be changed, and a shift is named", async ({ page }) => {
  await open(page, "sub(1,3,4)", 20, "Check my table");
  const [readAs, start] = [dialog(page).getByLabel("Read as"), dialog(page).getByRole("listitem")];
  await submit(page, "Your table", "x 0 1 2\nSG[x] 0 1 0", "Check");
  await expect(readAs.locator(":checked")).toHaveText("Heaps in row 1, values in 2");
  await expect(start).toHaveText(["0 0", "1 1", "0 2"]);
  await expect(dialog(page)).toContainText("agrees from heap 0 up to heap 2.");
  await box(page, "Your table").fill("WLWW");
  await expect(readAs).toHaveCount(0);
  await press(page, "Check");
  await expect(dialog(page)).toContainText("it is right if it starts at heap 1, not heap 0.");
  await readAs.selectOption("Values from heap 1");
  await expect(start).toHaveText(["Win 1", "Loss 2", "Win 3", "Win 4"]);
  await expect(dialog(page)).toContainText("agrees from heap 1 up to heap 4.");
});

test("a long file is read whole, though only its start is shown", async ({ page }) => {
  await open(page, "bash(1)", 20, "Check my table");
  await upload(page, Buffer.from("0\n1\n".repeat(100_000)));
  await expect(dialog(page)).toContainText("too long to edit");
  await press(page, "Check");
  await expect(dialog(page)).toContainText("agrees from heap 0 up to heap 199999.");
});

test("the first wrong heap of a pasted table leads to its mex", async ({ page }) => {
  await open(page, "sub(1,3,4)", 20, "Check my table");
  await submit(page, "Your table", "1 0 1 2 3 1 0", "Check");
  await dialog(page).getByLabel("Read as").selectOption("Values from heap 1");
  await expect(dialog(page)).toContainText("The first wrong heap is 6. Your table has 1, but its SG value is 2.");
  await dialog(page).getByRole("link").click();
  await expect(page).toHaveURL(/#\/step\?.*at=6/);
  await expect(page.locator(".narration")).toBeVisible();
});

for (const tool of ["Values", "Sample and program", "Check my table"])
  phoneTest(`on a phone, ${tool} fits and passes axe`, async ({ page }) => {
    await open(page, "kayles", 200, tool);
    await dialog(page).getByRole("textbox").last().waitFor();
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run("dialog", { resultTypes: ["violations"] }));
    expect(violations.map(({ id }) => id)).toEqual([]);
    expect(await dialog(page).evaluate((sheet) => sheet.scrollWidth - sheet.clientWidth)).toBe(0);
  });

phoneTest("a long dialog keeps its way out in sight", async ({ page }) => {
  await page.goto(linkTo("/table?p=kayles&tool=solve"));
  await dialog(page).getByRole("textbox").first().fill("2\n3 1 2 3\n2 4 4\n");
  await expect
    .poll(() => dialog(page).evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight))
    .toBeGreaterThan(100);
  await dialog(page).evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(button(dialog(page), "Close")).toBeInViewport({ ratio: 1 });
});
