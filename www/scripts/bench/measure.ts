// What every benchmark uses: a fresh page, a median, and a row of the report.
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "@playwright/test";

export const PAGE = "dist/index.html";

/** Prints a row, and with an `aim`, whether that was `met`. */
export function report(name: string, figure: string, aim?: string, met?: boolean): void {
  const verdict = aim ? `${met ? "met" : "MISSED"}: ${aim}` : "";
  console.log(`${name.padEnd(70)}${figure.padEnd(38)}${verdict}`.trimEnd());
}

export const median = (samples: number[]): number =>
  samples.toSorted((a, b) => a - b)[samples.length >> 1] ?? Number.NaN;

export function reportTimes(name: string, samples: number[], aim: number): void {
  const [middle, least, most] = [median(samples), Math.min(...samples), Math.max(...samples)];
  report(name, `${middle.toFixed(1)} ms (${least.toFixed(1)} to ${most.toFixed(1)})`, `under ${aim} ms`, middle < aim);
}

/** Runs `use` on a playable page in a new browser context, so that nothing is cached. `spy` runs before the page. */
export async function inFreshPage<Result>(
  browser: Browser,
  { route = "/play", spy }: { route?: string; spy?: () => void },
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  try {
    // tsx wraps named functions in this helper, which is missing where they are sent to run.
    await page.addInitScript("globalThis.__name = (named) => named");
    if (spy) await page.addInitScript(spy);
    // A new tab is busy starting for a moment, which is the browser's time and not the page's.
    await page.waitForTimeout(300);
    await page.goto(`${pathToFileURL(PAGE)}#${route}`);
    await page.locator('[data-turn="you"]').waitFor();
    return await use(page);
  } finally {
    await page.close();
  }
}
