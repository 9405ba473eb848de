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

export const phoneTest = test.extend(PHONE);

export const linkTo = (route: string) => `${FILE}#${route}`;

export async function open(page: Page, route: string) {
  await page.goto(linkTo(route));
  await page
    .locator("[data-position], .narration, .cover, .table-card, .no-table, .lessons, .level-list, .filling")
    .first()
    .waitFor();
}

/** As after closing the browser: only what is stored is left. */
export async function restart(page: Page, route: string) {
  await page.goto("about:blank");
  await page.goto(linkTo(route));
}

/** Stops the page's timers until `page.clock.runFor` moves them on. Needs `hurried: false`. */
export async function openFrozen(page: Page, route: string) {
  await page.clock.install({ time: 0 });
  await open(page, route);
  await page.clock.pauseAt(3_600_000);
}

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole("link", { name });
export const dialog = (page: Page) => page.getByRole("dialog");

/** Presses one of the teacher's buttons on a narrow screen. */
export async function fromMenu(page: Page, name: string) {
  await button(page, "Menu").click();
  await button(page, name).click();
}

export async function enter(page: Page | Locator, name: string, text: string) {
  const field = page.getByRole("textbox", { name, exact: true });
  await field.fill(text);
  await field.press("Enter");
}

export const screenTitles = (page: Page) =>
  page.getByRole("textbox", { name: "Title", exact: true }).evaluateAll((all) => all.map(({ value }) => value));

export const tab = (page: Page, name: string) => page.locator(".top nav").getByRole("link", { name, exact: true });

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
