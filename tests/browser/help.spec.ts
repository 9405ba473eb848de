import { expectPosition, moveTo } from "./board";
import { button, dialog, expect, open, test } from "./helpers";

test("with help off, nothing gives the answer away", async ({ page }) => {
  await open(page, "/play?p=bash(3): 7 10");
  const giveaways = page.locator(".value, .bits, .stone-group, .wins, .mex-card, .preview");
  await expect(giveaways).not.toHaveCount(0);
  await button(page, "No help").click();
  await moveTo(page, "bash(3): 7 9").hover();
  await expect(giveaways).toHaveCount(0);
  await moveTo(page, "bash(3): 7 9").click();
  await expect(page.locator(".remark")).toHaveText(/^Computer: \d+ → \d+\.$/);
  await expect(giveaways).toHaveCount(0);
  await expect(page.locator("main")).not.toContainText(/XOR|can win|lose|winning/);
});

test("full help marks and lists the winning moves", async ({ page }) => {
  await open(page, "/play?p=bash(3): 9 + bash(5): 10 + bash(7): 14");
  await expect(page.locator(".piece-value")).toHaveText(["1", "4", "6", "3"]);
  await expect(page.locator(".bits[role=img]")).toHaveText(["001", "100", "110", "011"]);
  await expect(page.locator(".wins")).toHaveCount(0);
  await button(page, "Moves").click();
  await expect(page.locator(".stone.wins")).toHaveCount(2);
  await expect(page.locator(".winning .choice")).toHaveText(["★ 9 → 6", "★ 14 → 13"]);
  await button(page, "9 → 6").click();
  await expect(page.locator(".move-list")).toContainText("You: 9 → 6");
});

test("a hint gives the bit, then the heap, then the move", async ({ page }) => {
  await open(page, "/play?p=nim: 3 4 5");
  const remark = page.locator(".remark");
  await button(page, "Hint").click();
  await expect(remark).toContainText("highest bit is 2");
  await expect(page.locator(".piece.marked")).toHaveCount(0);
  await button(page, "More help").click();
  await expect(page.locator(".piece-name.marked")).toHaveText("3");
  await button(page, "More help").click();
  await expect(remark).toHaveText("Take 2, as marked.");
  await expect(page.locator(".stone.going")).toHaveCount(2);
});

test("with help off there is no hint, on the page or in an embed", async ({ page }) => {
  for (const embed of [0, 1])
    for (const [help, hints] of Object.entries({ values: 1, none: 0 })) {
      await open(page, `/play?p=nim: 3 4 5&help=${help}&embed=${embed}`);
      await expect(button(page, "Hint")).toHaveCount(hints);
    }
});

test("a hint in a lost position says so", async ({ page }) => {
  await open(page, "/play?p=nim: 2 2");
  await button(page, "Hint").click();
  await expect(page.locator(".remark")).toContainText("No move wins");
});

test("a value leads to its XOR, its mex and the stepper", async ({ page }) => {
  await open(page, "/play?p=bash(3): 7 10");
  await page.locator(".piece-value").last().click();
  await expect(dialog(page)).toContainText("Why bash(3): 7 10 has value 1");
  await button(dialog(page), "2").click();
  await expect(dialog(page)).toContainText("From heap 10 you can reach the values 1 0 3. The least one missing is 2.");
  await button(dialog(page), "← Back").click();
  await expect(dialog(page)).toContainText("XOR of the values");
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toHaveCount(0);
  await page.locator(".piece-value").first().click();
  await dialog(page).getByRole("link").click();
  await expect(page.locator("h1")).toHaveText("From heap 7 you can move to 6, 5 or 4.");
  await expect(dialog(page)).toHaveCount(0);
});

test("presenting enlarges the page, and covers values until they are revealed", async ({ page }) => {
  await open(page, "/play?p=nim: 3 4 5");
  const textSize = () => page.evaluate(() => Number.parseFloat(getComputedStyle(document.body).fontSize));
  const usual = await textSize();
  await button(page, "Present").click();
  await button(page, "Cover values").click();
  expect(await textSize()).toBeGreaterThan(usual);
  const values = page.locator(".piece-value");
  await expect(values).toHaveText(["?", "?", "?", "?"]);
  await expect(page.locator(".bits[role=img]")).toHaveCount(0);
  await expect(page.locator(".coach")).toContainText("Who wins from here?");
  await values.nth(1).click();
  await page.keyboard.press("PageDown");
  await expect(values).toHaveText(["3", "4", "?", "?"]);
  await button(page, "Reveal all").click();
  await expect(values).toHaveText(["3", "4", "5", "2"]);
  await expectPosition(page, "nim: 3 4 5");
});
