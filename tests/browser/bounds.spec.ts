// However long a list a link names, the page draws a bounded part of it, and gives its memory back.
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { expectTurn } from "./board";
import { button, expect, fromMenu, linkTo, open, tab, test } from "./helpers";
import { spyOnWorkers } from "./props";

async function expectSmall(page: Page) {
  const { elements, letters } = await page.locator("#app").evaluate((app) => ({
    elements: app.querySelectorAll("*").length,
    letters: app.textContent.length,
  }));
  expect(elements).toBeLessThan(3000);
  expect(letters).toBeLessThan(50_000);
}

const packed = (lesson: object) =>
  `packed.${deflateSync(JSON.stringify({ mexlab: "lesson", version: 1, title: "", ...lesson })).toString("base64url")}`;

test("a move that leaves 99,999 heaps is shown, made, and outlasts a reload", async ({ page }) => {
  await open(page, "/play?p=rule(n -> 1..99999 if n==100000): 100000&vs=human");
  await expect(page.locator(".mex-sentence")).toContainText("you can reach the values 0");
  await expectSmall(page);
  await page.locator("[data-choice]").click();
  await expectTurn(page, "over");
  await expect(page).toHaveURL(/held-m=/);
  await page.reload();
  await expect(page.locator(".pager")).toContainText("1–36 of 99999");
  await expectSmall(page);
});

test("an option of 9,999 parts is stepped through", async ({ page }) => {
  await open(page, "/step?p=rule(n -> 1..n-1 if n == 10000)&at=10000&s=xor");
  await expect(page.locator(".option-cards .result")).toHaveText("0");
  await expectSmall(page);
  await button(page, "Full table").click();
  await expect(page.getByRole("dialog")).toContainText("… (9999 in all)");
  await expectSmall(page);
});

test("a lesson of 100,000 screens is paged, and none is lost", async ({ page }) => {
  const screens = Array.from({ length: 100_000 }, () => ({ address: "/play" }));
  await open(page, `/lesson?lesson=${packed({ screens })}`);
  await button(page, "Later").click();
  await expect(page.locator(".pager")).toContainText("101–200 of 100000");
  await expectSmall(page);
  await button(page, "Show").first().click();
  await expect(page.locator(".slide-number")).toHaveText("101/100000");
});

test("a lesson's endless words are cut short", async ({ page }) => {
  const words = "word ".repeat(500_000);
  const screens = [{ address: "/play", title: words, question: words, notes: words }];
  await open(page, `/lesson?lesson=${packed({ title: words, screens })}`);
  await button(page, "Show").waitFor();
  await expectSmall(page);
  await button(page, "Show").click();
  await page.locator(".slide").waitFor();
  await expectSmall(page);
});

test("a board that has to scroll stays where it was after a move", async ({ page }) => {
  await open(page, `/play?vs=human&p=${"2 ".repeat(30)}`);
  await page.locator("[data-move]").last().click();
  await expectTurn(page, "second");
  await expect(page.locator(".scrolls .piece").last()).toBeInViewport();
});

test("a long game and a long sum are paged", async ({ page }) => {
  await open(page, `/play?p=bash(3): 9999&vs=human&m=${Array(2050).fill("0.1").join("-")}`);
  await expect(page.locator(".move-list .pager")).toContainText("2001–2050 of 2050");
  await expectSmall(page);
  await page.goto(linkTo(`/play?p=${Array.from({ length: 2000 }, (_, most) => `bash(${most + 1}):1`).join("+")}`));
  await expect(page.locator(".board .pager")).toContainText("of 2000");
  await button(page, "Set up").click();
  await expect(page.getByRole("dialog").locator(".pager")).toContainText("1–100 of 2000");
  await expectSmall(page);
});

test("the longest table of Nim takes little more than its own size, and gives it back", async ({ page }) => {
  await page.addInitScript(spyOnWorkers);
  const megabytes = () =>
    page
      .workers()
      .at(-1)
      .evaluate(() => memory.buffer.byteLength / 1e6);
  await open(page, "/table?p=nim&to=33554432");
  await page
    .locator(".conclusion .badge")
    .or(button(page, "Continue"))
    .or(button(page, "Go on"))
    .first()
    .waitFor({ timeout: 90_000 });
  expect(await megabytes()).toBeGreaterThan(134);
  expect(await megabytes()).toBeLessThan(150);
  expect(await page.evaluate(() => workers.length)).toBe(1);
  await tab(page, "Play").click();
  await expect.poll(() => page.evaluate(() => workers.at(-1).locked && workers.length)).toBe(2);
  expect(await megabytes()).toBeLessThan(20);
});

test("a QR code has three pixels to a square, or is not offered", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `/play?p=${"1,".repeat(200)}1`);
  await fromMenu(page, "Share");
  const perSquare = await page.locator(".qr").evaluate((code) => code.clientWidth / code.viewBox.baseVal.width);
  expect(perSquare).toBeGreaterThanOrEqual(3);
  await button(page, "Close").click();
  await open(page, `/play?p=${"1,".repeat(520)}1`);
  await fromMenu(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("too long for a QR code");
});
