// The catalogue: every kind of board, sums, misère play and the gallery.

import { analyze, board, chooseGame, expectPosition, expectTurn, moveTo, playToEnd, positionOf, turn } from "./board";
import { button, enter, expect, open, test } from "./helpers";

const play = (position: string, more = "") => `/play?p=${encodeURIComponent(position)}${more}`;

const ONE_CLICK = [
  "kayles: 6",
  "dawson: 7",
  "grundy: 8",
  "lasker: 2 4",
  "fibonacci: 7",
  "wythoff: (4,6)",
  "empty-divide: (4,3)",
  "chomp: (2,3)",
  "staircase: 1 1 2",
  "silver: 2 5",
  "tree: (1-2, 2-3, 1-4)",
  "graph(a>b, a>c, b>c, c>d): a",
  "rule(n -> 1..u for u in 0..n-1): 4",
  "rule((a,b) -> (a-1, b+1); (a,b) -> (a, b-1)): (2,1)",
  "kayles: 3 + wythoff: (1,1) + nim: 2",
  "misere nim: 1 2 2",
];

for (const position of ONE_CLICK) {
  test(`${position} is played to the end on its board`, async ({ page }) => {
    await open(page, play(position));
    await playToEnd(page);
    await expect(turn(page)).toHaveText("You win!");
  });
}

test("coins are chosen and then turned, and an illegal choice cannot be made", async ({ page }) => {
  await open(page, play("mock-turtles: THH", "&vs=human"));
  await button(page, "Coin 1, tails").click();
  await expect(async () => {
    await button(page, "Make this move").click();
    await expect(board(page)).toContainText(/do not allow.*Turn one, two or three coins/, { timeout: 700 });
  }).toPass();
  await button(page, "Coin 3, heads").click();
  await moveTo(page, "mock-turtles: HHT").click();
  await button(page, "Coin 1, heads").focus();
  await page.keyboard.press("Space");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await moveTo(page, "mock-turtles: TTT").press("Enter");
  await expectTurn(page, "over");
});

test("where runs of pins overlap, their length is chosen first", async ({ page }) => {
  await open(page, play("octal(0.777): 5", "&vs=human"));
  await button(page.getByRole("group", { name: "Pins at once" }), "3").click();
  await button(page, "Knock down 3, starting at pin 2").click();
  await expectPosition(page, "octal(0.777): 1 1");
});

test("the ruler game turns the run between two coins", async ({ page }) => {
  await open(page, play("ruler: THHH"));
  await button(page, "Coin 2, heads").click();
  await button(page, "Coin 4, heads").click();
  await moveTo(page, "ruler: TTTT").click();
  await expectTurn(page, "over");
});

test("Moore's Nim takes from several heaps in one move", async ({ page }) => {
  await open(page, play("moore(2): 2 0 3"));
  await button(page, "Take 2 from heap 1").click();
  await button(page, "Take 3 from heap 3").click();
  await moveTo(page, "moore(2): 0 0 0").click();
  await expectTurn(page, "over");
});

test("a huge Wythoff pair shows no value, and its winning move comes with the reason", async ({ page }) => {
  const position = "wythoff: (1000000000000000000,999999999999999999)";
  await open(page, play(position, "&help=moves&vs=human"));
  await expect(page.locator(".coach")).toContainText("tells who wins, but not the value");
  await expect(page.locator(".winning")).toContainText("⌊kφ⌋ = 1 is its smaller heap");
  await enter(page, "Pair to leave", "(2, 1)");
  await expectPosition(page, "wythoff: (2,1)");
});

test("misère play explains itself and shows no values", async ({ page }) => {
  await open(page, play("misere kayles: 9"));
  await expect(page.locator(".coach")).toContainText("values do not add");
  await expect(page.locator(".coach h2")).toHaveText("You lose to perfect play");
  await expect(page.locator("main .value")).toHaveCount(0);
});

test("a sum is built from the gallery and taken apart in the set-up", async ({ page }) => {
  await open(page, play("nim: 2"));
  await button(page, "Set up").click();
  await button(page, "Add another game").click();
  await button(page, "Kayles").click();
  await expectPosition(page, "nim: 2 + kayles: 11");
  await button(page, "Add another game").click();
  await button(page, "Chomp").click();
  await button(page, "Remove Nim").click();
  await expectPosition(page, "kayles: 11 + chomp: (3,5)");
});

test("every card of the gallery opens a game that fits a phone, has a size to change and can be won", async ({
  page,
}) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "/play?p=nim: 9&first=computer");
  await page.locator(".more-games").click();
  await button(page, "Marienbad").waitFor();
  const names = (await page.locator(".pick").allTextContents()).slice(0, -1);
  await page.keyboard.press("Escape");
  expect(names.length).toBeGreaterThan(20);
  for (const name of names) {
    await chooseGame(page, name);
    await expect(page.locator("h1")).toContainText(name);
    await expectTurn(page, "you");
    const start = await positionOf(page);
    expect((await analyze(page, start)).win, name).toBe(true);
    await expect
      .poll(
        () =>
          page
            .locator(".board .fitted > div")
            .evaluate((frame) => [frame.scrollWidth - frame.clientWidth, frame.scrollHeight - frame.clientHeight]),
        name,
      )
      .toEqual([0, 0]);
    await button(page, "Set up").click();
    await button(page, /^Increase: (?!Take at most|Heaps in one)/)
      .last()
      .click();
    await expect(board(page)).not.toHaveAttribute("data-position", start);
    await page.keyboard.press("Escape");
  }
});

for (const [position, spot, reason] of [
  ["bash(3): 10", ".stone", "That would take 10. You may take 1, 2 or 3."],
  ["fibonacci: (9,2)", ".stone", "That would take 9. You may take 1 or 2."],
  [
    "grundy: 4",
    ".between.refusing",
    "You cannot split it into 2 and 2. Split a heap into two heaps of different sizes.",
  ],
  ["wythoff: (3,4)", ".square.refusing:empty", /^You cannot reach that square in one move. Move the queen/],
  ["chomp: (2,2)", ".poison", "That square is poisoned. Choose another."],
  ["silver: 2 4", ".coin", /^Choose the empty square/],
  ["graph(a>b, b>c): a", ".node-button.refusing >> nth=-1", "No arrow leads there from the token."],
  ["bash(3): 21&look=track", ".goal", "That is too far. You may count as far as 3."],
] as const)
  test(`a press that is no move in ${position} says why`, async ({ page }) => {
    await open(page, `/play?p=${position}`);
    await page.locator(spot).first().click();
    await expect(page.locator(".objection")).toHaveText(reason);
  });

test("Bash can be counted on a track, and Fibonacci's pieces are put in words", async ({ page }) => {
  await open(page, "/play?p=bash(3): 21&look=track");
  await button(page, "Count to 2").click();
  await expect(page.locator(".remark")).toContainText("Computer: Count to 5.");
  await expect(page.locator(".number.said")).toHaveCount(5);
  await open(page, "/play?p=fibonacci: 12&vs=human&m=0.3");
  await expect(board(page)).toContainText("9 stones, take up to 6");
  await expect(page.locator(".mex-sentence")).toContainText("From this position");
  expect(await page.locator("main").innerText()).not.toContain("(9,6)");
});

test("a game and the Nim heap that it equals move in step", async ({ page }) => {
  await open(page, play("kayles: 5 + bash(3): 7", "&vs=human"));
  await page.getByLabel("See it as Nim").check();
  const twins = page.locator(".nim-twin");
  await expect(twins).toHaveText(["= a Nim heap of 4", "= a Nim heap of 3"]);
  await button(twins.nth(1), "Make the move that leaves a Nim heap of 1").click();
  await expectPosition(page, "kayles: 5 + bash(3): 5");
  await moveTo(page, "kayles: 4 + bash(3): 5").click();
  await expect(twins).toHaveText(["= a Nim heap of 1", "= a Nim heap of 1"]);
});

for (const [rule, words] of [
  ["rule(n -> n): 3", "returns to 3"],
  ["rule(n -> n + 1): 1", "5,000,000 positions"],
]) {
  test(`${rule} is refused and the page goes on`, async ({ page }) => {
    // A busy machine is asked whether to go on before it reaches the limit.
    await page.addLocatorHandler(button(page, "Go on"), (goOn) => goOn.click());
    await open(page, play(`${rule}`));
    await expect(page.getByRole("alert")).toContainText(`${words}`);
    await playToEnd(page);
  });
}
