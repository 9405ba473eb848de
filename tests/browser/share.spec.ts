// What Share hands out: links, challenges and embeds, each in the student's version.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expectPosition, moveTo } from "./board";
import { downloaded, savedText } from "./files";
import { button, dialog, expect, link, linkTo, open, restart, tab, test } from "./helpers";

const shared = (page) => page.getByRole("textbox", { name: "Link" }).inputValue();

test("Share warns that a link from disk stays here, uses the hosted address, and saves a working copy", async ({
  page,
}) => {
  await open(page, "/play?p=bash(3): 9 %2B nim: 2&m=1.1&vs=human");
  await button(page, "Share").click();
  await expect(dialog(page)).toContainText("will not work on other devices");
  await page.getByLabel("The page is hosted at").fill("javascript:alert(1)");
  await expect(dialog(page).getByRole("alert")).toContainText("https://");
  await page.getByLabel("The page is hosted at").fill("https://school.example/mexlab/#old");
  await expect(dialog(page)).not.toContainText("will not work");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(
    "https://school.example/mexlab/#/play?p=bash(3):%209%20%2B%20nim:%202&m=1.1&vs=human",
  );
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await page.goto(pathToFileURL(await downloaded(page, "Save a copy that opens here", "copy.html")).href);
  await expectPosition(page, "bash(3): 9 + nim: 1");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a challenge link has no help to turn on, and an embedded page is one figure", async ({ page }) => {
  await open(page, "/play?p=nim: 3 4 5&help=moves&m=0.1&vs=human");
  await button(page, "Share").click();
  await button(page, "A challenge").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  await page.goto(link);
  await expectPosition(page, "nim: 3 4 5");
  await expect(page.locator("main .value, .coach .segmented")).toHaveCount(0);
  await expect(button(page, "Hint")).toHaveCount(0);

  await page.goto(linkTo("/play?embed=1"));
  await moveTo(page, "bash(3): 8").waitFor();
  await expect(page.locator("nav, .game-bar, .side").filter({ visible: true })).toHaveCount(0);
});

test("a challenge stays behind when its room is left, and its game cannot be changed by a tap", async ({ page }) => {
  await open(page, "/play?p=bash(3): 13 9&help=none&challenge=1&m=0.1-1.1");
  await expectPosition(page, "bash(3): 12 8");
  await expect(page.locator(".game-bar button")).toHaveText(["New game"]);
  await expect(link(page, "Leave the challenge")).not.toHaveAttribute("href", /13|12/);
  for (const name of ["Step", "Solve"]) await expect(tab(page, name)).not.toHaveAttribute("href", /p=/);
  await tab(page, "Solve").click();
  await expect(tab(page, "Graph")).not.toHaveAttribute("href", /13|12/);
});

test("Share warns of a challenge that cannot be won, and lets the computer start it", async ({ page }) => {
  await open(page, "/play?p=nim: 1 2 3");
  await button(page, "Share").click();
  await button(page, "A challenge").click();
  await expect(dialog(page).getByRole("alert")).toContainText("cannot be won");
  await page.getByLabel("The computer moves first").check();
  await expect(dialog(page).getByRole("alert")).toHaveCount(0);
  expect(await shared(page)).toContain("first=computer");
});

test("marks, keys and notes are shared only when they are asked for", async ({ page }) => {
  for (const [route, include, ready, secret] of [
    ["/practice?topics=mex&n=3&seed=5&r=10_", "my marks", ".drill-marks", '[data-mark="right"]'],
    ["/worksheet?topics=mex&n=2", "answer key", ".paper li", ".paper-key"],
    ["/lesson?lesson=ready.nim", "notes", ".lesson-page", "[type=checkbox]"],
  ]) {
    await restart(page, route);
    await button(page, "Share").click();
    const links = [await shared(page)];
    await dialog(page).getByLabel(include).check();
    links.push(await shared(page));
    for (const [count, link] of links.entries()) {
      await page.goto("about:blank");
      await page.goto(linkTo("/play"));
      await page.evaluate(() => localStorage.clear());
      await restart(page, new URL(link).hash.slice(1));
      await page.locator(ready).first().waitFor();
      await expect(page.locator(`main ${secret}`), link).toHaveCount(count);
    }
  }
});

test("the link to one's own lesson does not carry its notes", async ({ page }) => {
  await open(page, "/lesson?lesson=ready.nim");
  await button(page, "Keep a copy to edit").click();
  await button(page, "Share").click();
  const link = await shared(page);
  await restart(page, new URL(link).hash.slice(1).replace("&student=1", ""));
  const { screens } = JSON.parse(await savedText(page, "Save as a file"));
  expect(screens.map(({ notes }) => notes)).toEqual(Array(8).fill(""));
});

test("an embed keeps its cover, and fits a phone", async ({ page }) => {
  await open(page, "/play?p=nim: 3 4 5&present=1&cover=1");
  await button(page, "Share").click();
  await button(page, "A figure to embed").click();
  const frame = await dialog(page).locator("textarea").inputValue();
  await page.keyboard.press("Escape");
  await page.setViewportSize({ width: 390, height: 844 });
  const host = test.info().outputPath("blog.html");
  writeFileSync(host, `<!doctype html><meta charset="utf-8">${frame}`);
  await page.goto(pathToFileURL(host).href);
  await expect(page.frameLocator("iframe").locator(".piece-value")).toHaveText([..."????"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("an embedded Practice set goes on to its next question", async ({ page }) => {
  await page.goto(linkTo("/practice?topics=mex&n=2&seed=5&embed=1"));
  await button(page, "Give up and see the answer").click();
  await expect(page.locator("[data-verdict]")).toBeVisible();
  await button(page, "Next question").click();
  await expect(page).toHaveURL(/q=2/);
});
