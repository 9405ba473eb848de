// Nothing of the user's is lost to a slow worker, a full storage or a cut link. everywhere/ has the other mishaps.
import type { Page } from "@playwright/test";
import { analyze, expectPosition } from "./board";
import { pasteGraph } from "./files";
import { button, dialog, enter, expect, linkTo, open, screenTitles, test } from "./helpers";
import { chain, spyOnWorkers } from "./props";

const workerCount = (page: Page) => page.evaluate(() => workers.length);

test.describe("the watchdog", () => {
  test.use({ hurried: false });
  test.beforeEach(({ page }) => page.clock.install());

  /** Asks a question that the worker does not hear until `release`. */
  async function askUnheard(page: Page) {
    await open(page, "/play?vs=human");
    await expect.poll(() => page.evaluate(() => workers[0].locked)).toBe(true);
    await page.evaluate(() => {
      held = [];
      window.asked = mexlab.analyze("nim: 3 4 5").then(({ value }) => value);
    });
  }

  async function release(page: Page) {
    const answer = page.evaluate(() => {
      const waiting = held;
      held = null;
      for (const send of waiting) send();
      return asked;
    });
    expect(await answer).toBe("2");
  }

  test("leaves a live worker alone however slow it is", async ({ page }) => {
    await page.addInitScript(spyOnWorkers, true);
    await askUnheard(page);
    await page.clock.runFor(100_000);
    await release(page);
    expect(await workerCount(page)).toBe(1);
  });

  test("without locks, takes no sleep for silence, and replaces a silent worker ever more patiently", async ({
    page,
  }) => {
    await page.addInitScript(spyOnWorkers, false);
    await askUnheard(page);
    await page.clock.pauseAt(Date.now() + 8 * 3_600_000);
    const replacedBySleep = (await workerCount(page)) - 1;
    expect(replacedBySleep).toBe(0);
    await page.clock.runFor(10_000);
    expect(await workerCount(page)).toBe(2);
    await page.clock.runFor(9_000);
    expect(await workerCount(page)).toBe(2);
    await page.clock.runFor(12_000);
    expect(await workerCount(page)).toBe(3);
    await release(page);
  });
});

test("a typed move that is checked late does not replace the game opened since", async ({ page }) => {
  await page.addInitScript(spyOnWorkers);
  await open(page, "/play?p=bash(1000): 10^18&vs=human");
  await page.evaluate(() => Object.assign(window, { held: [] }));
  await enter(page, "Take", "1");
  await page.goto(linkTo("/play?p=nim: 3 4 5&vs=human"));
  await page.evaluate(async () => {
    const waiting = held;
    held = null;
    for (const send of waiting) send();
    // The move takes two questions to check.
    for (const text of ["1", "2", "3"]) await mexlab.analyze(text);
  });
  await expectPosition(page, "nim: 3 4 5");
});

async function capture(page: Page, title: string) {
  await button(page, "Add to lesson").click();
  await page.getByRole("textbox", { name: "Title" }).fill(title);
  await button(page, "Add").click();
  await page.getByRole("link", { name: "Open the lesson" }).click();
}

async function answerOne(page: Page) {
  await page.goto(linkTo("/practice?topics=sum&n=1&seed=1"));
  const { value } = await analyze(page, `${await page.locator("[data-position]").getAttribute("data-position")}`);
  await page.locator(".drill-answer input").fill(`${value}`);
  await page.keyboard.press("Enter");
  await button(page, "See the result").click();
  await page.getByRole("link", { name: "All topics" }).click();
}

const expectTitles = (page: Page, wanted: string[]) => expect.poll(() => screenTitles(page)).toEqual(wanted);

const fillStorage = (page: Page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23, count = 0; size >= 1; )
      try {
        localStorage.setItem(`ballast${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
  });

const asksBeforeClosing = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test("a full storage keeps what it had, and takes the rest once there is room", async ({ page }) => {
  await open(page, "/play");
  await capture(page, "Before");
  const lesson = page.url();
  expect(await asksBeforeClosing(page)).toBe(false);
  await fillStorage(page);
  const readOwn = () =>
    page.evaluate(() => `${Object.entries(localStorage).filter(([key]) => /^m(?!exlab.room)/.test(key))}`);
  const stored = await readOwn();

  await answerOne(page);
  await expect(page.getByRole("alert")).toContainText("will not store");
  expect(await asksBeforeClosing(page)).toBe(true);
  await open(page, "/step");
  await capture(page, "After");
  await expect(page.locator(".lessons .notice")).toContainText("refused to store");
  await expectTitles(page, ["Before", "After"]);
  expect(await readOwn()).toBe(stored);

  await page.evaluate(() => localStorage.removeItem(Object.keys(localStorage).sort()[0]));
  await page.reload();
  await page.goto(lesson);
  await expectTitles(page, ["Before", "After"]);
  await page.goto(linkTo("/practice"));
  await expect(page.locator(".drill-progress")).toContainText("1 of 1");
});

test("a link that is cut short shows something, and changes no lesson or progress", async ({ page }) => {
  await open(page, "/play");
  await capture(page, "Mine");
  await button(page, "Share").click();
  const packed = new URL(await page.getByRole("textbox", { name: "Link" }).inputValue()).hash;
  await page.keyboard.press("Escape");
  // Any visit to a chapter or a set is noted as a place to come back to.
  const stored = () =>
    page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => !/^mexlab\.(places|room|set\.)/.test(key))
        .join(),
    );
  const before = await stored();
  const links = [
    packed,
    `#/play?p=${encodeURIComponent("巴什(3): 21 + kayles: 7")}&vs=human&m=0.2-1.2.3`,
    `#/graph?p=${encodeURIComponent("graph(甲>b): 甲")}&xy=b:1:20&mode=steps&s=2`,
    "#/step?p=wythoff&at=(2,3)&s=gap&to=(4,4)",
    "#/table?p=sub(1,3)&to=200&view=plot&f=n%252",
    "#/practice?topics=mex,sum&n=2&seed=12&q=2&r=1_",
    "#/learn/mex?s=check&show=1",
  ];
  for (const link of links)
    await page.evaluate(async (link) => {
      for (let length = 1; length <= link.length; length += Math.ceil(link.length / 25)) {
        if (location.hash === link.slice(0, length)) continue;
        location.replace(link.slice(0, length));
        await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
        do await mexlab.analyze("1").then(() => new Promise(requestAnimationFrame));
        while (!document.querySelector("main :is(h1, .notice, .table-card)"));
      }
    }, link);
  expect(await stored()).toBe(before);

  await page.goto(linkTo("/play?p=bash(3):%2021%20%2B%20sub(1,"));
  await expect(page.getByRole("textbox", { name: "Position" })).toHaveValue("bash(3): 21 + sub(1,");
  await expect(page.getByRole("alert")).toBeVisible();
  await page.goto(linkTo("/play?p=nim: 3 4 5&vs=human&m=0.2-1."));
  await expectPosition(page, "nim: 1 4 5");
  await expect(page.locator(".remark")).toContainText("not legal");
});

test("a graph too long for the address says so if the browser will not store it", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "indexedDB"));
  await open(page, "/graph");
  await pasteGraph(page, chain(12_000));
  await expect(page.locator('[data-node="1"] .mark')).toHaveText("1");
  await expect(page.getByRole("alert")).toContainText("refused to store");
});

test("the calculator does not give the last mex for a new set", async ({ page }) => {
  await page.addInitScript(spyOnWorkers, true);
  await open(page, "/step");
  await button(page, "mex calculator").click();
  await expect(dialog(page).getByRole("status")).toContainText("is 2.");
  await page.evaluate(() => {
    held = [];
  });
  await dialog(page).getByRole("textbox").fill("0 1 2");
  await expect(dialog(page).getByRole("status")).toHaveText("…");
});
