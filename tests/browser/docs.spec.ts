// The manual's JavaScript, JSON and links do what it says. tests/docs.rs has the rest.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { upload } from "./files";
import { expect, linkTo, open, restart, test } from "./helpers";

const ROOT = path.join(__dirname, "../..");
const MANUAL = [ROOT, path.join(ROOT, "docs")]
  .flatMap((folder) => readdirSync(folder).map((file) => path.join(folder, file)))
  .filter((file) => file.endsWith(".md"))
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");
const blocks = (kind: string) =>
  Array.from(MANUAL.matchAll(new RegExp(`\`\`\`${kind}\n([^]*?)\n\`\`\``, "g")), ([, code]) => code);
const json = (mark: string) => blocks("json").find((block) => block.includes(mark));

test("each line of JavaScript gives what its comment says", async ({ page }) => {
  const lines = blocks("js").flatMap((block) => block.split("\n"));
  expect(lines.length).toBeGreaterThan(4);
  await open(page, "/play");
  for (const line of lines) {
    const [call, result] = line.split(" // ");
    const [found, stated] = await page.evaluate(`(async () => [${call}, ${result}])()`);
    expect(found, call).toEqual(stated);
  }
});

test("each link opens with no complaint", async ({ page }) => {
  const routes = Array.from(MANUAL.matchAll(/`#(\/[a-z][^`]*)`/g), ([, route]) => route);
  expect(routes.length).toBeGreaterThan(3);
  for (const route of new Set(routes)) {
    await restart(page, route);
    await page.locator("main h1").first().waitFor();
    await expect(page.getByRole("alert"), route).toHaveCount(0);
    await expect(page.locator("main"), route).not.toContainText(/no such page|not legal/);
  }
});

test("the lesson, the homework and the progress open as files", async ({ page }) => {
  await open(page, "/lesson");
  await upload(page, json('"mexlab": "lesson"'));
  await expect(page.locator("main")).toContainText("nim: 3 4 5");
  await page.goto(linkTo("/homework"));
  await upload(page, json('"mexlab": "teaching"'));
  await expect(page.locator("main")).toContainText("Sums 2 questions");
  await page.goto(linkTo("/practice"));
  await upload(page, json("mexlab-progress"));
  await expect(page.locator("main")).toContainText("9 of 12");
});
