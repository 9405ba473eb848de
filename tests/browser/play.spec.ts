import { analyze, board, chooseGame, expectPosition, expectTurn, moveTo, playToEnd, positionOf, turn } from "./board";
import { button, expect, open, openFrozen, phoneTest, test } from "./helpers";

test("free play opens on a game that can be won, with little on show", async ({ page }) => {
  await open(page, "/play");
  await expectPosition(page, "bash(3): 10");
  await expect(page.locator(".remark")).toContainText("Choose a stone");
  await expect(page.locator("textarea, .move-list, .piece-value")).toHaveCount(0);
  await playToEnd(page);
  await expect(page.locator(".fanfare b")).toHaveText("You win!");
  await expect(page.locator(".taken i")).toHaveCount(10);
  await page.locator("[data-next]").click();
  await expectTurn(page, "you");
  expect((await analyze(page, await positionOf(page))).win).toBe(true);
});

test("the computer does not go on starting where that would lose the player a new game", async ({ page }) => {
  await open(page, "/play?p=bash(3): 10&first=computer");
  await expectPosition(page, "bash(3): 8");
  await button(page, "New game").click();
  await expectPosition(page, "bash(3): 10");
  await expect(page).not.toHaveURL(/first=/);
});

test("a typed rule opens on a heap that can be won", async ({ page }) => {
  await open(page, "/play");
  await chooseGame(page, "Your own rule");
  await button(page, "Use this rule").click();
  await expectPosition(page, /^rule.*: 8$/);
});

test("pointing previews a move, and the computer gives the reason for its reply", async ({ page }) => {
  await open(page, "/play?p=bash(3): 10");
  await moveTo(page, "bash(3): 7").hover();
  await expect(page.locator(".stone.going")).toHaveCount(3);
  await expect(page.locator(".preview")).toHaveText("Taking 3 leaves 7, so this heap's value goes from 2 to 3.");
  await expect(page.locator(".mex-card .arc")).toHaveCount(3);
  await moveTo(page, "bash(3): 7").click();
  await expectPosition(page, "bash(3): 4");
  await expect(page.locator(".remark")).toContainText("Computer: 7 → 4. That leaves the value 0");
});

test("a game is won by keyboard alone", async ({ page }) => {
  await open(page, "/play?p=nim: 3 4 5");
  const focused = () => page.evaluate(() => document.activeElement?.getAttribute("data-move"));
  for (let presses = 0; presses < 30 && !(await focused()); presses++) await page.keyboard.press("Tab");
  await playToEnd(page, {
    make: async (move) => {
      const wanted = await move.getAttribute("data-move");
      await page.locator("[data-move]:focus").waitFor();
      for (const key of ["ArrowLeft", "ArrowRight"])
        for (let presses = 0; presses < 12 && (await focused()) !== wanted; presses++) await page.keyboard.press(key);
      if ((await focused()) !== wanted) throw new Error(`The arrows do not reach ${wanted}`);
      await page.keyboard.press("Enter");
    },
  });
  await expect(turn(page)).toHaveText("You win!");
  await expect(page.locator("[data-next]")).toBeFocused();
});

phoneTest("on a phone, a tap only chooses a move, and a game is won by confirming each", async ({ page }) => {
  await open(page, "/play?p=bash(3): 10");
  await moveTo(page, "bash(3): 7").tap();
  await expect(button(page, "Take 3")).toBeVisible();
  await expectPosition(page, "bash(3): 10");
  await playToEnd(page, {
    make: async (move) => {
      await move.tap();
      await page.locator(".confirm").tap();
    },
  });
  await expect(turn(page)).toHaveText("You win!");
});

phoneTest("on a phone, the review is in view when the game ends", async ({ page }) => {
  await open(page, "/play?p=bash(3): 5&m=0.2-0.3");
  await expect(button(page, "Retry from there")).toBeInViewport();
});

phoneTest("on a phone, Bash's groups wrap whole", async ({ page }) => {
  await open(page, "/play?p=bash(3): 21");
  const lines = await page
    .locator(".stone-group")
    .evaluateAll((groups) =>
      groups.map((group) => new Set([...group.children].map((s) => s.getBoundingClientRect().y)).size),
    );
  expect(lines).toEqual([1, 1, 1, 1, 1, 1]);
});

test("a huge heap takes a typed move, and refuses an illegal one", async ({ page }) => {
  await open(page, "/play?p=bash(1000): 10^18");
  const take = page.getByRole("textbox", { name: "Take" });
  await take.fill("1001");
  await take.press("Enter");
  await expect(page.getByText("You may take 1 to 1000.")).toBeVisible();
  await take.fill(`${10n ** 18n % 1001n}`);
  await take.press("Enter");
  await expect(page.locator(".remark")).toContainText("It had no winning move");
  await expect(take).toBeFocused();
});

test("the computer answers exactly in Nim with huge heaps", async ({ page }) => {
  await open(page, "/play?p=nim: 10^18 10^18");
  await page.getByRole("textbox", { name: "Take" }).first().fill("1");
  await button(page, "Move").first().click();
  await expectPosition(page, "nim: 999999999999999999 999999999999999999");
});

test("the review names the slip, and retries from it", async ({ page }) => {
  await open(page, "/play?p=bash(3): 10");
  await moveTo(page, "bash(3): 9").click();
  await expectPosition(page, "bash(3): 8");
  await playToEnd(page);
  await expect(turn(page)).toHaveText("The computer wins");
  await expect(page.locator(".remark")).toContainText("Move 1 threw the win away (You: 10 → 9).");
  await expect(page.locator(".review")).toContainText("would have won: 10 → 8");
  await button(page, "Retry from there").click();
  await expectPosition(page, "bash(3): 10");
  await expectTurn(page, "you");
});

test("a game lost from the start offers to swap sides", async ({ page }) => {
  await open(page, "/play?p=bash(3): 4");
  await playToEnd(page);
  await expect(page.locator(".remark")).toContainText("lost from the start");
  await button(page, "Swap who starts").click();
  await expect(page.locator(".remark")).toContainText("It had no winning move");
  await playToEnd(page);
  await expect(turn(page)).toHaveText("You win!");
});

test("undo and redo go a whole round", async ({ page }) => {
  await open(page, "/play?p=bash(3): 10");
  await moveTo(page, "bash(3): 9").click();
  await expectPosition(page, "bash(3): 8");
  await button(page, "Undo").click();
  await expectPosition(page, "bash(3): 10");
  await expect(page.locator(".remark")).toContainText("Choose a stone");
  await page.keyboard.press("Control+y");
  await expectPosition(page, "bash(3): 8");
  await page.keyboard.press("Control+z");
  await moveTo(page, "bash(3): 7").click();
  await expectPosition(page, "bash(3): 4");
  await expect(button(page, "Redo")).toHaveCount(0);
});

test.describe("while the computer thinks", () => {
  test.use({ hurried: false });

  test("clicks are ignored, and undo calls its move off", async ({ page }) => {
    await openFrozen(page, "/play?p=bash(3): 10");
    await moveTo(page, "bash(3): 9").click();
    await expectPosition(page, "bash(3): 9");
    await expectTurn(page, "computer");
    await expect(page.locator("[data-move]")).toHaveCount(0);
    await button(page, "Take 3 from 9").click({ force: true });
    await expect(page.locator(".objection")).toContainText("Wait");
    await page.clock.runFor(700);
    await expect(page.locator(".stone.going")).toHaveCount(1);
    await expectPosition(page, "bash(3): 9");
    await button(page, "Undo").click();
    await expectTurn(page, "you");
    await page.clock.runFor(5000);
    await expectPosition(page, "bash(3): 10");
    await button(page, "Redo").click();
    await page.clock.resume();
    await expectPosition(page, "bash(3): 8");
  });
});

test("the set-up changes the rule, the heaps and who starts without typing", async ({ page }) => {
  await open(page, "/play");
  await button(page, "Set up").click();
  for (const [control, position] of [
    ["Increase: Take at most", "bash(4): 10"],
    ["Decrease: Heap 1", "bash(4): 9"],
    ["Increase: Heaps", "bash(4): 9 9"],
    ["Increase: Heap 2", "bash(4): 9 10"],
    ["Decrease: Heaps", "bash(4): 9"],
    ["Computer", "bash(4): 5"],
    ["You", "bash(4): 9"],
  ]) {
    await button(page, control).click();
    await expectPosition(page, position);
    await page.evaluate(() => mexlab.analyze("1"));
  }
  await button(page, "Done").click();
  await expect(button(page, "Set up")).toBeFocused();
});

test("a random position keeps the game and can be won", async ({ page }) => {
  await open(page, "/play?p=nim: 300 400 500");
  await button(page, "Set up").click();
  await button(page, "Random position").click();
  await expectPosition(page, /^nim: (?!300 400 500)/);
  expect((await analyze(page, await positionOf(page))).win).toBe(true);
});

test("the weaker computer is labelled", async ({ page }) => {
  await open(page, "/play");
  await button(page, "Set up").click();
  await button(page, "Weaker").click();
  await button(page, "Done").click();
  await expect(board(page)).toContainText("Weaker computer");
  await playToEnd(page);
  await expect(turn(page)).toHaveText("You win!");
});

test("two people take turns", async ({ page }) => {
  await open(page, "/play?p=nim: 2 2&vs=human");
  await expectTurn(page, "first");
  await moveTo(page, "nim: 1 2").click();
  await expectTurn(page, "second");
  await playToEnd(page);
  await expect(turn(page)).toHaveText("Player 2 wins");
});

test("a gallery that is opened before the first board stays open when it comes", async ({ page }) => {
  await page.addInitScript(() => {
    const watcher = new MutationObserver(() => {
      const name = document.querySelector(".more-games");
      if (!name) return;
      watcher.disconnect();
      window.boardsAtClick = document.querySelectorAll("[data-position]").length;
      name.click();
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
  await open(page, "/play?p=kayles: 9");
  expect(await page.evaluate(() => window.boardsAtClick)).toBe(0);
  await expect(page.getByRole("dialog")).toBeVisible();
});
