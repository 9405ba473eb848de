import axe from "axe-core";
import { expectPosition, moveTo, positionBox, setUpPosition, turn, typePosition } from "./board";
import { button, expect, linkTo, open, PHONE, test } from "./helpers";

test("the address restores the moves and the help, and Back leaves a game", async ({ page }) => {
  await open(page, "/play?p=bash(3): 10");
  await moveTo(page, "bash(3): 9").click();
  await expectPosition(page, "bash(3): 8");
  await button(page, "No help").click();
  await expect(page).toHaveURL(/help=none/);
  await page.reload();
  await expectPosition(page, "bash(3): 8");
  await expect(button(page, "No help")).toHaveAttribute("aria-pressed", "true");
  await setUpPosition(page, "nim: 1 2");
  await expectPosition(page, "nim: 1 2");
  await page.getByRole("link", { name: "Step", exact: true }).click();
  await expect(page.locator(".rule")).toContainText("any number of stones");
  await page.goBack();
  await expectPosition(page, "nim: 1 2");
  await page.goBack();
  await expectPosition(page, "bash(3): 8");
  await button(page, "Set up").click();
  await expect(positionBox(page)).toHaveValue("bash(3): 10");
});

test("a typing mistake is pointed at and changes nothing", async ({ page }) => {
  await open(page, "/play?p=nim: 3 4 5&vs=human");
  await setUpPosition(page, "bsah(3): 7");
  await expect(page.locator(".notice mark")).toHaveText("bsah");
  await expect(page.getByRole("alert")).toContainText("bash");
  await expectPosition(page, "nim: 3 4 5");

  await typePosition(page, "bash(3): 7");
  await expectPosition(page, "bash(3): 7");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a mistake in the address keeps the last good game", async ({ page }) => {
  await open(page, "/play?p=nim: 3 4 5");
  await page.goto(linkTo("/play?p=bash(0): 7"));
  await expect(page.locator(".notice mark")).toHaveText("0");
  await expect(positionBox(page)).toHaveValue("bash(0): 7");
  await expectPosition(page, "nim: 3 4 5");
});

test("Chinese is one click away, and is remembered", async ({ page }) => {
  await open(page, "/play");
  await button(page, "中文").click();
  await expect(turn(page)).toHaveText("轮到你了");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await expect(page.locator(".rule-line")).toHaveText("从一堆中取 1 至 3 颗石子。走最后一步者胜。");
  await page.goto("about:blank");
  await open(page, "/step?p=bash(0)");
  await expect(page.getByRole("alert")).toContainText("这个数至少为 1。");
});

const SCREENS = { "a laptop": {}, "a dark phone": { ...PHONE, colorScheme: "dark" as const } };
const SCENES = [
  { route: "/play?p=bash(3): 7 10 12&help=moves", click: ".piece-value >> nth=-1" },
  { route: "/play?p=bash(3): 5&m=0.2-0.3", click: "text=Set up" },
  { route: "/levels/ten-stones", click: ".brand" },
  { route: "/step?p=sub(1,3,4)&at=6&s=gap", click: "text=Full table" },
];

for (const [screen, options] of Object.entries(SCREENS))
  test.describe(`on ${screen}`, () => {
    test.use({ ...options, reducedMotion: "reduce" });
    for (const { route, click } of SCENES)
      test(`${route} and its dialog fit and pass axe`, async ({ page }) => {
        const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
        const faults = () =>
          page.evaluate(async (runOnly) => {
            const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
            return violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
          }, tags);
        await open(page, route);
        await page.locator(".cells button").first().waitFor();
        await page.evaluate(axe.source);
        expect(await faults()).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
        await page.locator(click).click();
        await page.getByRole("dialog").waitFor();
        expect(await faults()).toEqual([]);
      });
  });
