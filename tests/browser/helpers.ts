// What the browser tests share. Every test fails on a page error or a network request.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const FILE = pathToFileURL(path.join(__dirname, "../../www/dist/index.html")).href;

export const test = base.extend<{ hurried: boolean }>({
  /** Whether the page's timeouts run twenty times faster, so that the computer hardly pauses. */
  hurried: [true, { option: true }],
  page: async ({ page, hurried }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(`${error}`));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    if (hurried)
      await page.addInitScript(() => {
        const usual = window.setTimeout;
        Object.assign(window, { setTimeout: (run: () => void, ms = 0) => usual(run, ms / 20) });
      });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const linkTo = (route: string) => `${FILE}#${route}`;

export async function open(page: Page, route: string) {
  await page.goto(linkTo(route));
  await page.locator("[data-position], .narration, .table-card, .no-table, .lessons").first().waitFor();
}

/** Stops the page's timers until `page.clock.runFor` moves them on. Needs `hurried: false`. */
export async function openFrozen(page: Page, route: string) {
  await page.clock.install({ time: 0 });
  await open(page, route);
  await page.clock.pauseAt(3_600_000);
}

export const board = (page: Page) => page.locator("[data-position]");
export const positionBox = (page: Page) => page.getByRole("textbox", { name: "Position" });
export const button = (within: Page | Locator, name: string) => within.getByRole("button", { name, exact: true });
export const moveTo = (page: Page, position: string) => page.locator(`[data-move="${position}"]`).first();

export const expectPosition = (page: Page, position: string | RegExp) =>
  expect(board(page)).toHaveAttribute("data-position", position);
export const expectTurn = (page: Page, turn: string) => expect(board(page)).toHaveAttribute("data-turn", turn);

export async function typePosition(page: Page, text: string) {
  await positionBox(page).fill(text);
  await positionBox(page).press("Enter");
}

export async function downloaded(page: Page, name: string, file: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  await download.saveAs(test.info().outputPath(file));
  return test.info().outputPath(file);
}

export const tab = (page: Page, name: string) => page.locator(".top nav").getByRole("link", { name });

export const analyze = (page: Page, position: string) => page.evaluate((text) => mexlab.analyze(text), position);

/** Makes a winning move where there is one, until the game is over. */
export async function playToEnd(page: Page, { make = (move: Locator) => move.click() } = {}) {
  for (;;) {
    await page.locator('[data-turn]:not([data-turn="computer"])').waitFor();
    if ((await board(page).getAttribute("data-turn")) === "over") return;
    const position = `${await board(page).getAttribute("data-position")}`;
    const { winningMoves } = await analyze(page, position);
    const moves = await page.locator("[data-move]").evaluateAll((all) => all.map((move) => move.dataset.move));
    await make(moveTo(page, `${moves.find((move) => winningMoves.includes(move)) ?? moves[0]}`));
    await page.locator(`[data-position]:not([data-position="${position}"])`).waitFor();
  }
}

/** Starts noting each text that an element has, however briefly. Gives a way to read them. */
export async function watchText(element: Locator) {
  const texts = await element.evaluateHandle((element) => {
    const texts: string[] = [];
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => texts.push(`${element.textContent}`)).observe(element, changes);
    return texts;
  });
  return () => texts.jsonValue();
}
