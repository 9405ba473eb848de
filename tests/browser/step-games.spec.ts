import type { Page } from "@playwright/test";
import { positionBox } from "./board";
import { button, expect, open, test } from "./helpers";

const sentence = (page: Page) => page.locator("h1");
const next = (page: Page) => button(page, "Next →").click();

test("an option that splits shows its parts' values, then their XOR, then drops", async ({ page }) => {
  await open(page, "/step?p=kayles&at=4&s=lookup");
  const card = page.locator(".option-cards li", { hasText: "1 + 2" }).locator(".sum");
  await expect(card).toHaveText("1⊕2=");
  await next(page);
  await expect(card).toHaveText("1⊕2=3");
  await next(page);
  await expect(page.locator(".slots li").nth(3)).toContainText("3");
  await expect(page.locator(".slots li").nth(0)).toContainText("1 + 1");
});

test("pairs fill a grid by diagonals, with the options marked", async ({ page }) => {
  await open(page, "/step?p=wythoff&at=(1,2)");
  await expect(page.locator(".pair-grid .target")).toHaveCount(4);
  await expect(page.locator(".pair-grid button")).toHaveCount(7);
  for (const piece of ["(2,1)", "(3,0)", "(0,4)"]) {
    await button(page, "Next position").click();
    await expect(sentence(page)).toContainText(`From ${piece}`);
  }
  await expect(page.locator('[data-piece="(1,2)"]')).toHaveText("0");
  await button(page, "Full table").click();
  await expect(page.getByRole("row", { name: /^\(2,1\)/ })).toContainText("P");
});

test("a huge pair offers a small twin", async ({ page }) => {
  await open(page, "/step?p=wythoff&at=(1000000000000000,7)");
  await page.getByRole("link", { name: /Step through wythoff/ }).click();
  await expect(sentence(page)).toContainText("From (9,6)");
});

test("a guess about a pair is marked", async ({ page }) => {
  await open(page, "/step?p=empty-divide&at=(1,2)&mode=predict");
  await page.locator("#guess").fill("0");
  await page.keyboard.press("Enter");
  await expect(page.locator(".wrong")).toContainText("the move to (1,1) reaches that value");
  await page.locator("#guess").fill("1");
  await page.keyboard.press("Enter");
  await expect(sentence(page)).toContainText("Right!");
});

test("a graph is labelled from its dead end backwards", async ({ page }) => {
  await open(page, "/step?p=graph(a>b,b>c,a>c)");
  await expect(sentence(page)).toHaveText("From c there is no move at all.");
  for (let step = 0; step < 14; step++) await page.keyboard.press("PageDown");
  await expect(sentence(page)).toHaveText("Write 2 for a: the player to move wins.");
  await expect(page.locator('[data-node="b"] .mark')).toHaveText("1");
});

test("a piece outside the game's graph gets its own, which stays while stepping back", async ({ page }) => {
  await open(page, "/step?p=chomp: (1,2)&at=(2,3)");
  await expect(page.locator("[data-node]")).toHaveCount(9);
  await button(page, "← Back").click();
  await expect(sentence(page)).toContainText("Write");
  await expect(page).toHaveURL(/s=write/);
  await page.reload();
  await expect(page.locator(".scrub")).toHaveText("8 / 9");
});

for (const position of ["chomp: (6,6)", "moore(2): 3 5 6 2", "staircase: 1e17 5 1e17", "ruler: HTHHTHHTHH"])
  test(`${position} is too large to unfold, and offers something that is not`, async ({ page }) => {
    await open(page, `/step?p=${position}`);
    await page.getByRole("link", { name: /Step through all of/ }).click();
    await expect(page.locator("[data-node]").nth(3)).toBeAttached();
    await expect(page.locator(".too-large")).toHaveCount(0);
  });

test("misère play shows no values, and offers the normal game", async ({ page }) => {
  await open(page, "/step?p=misere nim: 1 2 + kayles");
  await expect(page.locator(".value")).toHaveCount(0);
  await page.getByRole("link", { name: /in normal play/ }).click();
  await expect(positionBox(page)).toHaveValue("nim: 1 2 + kayles");
  await expect(sentence(page)).toContainText("From heap 0");
});

test("covered values stay covered in the grid and on the cards", async ({ page }) => {
  await open(page, "/step?p=wythoff&at=(1,1)&present=1&cover=1");
  await expect(page.locator(".pair-grid button")).toHaveText(["?", "?", "?", "?"]);
  await open(page, "/step?p=grundy&at=4&s=xor&present=1&cover=1");
  await expect(page.locator(".option-cards")).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await expect(page.locator(".option-cards .sum")).toHaveText("0⊕1=1");
});

test("the scrubber keeps to one line with numbers of 19 digits", async ({ page }) => {
  await open(page, "/step?p=bash(3): 1e18&at=1000000000000000000");
  expect((await page.locator(".scrub").boundingBox())?.height).toBeLessThan(50);
});
