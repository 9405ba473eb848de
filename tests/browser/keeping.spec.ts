import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { chooseGame, expectPosition, expectTurn, moveTo, positionBox, positionOf, typePosition } from "./board";
import { downloaded, pasteGraph, savedText, upload } from "./files";
import { button, expect, link, linkTo, open, phoneTest, restart, screenTitles, tab, test } from "./helpers";
import { chain } from "./props";

const UNDER_WAY = "/play?p=nim: 3 4 5&vs=human&m=0.2";

test.describe("a game under way", () => {
  test("is not erased by choosing what is chosen, and Back undoes a new set-up", async ({ page }) => {
    await open(page, "/play?p=nim: 3 4 5&m=0.2-1.1");
    await button(page, "Set up").click();
    await button(page, "You").click();
    await expectPosition(page, "nim: 1 3 5");
    await button(page, "Increase: Heap 1").click();
    await expectPosition(page, "nim: 4 4 5");
    await page.goBack();
    await expectPosition(page, "nim: 1 3 5");
  });

  test("is found again after a look at its graph, with Redo", async ({ page }) => {
    await open(page, `${UNDER_WAY}-1.1`);
    await button(page, "Undo").click();
    for (const back of [tab(page, "Play"), page.locator(".evaluation a")]) {
      await expectPosition(page, "nim: 1 4 5");
      await link(page, "Show as a graph").click();
      await expect(page.locator(".evaluation")).toBeVisible();
      await back.click();
      await expectTurn(page, "second");
    }
    await page.reload();
    await button(page, "Redo").click();
    await expectPosition(page, "nim: 1 3 5");
  });

  test("gives way to another game, which keeps the players", async ({ page }) => {
    await open(page, UNDER_WAY);
    await open(page, "/table?p=kayles: 5");
    await tab(page, "Play").click();
    await expectPosition(page, "kayles: 5");
    await expectTurn(page, "first");
  });
});

test.describe("a drawing", () => {
  const PLACED = "/graph?p=graph(a>b): a&xy=a:0:40,b:300:200";

  test("keeps its layout through the tabs", async ({ page }) => {
    await open(page, PLACED);
    for (const room of ["Step", "Play", "Solve"]) {
      await tab(page, room).click();
      await expect(tab(page, room)).toHaveAttribute("aria-current", "page");
      await expect(page.locator("[data-node=b]")).toHaveAttribute("transform", "translate(300 200)");
    }
  });

  test("comes back, last edit and all, after a paste or a visit to another room", async ({ page }) => {
    await open(page, PLACED);
    await button(page, "Add vertex").click();
    await page.locator("[data-vertex=c]").waitFor();
    await pasteGraph(page, "x -> y", /2 vertices/);
    await page.locator("[data-vertex=x]").waitFor();
    await button(page, "Undo").click();
    await expect(positionBox(page)).toHaveValue("graph(a>b, c): a");
    await page.locator("[data-vertex=c]").waitFor();
    await typePosition(page, "nim: 2");
    await button(page, "Back to your drawing").click();
    await button(page, "Clear").click();
    await expect(positionBox(page)).toHaveValue("graph()");
    await tab(page, "Learn").click();
    await tab(page, "Solve").click();
    await expect(positionBox(page)).toHaveValue("graph()");
    await page.reload();
    await button(page, "Undo").click();
    await expect(positionBox(page)).toHaveValue("graph(a>b, c): a");
  });

  test("refuses a 301st vertex, and stays open for editing", async ({ page }) => {
    const names = Array.from({ length: 300 }, (_, index) => index);
    const xy = names.map((name) => `${name}:${(name % 20) * 400}:${Math.floor(name / 20) * 400}`);
    await open(page, `/graph?p=graph(${names}): 0&xy=${xy}`);
    const sheet = await page.locator('[data-vertex="0"]').boundingBox();
    await page.mouse.click(sheet.x + 150, sheet.y + 150);
    await expect(page.locator(".narration")).toContainText("up to 300 vertices");
    await expect(page.locator("[data-vertex]")).toHaveCount(300);
  });
});

test.describe("progress", () => {
  const card = (page: Page) => page.locator(".drill-progress");

  async function missOne(page: Page, seed: number) {
    await page.goto(linkTo(`/practice?topics=mex&n=2&seed=${seed}`));
    await page.locator(".drill-answer input").waitFor();
    await button(page, "Give up and see the answer").click();
    await button(page, "Next question").waitFor();
    await link(page, "All topics").click();
  }

  test("that was reset can be brought back later", async ({ page }) => {
    await missOne(page, 1);
    await button(page, "Reset").click();
    await page.getByRole("dialog").locator(".primary").click();
    await missOne(page, 2);
    await restart(page, "/practice");
    await expect(card(page)).toContainText("0 of 1");
    await button(page, "Undo the reset").click();
    await expect(card(page)).toContainText("0 of 2");
  });

  test("in a set outlasts a restart, even if its link is opened again", async ({ page }) => {
    await missOne(page, 1);
    await restart(page, "/practice?topics=mex&n=2&seed=1");
    await expect(page.getByRole("heading", { name: "Question 2 of 2" })).toBeVisible();
    await restart(page, "/practice");
    await link(page, "unfinished set (1 of 2 answered)").click();
    await expect(button(page, "Question 1: missed")).toBeVisible();
    await button(page, "Start this set again").click();
    await expect(button(page, "Question 1: not answered")).toBeVisible();
    await expect(button(page, "Give up and see the answer")).toBeVisible();
  });

  test("in a game against the computer outlasts a reload", async ({ page }) => {
    await open(page, "/practice?topics=streak&n=1&level=3&seed=1");
    const start = await positionOf(page);
    await page.locator("[data-move]").first().click();
    await expect(page.locator(".drill-chosen")).toContainText("The computer played");
    const now = await positionOf(page);
    expect(now).not.toBe(start);
    await page.reload();
    await expectPosition(page, now);
  });

  test("in a chapter outlasts a restart, and a right answer ticks it even after a look", async ({ page }) => {
    await page.goto(linkTo("/learn/mex?s=check"));
    await button(page, "Show answer").waitFor();
    await restart(page, "/learn");
    await link(page, "Continue").click();
    await button(page, "Show answer").click();
    await page.locator(".learn-choices button", { hasText: "✓" }).click();
    await link(page, "All chapters").click();
    await expect(page.locator('[data-finished="true"]')).toHaveAttribute("href", "#/learn/mex");
  });
});

test.describe("a lesson", () => {
  const lesson = (...screens: object[]) => JSON.stringify({ mexlab: "lesson", version: 1, title: "Monday", screens });

  async function keep(page: Page, text: string) {
    await open(page, "/lesson");
    await upload(page, text);
    await button(page, "Delete the lesson").waitFor();
  }

  test("and its screens wait after deleting, until they are erased", async ({ page }) => {
    await keep(page, lesson(...[..."ABC"].map((title) => ({ title, address: "/play" }))));
    await button(page, "Delete screen 2").click();
    await button(page, "Delete the lesson").click();
    await restart(page, "/lesson");
    await page.getByText("Deleted (1)").click();
    await button(page, "Bring back “Monday”").click();
    await link(page, "Monday").click();
    await page.getByText("Deleted (1)").click();
    await button(page, "Bring back “B”").click();
    await expect.poll(() => screenTitles(page)).toEqual([..."ABC"]);

    await button(page, "Delete screen 1").dblclick();
    await expect.poll(() => screenTitles(page)).toEqual([..."BC"]);
    await button(page, "Delete the lesson").click();
    await page.getByText("Deleted (1)").click();
    await button(page, "Erase these for good").click();
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["mexlab.room"]);
  });

  test("takes a long graph to another browser, as does a saved copy", async ({ page, browser }) => {
    const expectChain = (where: Page) => expect(where.locator('[data-node="1"] .mark')).toHaveText("1");
    const elsewhere = async () => (await browser.newContext({ locale: "en-GB" })).newPage();
    await open(page, "/graph");
    await pasteGraph(page, chain(12_000));
    await expectChain(page);
    const named = new URL(page.url()).hash.slice(1);
    expect(named).toMatch(/^\/graph\?held=\w+$/);
    await button(page, "Share").click();
    const copy = await elsewhere();
    await copy.goto(pathToFileURL(await downloaded(page, "Save a copy that opens here", "copy.html")).href);
    await expectChain(copy);
    await page.keyboard.press("Escape");

    // The first screen only names the graph, as stored lessons may.
    await keep(page, lesson({ address: named }));
    await restart(page, named);
    await expectChain(page);
    for (const name of ["Add to lesson", "Add"]) await button(page, name).click();
    await link(page, "Open the lesson").click();
    await page.reload();
    const file = await savedText(page, "Save as a file");
    const other = await elsewhere();
    await keep(other, file);
    await button(other, "Present").click();
    await expectChain(other);
    await button(other, "The next screen").click();
    await expect(other.locator(".slide-number")).toHaveText("2/2");
    await expectChain(other);
  });
});

test("a game in the course is found again, as is a proof's", async ({ page }) => {
  for (const route of ["/learn/games?s=play", "/learn/sums?s=mirror"]) {
    await open(page, route);
    const start = await positionOf(page);
    await page.locator("[data-move]").first().click();
    await page.locator(`[data-turn=you]:not([data-position="${start}"])`).waitFor();
    const now = await positionOf(page);
    await tab(page, "Solve").click();
    await page.goBack();
    await page.reload();
    await expectPosition(page, now);
  }
});

test("what was typed in a dialog outlasts closing it, and editing an example", async ({ page }) => {
  await open(page, "/step");
  await button(page, "Add to lesson").click();
  await page.getByLabel("Question for the class").fill("Who wins?");
  await page.keyboard.press("Escape");
  await button(page, "Add to lesson").click();
  await expect(page.getByLabel("Question for the class")).toHaveValue("Who wins?");
  await page.keyboard.press("Escape");

  await button(page, "My rule").click();
  const rule = page.locator("dialog textarea");
  await rule.fill("n -> n - 7");
  await page.getByLabel("Start from an example").selectOption({ index: 2 });
  await rule.press("Space");
  await button(page, "Swap with my earlier rule").click();
  await expect(rule).toHaveValue("n -> n - 7");
});

test("the page goes on when the browser refuses to write the address, and writes it later", async ({ page }) => {
  await open(page, UNDER_WAY);
  await page.evaluate(() => {
    history.replaceState = history.pushState = () => [][0].refused;
  });
  await moveTo(page, "nim: 0 4 5").click();
  await expectPosition(page, "nim: 0 4 5");
  await chooseGame(page, "Bash");
  await expectPosition(page, "bash(3): 10");
  await page.evaluate(() => Reflect.deleteProperty(history, "replaceState"));
  await expect(page).toHaveURL(/p=bash/);
});

test.describe("a double click", () => {
  /** The second click comes once the page has answered the first. */
  async function twice(page: Page, selector: string, answered: () => Promise<unknown>) {
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await answered();
      await page.evaluate(() => mexlab.analyze("1").then(() => new Promise(requestAnimationFrame)));
    }
    await answered();
  }

  test("makes one move", async ({ page }) => {
    await open(page, "/play?p=bash(3): 500&vs=human");
    await twice(page, "[data-move]", () => expectPosition(page, "bash(3): 499"));
  });

  test("does not give up the next question", async ({ page }) => {
    await open(page, "/practice?topics=outcome&n=3&seed=1");
    await button(page, "Give up and see the answer").click();
    await twice(page, "[data-next]", () => page.getByText("Only your first answer counts").waitFor());
    await expect(button(page, "Question 2: not answered")).toBeVisible();
  });

  test("draws one vertex", async ({ page }) => {
    await open(page, "/graph?p=graph()");
    await page.locator(".chart svg").dblclick({ position: { x: 200, y: 200 } });
    await page.locator("[data-vertex=a]").waitFor();
    await button(page, "Undo").click();
    await expect(positionBox(page)).toHaveValue("graph()");
  });

  phoneTest("on a phone, chooses a move and confirms it", async ({ page }) => {
    await open(page, "/play?p=nim: 3&vs=human");
    const { x, y } = await moveTo(page, "nim: 2").boundingBox();
    await page.touchscreen.tap(x + 15, y + 15);
    await page.touchscreen.tap(x + 15, y + 15);
    await expectPosition(page, "nim: 2");
  });
});
