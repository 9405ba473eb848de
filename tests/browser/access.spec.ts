// For every student: small screens, the keyboard, a screen reader and forced colours.
import { expectPosition } from "./board";
import { button, expect, linkTo, open, test } from "./helpers";

const ROOMS = [
  "/levels",
  "/levels/ten-stones",
  "/levels/first-gap",
  "/play",
  "/step",
  "/table",
  "/graph",
  "/graph?present=1",
  "/learn",
  "/learn/games",
  "/learn/theorem?s=proof",
  "/practice",
  "/practice?topics=graph&seed=3",
  "/lesson?lesson=ready.bash",
  "/lesson",
  "/lesson?lesson=ready.nim&slide=8&line=5",
  "/homework",
  "/worksheet",
];

for (const [width, height] of [
  [320, 640],
  [740, 360],
  [640, 360],
])
  test(`at ${width}×${height} no room scrolls sideways, and the bars leave most of the screen`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const room of ROOMS) {
      await page.goto(linkTo(room));
      await page.locator("main h1, main h2").first().waitFor();
      const { wide, bars } = await page.evaluate(() => {
        const [top, nav] = [document.querySelector(".top"), document.querySelector(".top .tabs")];
        const fixed = nav && getComputedStyle(nav).position === "fixed" ? nav.clientHeight : 0;
        return { wide: document.documentElement.scrollWidth, bars: top.clientHeight + fixed };
      });
      expect(wide, room).toBeLessThanOrEqual(width);
      expect(bars, room).toBeLessThan(height / 6);
    }
  });

test("the focus goes on to Next when the last stone is taken", async ({ page }) => {
  await page.goto(linkTo("/learn/games"));
  const board = page.locator("[data-turn]");
  await page.locator("[data-move]").first().waitFor();
  await page.keyboard.press("Tab");
  await page.locator('[data-choice][tabindex="0"]').focus();
  while ((await board.getAttribute("data-turn")) !== "over") {
    const position = await board.getAttribute("data-position");
    await page.keyboard.press("Enter");
    await expect(board).not.toHaveAttribute("data-position", position);
    await expect(board).not.toHaveAttribute("data-turn", "computer");
    await page.locator(":is([data-choice], [data-next]):focus").waitFor();
  }
  await expect(page.locator("[data-next]")).toBeFocused();
});

test("with large text, nothing is wider than 320 px", async ({ page, context }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  for (const lang of ["en", "zh"])
    for (const room of ROOMS) {
      await page.goto(linkTo(`${room}${room.includes("?") ? "&" : "?"}lang=${lang}`));
      await page.locator("main h1, main h2").first().waitFor();
      await page.evaluate(() => mexlab.analyze("1").then(() => new Promise(requestAnimationFrame)));
      await expect(page.locator("html")).toHaveCSS("font-size", "24px");
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `${room} ${lang}`).toBe(320);
    }
});

test("graphs and stairs have a text form, and edits are announced", async ({ page }) => {
  await open(page, "/play?p=graph(a>b, b>c, a>c): a");
  await expect(page.locator(".chart").getByRole("listitem").first()).toHaveText(/^a.*1 token, leads to b and c$/);
  await open(page, "/play?p=staircase: 1 0 2");
  await expect(page.getByRole("group", { name: "step 3: Heap of 2 stones" })).toBeVisible();
  await open(page, "/graph?p=graph(a>b): a");
  await button(page, "Add vertex").press("Enter");
  await expect(page.locator("[aria-live]", { hasText: "3 vertices, 1 arrow" })).toHaveCount(1);
});

test("in forced colours, what is drawn with a background keeps it", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(page, "/play?p=kayles: 3 %2B chomp: (2,2) %2B silver: 2 %2B nim: 2");
  for (const drawn of [".pin", ".chocolate", ".coin", ".stone", '.segmented [aria-pressed="true"]'])
    await expect(page.locator(drawn).first()).toHaveCSS("forced-color-adjust", "none");
});

test("on a phone, long heaps wrap before their stones get too small to touch", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const position of ["bash(3): 7 10 12", "nim: 3 11 13"]) {
    await open(page, `/play?p=${position}`);
    await expectPosition(page, position);
    const width = async () => (await page.locator(".stone").first().boundingBox())?.width;
    await expect.poll(width, { message: position }).toBeGreaterThanOrEqual(24);
  }
});
