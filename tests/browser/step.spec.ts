import type { Page } from "@playwright/test";
import { button, dialog, enter, expect, open, test } from "./helpers";

const sentence = (page: Page) => page.locator("h1");
const written = (page: Page) => page.locator(".cells button");

test("each step is one sentence and one line of the program", async ({ page }) => {
  await open(page, "/step?p=sub(1,3,4)&at=4");
  for (const [said, line] of [
    ["From heap 4 you can move to 3, 1 or 0.", "find its options"],
    ["Look up their values: 1 1 0.", "look up their values"],
    ["Drop each value into the slot with its number.", "drop them in slots"],
    ["The values 0 and 1 are taken. No move reaches 2, so the mex is 2.", "find the first gap"],
    ["Write 2 for heap 4: the player to move wins.", "SG[n] = that gap"],
  ]) {
    await expect(sentence(page)).toHaveText(said);
    await expect(page.locator(".program [aria-current]")).toHaveText(line);
    await button(page, "Next →").click();
  }
  await expect(written(page)).toHaveText(["0", "1", "0", "1", "2"]);
  await button(page, "← Back").click();
  await expect(page.locator(".equation")).toHaveText("SG(4) = mex{SG(3), SG(1), SG(0)} = mex{1, 1, 0} = 2");
  await page.getByLabel("Language of the program").selectOption("C++");
  await expect(page).toHaveURL(/code=cpp/);
  await page.reload();
  await expect(page.locator(".program [aria-current]")).toHaveText("sg[n] = g;");
});

test("arrows and a clicker's keys go forward and back", async ({ page }) => {
  await open(page, "/step?p=bash(3)&at=2");
  for (const [key, said] of [
    ["ArrowRight", "Look up"],
    ["PageDown", "Drop each"],
    ["ArrowLeft", "Look up"],
    ["PageUp", "From heap 2"],
    ["PageUp", "Write 1 for heap 1"],
  ]) {
    await page.keyboard.press(key);
    await expect(sentence(page)).toContainText(said);
  }
  await button(page, "Next heap").click();
  await expect(sentence(page)).toContainText("From heap 2");
});

test("space runs and pauses, and a run stops at the last heap", async ({ page }) => {
  await open(page, "/step?p=bash(3)&to=3");
  await page.keyboard.press("Space");
  await expect(button(page, "❚❚ Pause")).toBeVisible();
  await page.keyboard.press("Space");
  await page.getByLabel("Speed").selectOption("16");
  await button(page, "▶ Run").click();
  await expect(written(page)).toHaveText(["0", "1", "2", "3"], { timeout: 15_000 });
  await expect(button(page, "▶ Run")).toBeVisible();
});

test("the scrubber and the heap field start anywhere, and the table follows", async ({ page }) => {
  await open(page, "/step?p=sub(1,3,4)");
  await page.getByRole("slider").fill("7");
  await expect(written(page)).toHaveText(["0", "1", "0", "1", "2", "3", "2"]);
  await enter(page, "Heap to start at", "5e3");
  await expect(sentence(page)).toHaveText("From heap 5000 you can move to 4999, 4997 or 4996.");
  await expect(page.locator(".cells .focus")).toBeInViewport();
  await page.keyboard.press("PageDown");
  await expect(sentence(page)).toHaveText("Look up their values: 1 2 3.");
});

test("a huge heap is stepped through, and offers a small twin", async ({ page }) => {
  await open(page, "/step?p=bash(1000)&at=1000000000000000000&s=write");
  await expect(sentence(page)).toContainText(`Write ${10n ** 18n % 1001n} for heap 1000000000000000000`);
  await page.getByRole("link", { name: "Step through" }).click();
  await expect(sentence(page)).toHaveText(/^From heap \d{1,2} you can move to/);
});

test("a wrong prediction is told why it is wrong", async ({ page }) => {
  await open(page, "/step?p=bash(3)&at=6");
  await button(page, "I predict").click();
  const guess = (value: string) => enter(page, "What is the value of heap 6?", value);
  await expect(page.locator(".cells .focus")).toHaveText("?");
  await guess("1");
  await expect(page.locator(".wrong")).toContainText("the move to 5 reaches that value");
  await guess("4");
  await expect(page.locator(".wrong")).toContainText("a smaller value is missing too");
  await guess("2");
  await expect(sentence(page)).toContainText("Right! Write 2 for heap 6");
  await expect(button(page, "Next →")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("What is the value of heap 7?")).toBeFocused();
});

test("the full table is the textbook's, and leads back to a step", async ({ page }) => {
  await open(page, "/step?p=sub(1,3,4)");
  await button(page, "Full table").click();
  const row = page.locator("tbody tr").nth(7);
  await expect(row.locator("th, td")).toHaveText(["7", "6, 4, 3", "2 2 1", "0", "P"]);
  await button(row, "0").click();
  await expect(sentence(page)).toHaveText("No move reaches the value 0, so the mex is 0.");
  await expect(page.getByLabel("Heap to start at")).toHaveValue("7");
});

test("the calculator gives the mex of a typed set", async ({ page }) => {
  await open(page, "/step");
  await button(page, "mex calculator").click();
  for (const [set, mex] of [
    ["2 0 1 1 7", 3],
    ["", 0],
    ["{1, 2}", 0],
    ["0,1", 2],
  ]) {
    await dialog(page).getByRole("textbox").fill(`${set}`);
    await expect(dialog(page).getByRole("status")).toContainText(`is ${mex}.`);
  }
  await dialog(page).getByRole("textbox").fill("0 -1");
  await expect(dialog(page).locator("mark")).toContainText("-");
});

test("on a projector, PageDown reveals and then steps", async ({ page }) => {
  await open(page, "/step?p=bash(3)&at=2&s=gap&present=1&cover=1");
  await expect(written(page)).toHaveText(["?", "?"]);
  await page.keyboard.press("PageDown");
  await expect(written(page)).toHaveText(["0", "1"]);
  await page.keyboard.press("PageDown");
  await expect(written(page)).toHaveText(["0", "1", "2"]);
});
