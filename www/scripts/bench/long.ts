// The Table room during a long run: how long the page ever stalls, and what a heap costs in memory.
import type { Browser, Page } from "@playwright/test";
import { inFreshPage, report } from "./measure";

const RUNS = [
  { game: "sub(powers(3))", last: 2 ** 25 },
  { game: "grundy", last: 100_000 },
];

function engineBytes(page: Page): Promise<number> {
  const [worker] = page.workers();
  if (!worker) throw new Error("The page has no worker.");
  return worker.evaluate(() => (globalThis as unknown as { memory: WebAssembly.Memory }).memory.buffer.byteLength);
}

/** Keeps the longest wait between the turns of a timer that asks to run again at once. */
function watchStalls(): void {
  const watch = { longest: 0, last: performance.now() };
  Object.assign(globalThis, { watch });
  setInterval(() => {
    const now = performance.now();
    Object.assign(watch, { longest: Math.max(watch.longest, now - watch.last), last: now });
  });
}

async function longRun(page: Page, game: string, last: number): Promise<void> {
  await page.evaluate((game) => location.assign(`#/table?p=${game}`), game);
  await page.locator(".conclusion .link").waitFor();
  const field = page.getByLabel("Last heap");
  await field.fill(`${last}`);
  const before = await engineBytes(page);
  await page.evaluate(watchStalls);
  await field.press("Enter");
  await page.locator(".scrolled").hover();
  const conclusion = page.locator(".conclusion", { hasText: last.toLocaleString("en") });
  while (!(await conclusion.isVisible())) {
    await page.mouse.wheel(0, 120);
    await page.waitForTimeout(100);
  }
  const stall = await page.evaluate(() => (globalThis as unknown as { watch: { longest: number } }).watch.longest);
  const each = ((await engineBytes(page)) - before) / last;
  const name = `Longest stall, ${game} to ${last.toLocaleString("en")}`;
  report(name, `${stall.toFixed(1)} ms`, "at most 50 ms", stall <= 50);
  // Memory grows in pages of 64 kB, which would swamp a short table.
  if (last >= 2 ** 20) report("  memory for each heap", `${each.toFixed(2)} bytes`, "about 2", each < 2.2);
}

export async function longRuns(browser: Browser): Promise<void> {
  for (const { game, last } of RUNS) await inFreshPage(browser, {}, (page) => longRun(page, game, last));
}
