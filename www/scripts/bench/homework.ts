// How soon a pasted chat of two hundred students is marked. Times come from the page's own clock.
import type { Browser } from "@playwright/test";
import { printCode } from "../../src/state/codes";
import { TOPICS } from "../../src/state/topics";
import { inFreshPage, reportTimes } from "./measure";

const [STUDENTS, RUNS, SEED] = [200, 5, 7];

/** Every question is answered, since a blank needs no marking. */
function makeChat(questions: number): string {
  const attempts = Array.from({ length: questions }, () => ({ numbers: [1n], moves: ["0.1"] }));
  const messages = Array.from({ length: STUDENTS }, (_, sitting) => {
    const name = `Student ${sitting}`;
    return `${name} 10:02\nHere is mine: ${printCode({ seed: SEED, name, sitting, revision: 1, attempts })}`;
  });
  return messages.join("\n");
}

function markGrid(): void {
  addEventListener("click", () => performance.mark("click"), true);
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-grade]")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.measure("marked", "click")));
  }).observe(document, { subtree: true, childList: true });
}

export async function marking(browser: Browser): Promise<void> {
  for (const [count, varied] of [
    [10, false],
    [10, true],
    [30, true],
  ] as const) {
    const questions = Array.from({ length: count }, (_, place) => ({
      topic: TOPICS[place % TOPICS.length],
      level: 1 + Math.floor((5 * place) / count),
    }));
    const set = JSON.stringify({ mexlab: "homework", version: 1, title: "", seed: SEED, varied, questions });
    const samples: number[] = [];
    while (samples.length < RUNS)
      await inFreshPage(browser, { spy: markGrid }, async (page) => {
        await page.evaluate((set) => {
          localStorage.setItem("mexlab.homework.a", set);
          location.hash = "#/homework?own=a&lang=en";
        }, set);
        await page.reload();
        await page.getByRole("button", { name: "Paste results" }).click();
        await page.locator("dialog textarea").fill(makeChat(count));
        await page.getByRole("button", { name: "Find the codes" }).click();
        const time = await page.waitForFunction(() => performance.getEntriesByName("marked")[0]?.duration);
        samples.push(Number(await time.jsonValue()));
      });
    reportTimes(
      `${STUDENTS} students, ${count} questions, ${varied ? "their own" : "the same"} numbers`,
      samples,
      1000,
    );
  }
}
