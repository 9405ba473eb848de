// A sentence is true of every game that reaches it.
import type { Page } from "@playwright/test";
import { expectTurn, moveTo, turn, values } from "./board";
import { button, expect, linkTo, open, test } from "./helpers";

const remark = (page: Page) => page.locator(".remark");
const conclusion = (page: Page) => page.locator(".conclusion");
const table = (page: Page, game: string, rest = "") => open(page, `/table?p=${encodeURIComponent(game)}${rest}`);

for (const [press, times, move, said] of [
  ["Decrease: m", 2, "bash(3): 9 + nim: 0", "the value 1, which is more than the heap"],
  ["Increase: m", 2, "bash(3): 7 + nim: 4", "the value 3, which is less than the heap"],
] as const)
  test(`the theorem compares a move with the heap, after ${press}`, async ({ page }) => {
    await open(page, "/learn/theorem?s=proof");
    await button(page, press).click({ clickCount: times });
    await moveTo(page, move).click();
    await expect(remark(page)).toContainText(said);
  });

test("where only the winner is known, no value is spoken of", async ({ page }) => {
  await open(page, "/play?p=fibonacci: 2000");
  await expect(page.locator(".mex-sentence")).toHaveText(
    /only the winner is known, not the value: the player to move wins\.\s*$/,
  );
  await button(page, "Hint").click();
  await expect(remark(page)).toHaveText(/^Take \d+, as marked\.$/);
  await expect(page.locator(".coach .value")).toHaveCount(0);
});

test("a computer that has lost hopes for nothing", async ({ page }) => {
  await open(page, "/play?p=misere nim: 2");
  await moveTo(page, "misere nim: 1").click();
  await expectTurn(page, "over");
  await expect(remark(page)).toHaveText("You kept the win from the first move to the last.");
});

test("a new opponent is credited with no earlier move or win", async ({ page }) => {
  await open(page, "/play?p=nim: 2&vs=human&m=0.1-0.1");
  await button(page, "Set up").click();
  await button(page, "Perfect").click();
  await button(page, "Done").click();
  await page.reload();
  await expect(page.locator(".move-list li span:not(.value)")).toHaveText([/Start/, /Player 1/, /Player 2/]);
  await expect(turn(page)).toHaveText("Player 2 wins");
  await button(page, "Undo").click();
  await moveTo(page, "nim: 1").click();
  await expect(page.locator(".move-list li span:not(.value)")).toHaveText([/Start/, /You/, /Computer/]);
});

test("no pattern is ruled out where nothing was computed", async ({ page }) => {
  for (const [game, rest] of [
    ["kayles", "&to=1000000000"],
    ["rule(n -> n - 1 / n)", ""],
  ]) {
    await table(page, game, rest);
    await expect(page.locator(".table-card").getByRole("alert")).toBeVisible();
    await expect(conclusion(page)).toHaveText("There is no table to look at");
  }
});

for (const [game, badge, formulas] of [
  ["sub(2,4,7)", "Proved", ["n == 1 || (n % 3 == 0 && n != 3)"]],
  ["lasker", "A known result", ["n == 0 ? 0 : n % 4 == 3 ? n + 1 : n % 4 == 0 ? n - 1 : n", "n == 0"]],
  ["nim", "A known result", ["n", "n == 0"]],
  ["bash(1000)", "A known result", ["n % 1001", "n % 1001 == 0"]],
  ["rule(n -> 1..u for u in 0..n-1)", "A guess", ["n == 0 ? 0 : n == 1 ? 1 : 2"]],
] as const)
  test(`the formulas of ${game} give their range and pass the tester`, async ({ page }) => {
    await table(page, game, badge === "A guess" ? "&to=50" : "");
    await expect(conclusion(page).locator(".badge")).toContainText(badge);
    await expect(conclusion(page).locator("code")).toHaveText([...formulas]);
    for (const line of await conclusion(page).locator("p:has(code)").all()) {
      await expect(line).toContainText(badge === "A guess" ? "for n from 0 to 50" : "for every n ≥ 0");
      await button(page, (await line.innerText()).startsWith("Lost") ? "Is it lost?" : "Value").click();
      await page.getByLabel("Test a formula").fill(await line.locator("code").innerText());
      await expect(page.locator(".formula-test [role=status]")).toContainText("It holds");
    }
  });

test("a heap with many options keeps its arrows and its XOR step", async ({ page }) => {
  await open(page, "/step?p=kayles&at=60");
  await expect(page.locator(".narration h1")).toHaveText("From heap 60 you have 60 options.");
  await expect.poll(() => page.locator(".strip .arc").count()).toBeGreaterThan(10);
  await button(page, "Next →").click({ clickCount: 2, delay: 100 });
  await expect(page.locator(".narration h1")).toContainText("XOR their values");
  await expect(page.locator(".option-cards li").first()).toHaveText(/\d+ \+ \d+(\d)⊕\1=0/);
  await expect(page.locator(".sampled")).toContainText("Of its 60 options, one is shown for each value");
});

test("a shortened mex shows the values that decide it", async ({ page }) => {
  for (const [query, equation] of [
    ["p=kayles&at=12", /= mex\{0, 1, 2, 3, [5-9][\d, ]*\} = 4$/],
    ["p=nim&at=40", /= mex\{0, 1, …, 39\} = 40$/],
  ] as const) {
    await open(page, `/step?${query}&s=write`);
    await expect(page.locator(".equation")).toHaveText(equation);
  }
});

test("a prediction is asked with every option's value in view", async ({ page }) => {
  await open(page, "/step?p=sub(squares)&at=30&mode=predict");
  const squares = await values(page, "sub(squares)", 30);
  await expect(page.locator(".option-cards li")).toHaveText(
    [29, 26, 21, 14, 5].map((heap) => `${heap}${squares[heap]}`),
  );
  await open(page, "/step?p=bash(100)&at=150&mode=predict");
  await expect(page.locator(".sampled")).toHaveText("The 100 options have the values 0 to 48 and 50 to 100.");
  await open(page, "/step?p=lasker&at=120&mode=predict");
  await expect(page.locator(".sampled")).toContainText("The 180 options have the values 0 to 118");
  await open(page, "/step?p=bash(100)&at=150&mode=predict&present=1&cover=1");
  await expect(page.getByText("The working is covered")).toBeVisible();
  await expect(page.locator(".sampled")).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await expect(page.locator(".sampled")).toContainText("The 100 options have the values 0 to 48");
});

test("a graph's verdict counts every token", async ({ page }) => {
  await open(page, "/graph");
  for (const [tokens, total] of [
    [300, "0"],
    [301, "1"],
  ] as const) {
    await page.goto(linkTo(`/graph?p=graph(a>b):${" a".repeat(tokens)}`));
    await expect(page.locator(".evaluation .value").last()).toHaveText(total);
  }
});
