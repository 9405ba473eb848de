import { button, dialog, enter, expect, open, phoneTest, test } from "./helpers";

const NIM3 =
  "rule((x,y,z) -> (k,y,z) for k in 0..x-1; (x,y,z) -> (x,k,z) for k in 0..y-1; (x,y,z) -> (x,y,k) for k in 0..z-1)";
const LISTS = "rule(list xs -> set(xs, i, k) for i in indices(xs) for k in 0..xs[i]-1)";

const table = (game: string, more = "") => `/table?p=${encodeURIComponent(game)}${more}`;
const cell = (page, place: number) => page.locator(`[data-heap="${place}"]`);
const lines = (page) => page.locator(".lines .line");
const card = (page) => page.locator(".table-card");
const tester = (page) => page.locator(".formula-test");

test("a table of pairs has axes and digits, goes to a cell, and explains it", async ({ page }) => {
  await open(page, table("wythoff"));
  await expect(page.locator(".headings .margin")).toHaveText("a╲b");
  await expect(lines(page).nth(1)).toHaveText(/^1120453/);
  await enter(page, "go to", "34, 55");
  await expect(page.locator(".value.selected")).toHaveText("1");
  await enter(page, "go to", "21 34");
  await expect(page.locator(".value.selected")).toHaveText("0");
  await expect(page.locator(".value.selected")).toBeInViewport();
  await enter(page, "go to", "(64,1)");
  await expect(page.getByRole("alert")).toContainText("outside this table's bounds");
  await enter(page, "go to", "1 1");
  await cell(page, 65).click();
  await expect(page.locator(".narration")).toContainText("so the mex is 2");
});

test("a large table of pairs opens as a picture, dark on its lost pairs", async ({ page }) => {
  await open(page, table("wythoff", "&to=70"));
  await expect(page.locator(".readout")).toHaveText("(0,0) has value 0.");
  const isDark = (a: number, b: number) =>
    page
      .locator(".heat canvas")
      .evaluate((canvas, [x, y]) => canvas.getContext("2d").getImageData(x, y, 1, 1).data[0] < 80, [b, a]);
  expect([await isDark(8, 13), await isDark(13, 8), await isDark(9, 13)]).toEqual([true, true, false]);
  await page.locator(".heat").focus();
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".narration")).toContainText("so the mex is 2");
});

test("pairs are listed when lost, exported and checked", async ({ page }) => {
  await open(page, table("wythoff", "&to=7&view=zeros"));
  await expect(lines(page)).toHaveText(["1(0,0)", "2(1,2)", "3(3,5)", "4(4,7)"]);
  await expect(card(page)).toContainText("Only a ≤ b is listed");
  await button(page, "Values").click();
  await expect(dialog(page).getByLabel("Output")).toHaveValue(/^a,b,value\n0,0,0\n0,1,1\n/);
  await page.keyboard.press("Escape");
  await button(page, "Check my table").click();
  await dialog(page).getByLabel("Your table").fill("0 1 2 3\n1 2 3 4");
  await button(dialog(page), "Check").click();
  await expect(dialog(page)).toContainText(
    "The first wrong position is (1,2). Your table has 3, but it should have 0.",
  );
});

for (const game of ["wythoff", "empty-divide", NIM3, LISTS])
  test(`a pattern is guessed for ${game.slice(0, 14)}, and the tester accepts it`, async ({ page }) => {
    await open(page, table(game));
    await expect(page.locator(".conclusion")).toContainText("A guess");
    const stated = page.locator(".conclusion p:has(> code)").first();
    if ((await stated.innerText()).startsWith("Lost")) await button(tester(page), "Is it lost?").click();
    await page.getByLabel("Test a formula").fill(await stated.locator("> code").innerText());
    await expect(tester(page)).toContainText("It holds on the");
  });

test("fixing numbers leaves a grid or a heap table, and travels in the address", async ({ page }) => {
  await open(page, table(NIM3, "&layout=kept"));
  await expect(page.locator(".headings .margin")).toHaveText("x,y╲z");
  await page.getByLabel("Test a formula").fill("x + y + z");
  await expect(tester(page)).toContainText("first fails at (0,1,1), where it gives 2 and the value is 0");
  await enter(page, "positions", "(x,y)");
  await expect(page.getByRole("alert")).toContainText("is needed here");
  await enter(page, "positions", "(x,5,z)");
  await expect(page.locator(".headings .margin")).toHaveText("x╲z");
  await enter(page, "positions", "(3,5,n)");
  await page.reload();
  await expect(lines(page).first()).toHaveText(/^0674523/);
  await expect(tester(page)).toContainText("first fails at (3,5,0)");
  await button(page, "Lost").click();
  await expect(lines(page)).toHaveText(["1(3,5,6)"]);
  await expect(page).toHaveURL(/layout=kept/);
  await page.getByText("Things to try").click();
  await button(page, "Kayles: period 12").click();
  await expect(page).not.toHaveURL(/layout|slice/);
});

phoneTest("lists and rows are listed within bounds that can be changed", async ({ page }) => {
  await open(page, table(LISTS, "&to=3&view=zeros"));
  await enter(page, "Most items or cells", "2");
  await expect(lines(page)).toHaveText(["1[]", "2[0]", "3[0,0]", "4[1,1]", "5[2,2]", "6[3,3]"]);
  await open(page, table('rule(row s -> t for t in rewrite(s, "..", "xx"))'));
  await expect(card(page)).toContainText("Each cell is one of '.' 'x'");
  await enter(page, "go to", '"...."');
  await expect(page.locator(".line:has(.selected)")).toContainText('"...."2');
});

test("misère and loopy games tabulate their outcomes", async ({ page }) => {
  await open(page, table("misere bash(3)"));
  await expect(lines(page).first()).toHaveText("0NPNNNPNNNP");
  await page.getByLabel("Test a formula").fill("n % 4 == 0");
  await expect(tester(page)).toContainText("first fails at 0, which it calls lost");
  await page.getByLabel("Test a formula").fill("n % 4 == 1");
  await expect(tester(page)).toContainText("holds on the 201 positions");
  await cell(page, 5).click();
  await expect(page).toHaveURL(/#\/graph\?p=misere/);

  await open(page, table("loopy rule(n -> n - 1; n -> n if n == 2)", "&to=4"));
  await expect(lines(page).first()).toHaveText("0PNDDD");
  await cell(page, 2).click();
  await expect(dialog(page)).toContainText("∞");
});

test("a fault is shown in its own cells, with its cause", async ({ page }) => {
  await open(page, table("rule((l,r) -> (l - 1, r) if l % r < 9)", "&to=3&f=a%252"));
  await expect(lines(page).nth(1)).toHaveText("1!111");
  await expect(tester(page)).toContainText("holds on the 12 positions");
  await expect(card(page)).toContainText("The rule fails on 4 positions");
  await button(card(page), "Why?").click();
  await expect(dialog(page)).toContainText("divides by zero");
});

test("a long survey can be cancelled, and keeps what it has", async ({ page }) => {
  await open(page, table("misere kayles", "&to=200"));
  await button(page.locator(".table-progress"), "Cancel").click();
  await expect(page.locator(".table-progress")).toContainText("Stopped after");
  await expect(cell(page, 1)).toHaveText("P");
  await expect(cell(page, 80)).toHaveText("·");
});

test("the cover hides a table of pairs, and the clicker reveals it before its pattern", async ({ page }) => {
  await open(page, table("wythoff", "&cover=1"));
  await expect(cell(page, 1)).toHaveClass(/covered/);
  await cell(page, 1).click();
  await expect(lines(page).first()).toHaveText(/^0\?1\?/);
  await page.locator(".scrolled").blur();
  await page.keyboard.press("PageDown");
  await expect(cell(page, 2)).toHaveText("2");
  await expect(page.locator(".conclusion")).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await expect(page.locator(".conclusion")).toBeVisible();
});

test("a large table of a misère rule on pairs is made, and its pieces have the known outcomes", async ({ page }) => {
  const game = "misere rule((a,b) -> (a-k,b) for k in 1..a; (a,b) -> (a,b-k) for k in 1..b)";
  await open(page, table(game, `&to=400&at=${401 * 401 - 1}`));
  await expect(page.locator(".readout")).toContainText("(400,400)");
  const outcomes = await page.evaluate(
    (game) =>
      Promise.all(
        ["(400,400)", "(400,399)", "(1,1)", "(0,1)"].map(
          async (pair) => (await mexlab.analyze(`${game}: ${pair}`)).win,
        ),
      ),
    game,
  );
  expect(outcomes).toEqual([false, true, true, false]);
});
