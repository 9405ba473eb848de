// Playwright drives only its own build of Firefox, so the tests that run in every browser go through Puppeteer.
import { mkdtempSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { test as base, chromium, expect } from "@playwright/test";
import puppeteer, { type Browser, type KeyInput, type Page } from "puppeteer-core";
import { linkTo } from "../helpers";

export { expect };

/** The middle of the first matching element, once it has kept still and nothing covers it. Runs in the page. */
async function middleOf(selector: string, name?: string) {
  const all = [...document.querySelectorAll(selector)];
  const target = all.find((element) => name === undefined || element.textContent?.trim() === name);
  if (!target || target.matches("[aria-disabled=true]")) return null;
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
  const before = JSON.stringify(target.getBoundingClientRect());
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const box = target.getBoundingClientRect();
  const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  return JSON.stringify(box) === before && target.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

const PATIENT = { timeout: 45_000, intervals: [30, 100] };

export class Tab {
  constructor(readonly page: Page) {}

  /** Loads the page anew, at a route or a whole link. */
  async open(route: string) {
    await this.page.goto("about:blank");
    await this.page.goto(route.startsWith("/") ? linkTo(route) : route);
  }

  link = () => this.page.evaluate(() => location.href);

  async reload() {
    await this.open(await this.link());
  }

  /** The text, the value or an attribute of each matching element. */
  read = (selector: string, attribute?: string) =>
    this.page.evaluate(
      (selector, attribute) =>
        [...document.querySelectorAll(selector)].map((element) =>
          attribute
            ? element.getAttribute(attribute)
            : element.matches("input, textarea")
              ? element.value
              : element.textContent,
        ),
      selector,
      attribute,
    );

  /** Waits for the matching elements to read exactly as a list, or together to hold a text. */
  async shows(selector: string, wanted: string[] | string, attribute?: string) {
    if (Array.isArray(wanted)) await expect.poll(() => this.read(selector, attribute), PATIENT).toEqual(wanted);
    else await expect.poll(async () => (await this.read(selector, attribute)).join("\n"), PATIENT).toContain(wanted);
  }

  /** Waits for a matching element, and reads it. */
  async first(selector: string, attribute?: string): Promise<string> {
    await expect.poll(() => this.read(selector), { ...PATIENT, message: selector }).not.toEqual([]);
    return (await this.read(selector, attribute))[0];
  }

  async click(selector: string, name?: string) {
    let at = null;
    const find = async () => (at = await this.page.evaluate(middleOf, selector, name));
    await expect.poll(find, { ...PATIENT, message: `${selector} ${name ?? ""}` }).not.toBeNull();
    await this.page.mouse.click(at.x, at.y);
  }

  choose = (name: string) => this.click("button, a", name);

  press = (key: KeyInput) => this.page.keyboard.press(key);

  async type(selector: string, text: string) {
    await this.click(selector);
    await this.page.evaluate(() => document.activeElement.select());
    await this.page.keyboard.type(text);
  }

  /** Makes a winning move where there is one, until the game is over. */
  async playToEnd() {
    while ((await this.first('[data-turn]:not([data-turn="computer"])', "data-turn")) !== "over") {
      const position = await this.first("[data-position]", "data-position");
      const { winningMoves } = await this.page.evaluate((text) => mexlab.analyze(text), position);
      const moves = await this.read("[data-move]", "data-move");
      await this.click(`[data-move="${moves.find((move) => winningMoves.includes(move)) ?? moves[0]}"]`);
      await this.first(`[data-position]:not([data-position="${position}"])`);
    }
  }

  async answerOneExercise() {
    await this.open("/practice?topics=sum&n=1&level=2&seed=1");
    const position = await this.first("[data-position]", "data-position");
    const { value } = await this.page.evaluate((text) => mexlab.analyze(text), position);
    await this.type(".drill-answer input", value);
    await this.press("Enter");
    await this.choose("See the result");
  }

  /** Ends on the lesson's own page. */
  async addToLesson(route: string) {
    await this.open(route);
    for (const name of ["Add to lesson", "Add", "Open the lesson →"]) await this.choose(name);
    await this.first(".lessons");
  }
}

function launch(name: string, profile: string) {
  const shared = { defaultViewport: { width: 1280, height: 720 }, timeout: 120_000, userDataDir: profile };
  if (name === "firefox")
    return puppeteer.launch({ ...shared, browser: "firefox", executablePath: process.env.FIREFOX });
  const args = ["--lang=en-GB", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  return puppeteer.launch({ ...shared, args, executablePath: process.env.CHROME || chromium.executablePath() });
}

/** Each test has a storage of its own, and unless `noisy`, fails on any error in the page. */
export const test = base.extend<{ noisy: boolean; newTab: () => Promise<Tab>; tab: Tab }, { driven: Browser }>({
  noisy: [false, { option: true }],
  driven: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern
    async ({}, use, { project }) => {
      // Ubuntu's snap of Firefox sees neither the temporary folder nor a hidden one.
      const profile = mkdtempSync(path.join(homedir(), "mexlab-test-profile-"));
      try {
        const browser = await launch(project.name, profile);
        await use(browser);
        await browser.close();
      } finally {
        rmSync(profile, { recursive: true, force: true, maxRetries: 3 });
      }
    },
    { scope: "worker", timeout: 180_000 },
  ],
  newTab: async ({ driven, noisy }, use) => {
    const faults: string[] = [];
    const context = await driven.createBrowserContext();
    await use(async () => {
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(`${error}`));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      await page.evaluateOnNewDocument(() => void Object.defineProperty(navigator, "language", { value: "en-GB" }));
      return new Tab(page);
    });
    await context.close();
    if (!noisy) expect(faults).toEqual([]);
  },
  tab: async ({ newTab }, use) => use(await newTab()),
});
