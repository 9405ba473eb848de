// On a projector: large text, and nothing to scroll.
import { expect, linkTo, test } from "./helpers";
import { measure } from "./screen";

const SCREENS = [
  "/levels",
  "/levels/ten-stones",
  "/play",
  "/play?p=bash(3): 9 %2B bash(5): 10 %2B bash(7): 14&help=moves",
  "/play?p=wythoff: (9,6)",
  "/step?p=sub(1,3,4)&at=6&s=gap",
  "/step?p=kayles&at=5&s=xor",
  "/table?p=kayles",
  "/learn/equivalence?s=alike&show=1",
  "/graph",
  "/graph?mode=steps&s=3",
  "/learn",
  "/learn/games",
  "/learn/graphs?s=token",
  "/learn/sets?s=statement",
  "/learn/theorem?s=proof",
  "/practice",
  ...["sum", "graph", "move"].map((topic) => `/practice?topics=${topic}&seed=3`),
];

for (const screen of SCREENS)
  test(`${screen} suits a projector`, async ({ page }) => {
    for (const lang of ["en", "zh"]) {
      await page.setViewportSize({ width: 1920, height: 1080 });
      await page.goto(linkTo(`${screen}${screen.includes("?") ? "&" : "?"}present=1&lang=${lang}`));
      await page.locator("main h1, main h2").first().waitFor();
      await page.waitForTimeout(300);
      await expect.poll(() => page.evaluate(measure), { timeout: 2000 }).toEqual({ small: [], scrolling: [] });
      await page.setViewportSize({ width: 1024, height: 768 });
      await page.waitForTimeout(100);
      await expect.poll(async () => (await page.evaluate(measure)).scrolling, { timeout: 2000 }).toEqual([]);
    }
  });

test("the Graph room's switch is clear of the header and the cards", async ({ page }) => {
  await page.goto(linkTo("/graph?present=1"));
  const box = (selector: string) => page.locator(selector).first().boundingBox();
  for (const viewport of [
    { width: 1920, height: 1080 },
    { width: 1024, height: 768 },
  ]) {
    await page.setViewportSize(viewport);
    const [card, top, modes] = [await box(".side .card"), await box(".top"), await box(".presented-modes > *")];
    expect(modes.y).toBeGreaterThanOrEqual(top.y + top.height);
    expect(modes.y + modes.height).toBeLessThanOrEqual(card.y);
  }
});
