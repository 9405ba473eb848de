import { analyze } from "./board";
import { expect, open, test } from "./helpers";

test.beforeEach(({ page }) => open(page, "/play"));

test("values, analyze and judge answer", async ({ page }) => {
  const values = await page.evaluate(async () => [...(await mexlab.values("sub(1,3,4)", 13))]);
  expect(values).toEqual([0, 1, 0, 1, 2, 3, 2, 0, 1, 0, 1, 2, 3, 2]);
  expect(await analyze(page, "nim: 3 4 5")).toEqual({
    position: "nim: 3 4 5",
    win: true,
    value: "2",
    winningMoves: ["nim: 1 4 5"],
    complete: true,
  });
  expect(await analyze(page, "nim: 10^18 1")).toMatchObject({
    value: "1000000000000000001",
    winningMoves: ["nim: 1 1"],
  });
  expect(await page.evaluate(() => mexlab.judge("nim", "2\n2\n1 1\n2\n1 0"))).toBe("No\nYes\n");
});

test("mexlab.period proves, guesses or gives null", async ({ page }) => {
  const periods = await page.evaluate(() =>
    Promise.all(["kayles", "sub(factorials)", "nim"].map((game) => mexlab.period(game, 1000))),
  );
  expect(periods).toEqual([
    { proved: true, preperiod: 71, period: 12 },
    { proved: false, preperiod: 0, period: 25 },
    null,
  ]);
});

test("a failure has a code, and a span in UTF-16", async ({ page }) => {
  const failure = (name: string, ...args: unknown[]) =>
    page.evaluate(
      ({ name, args }) => mexlab[name](...args).catch((error) => ({ isError: error instanceof Error, ...error })),
      { name, args },
    );
  expect(await failure("analyze", "nym: 3")).toEqual({ isError: true, code: "unknown-game", start: 0, end: 3 });
  expect(await failure("analyze", "bash(0): 3")).toMatchObject({ code: "bad-argument", start: 5, end: 6 });
  expect(await failure("analyze", "nim：3 😀")).toMatchObject({ code: "syntax", start: 6, end: 8 });
  expect(await failure("analyze", "nim: 10^19")).toMatchObject({ code: "too-large" });
  expect(await failure("values", "nim", 1e12)).toMatchObject({ code: "too-large" });
  expect(await failure("values", "nim", -1)).toMatchObject({ code: "bad-argument" });
  expect(await failure("values", "nim + bash(3)", 5)).toMatchObject({ code: "unsupported" });
  expect(await failure("judge", "nim", "2\n1\n1")).toMatchObject({ code: "syntax" });
});
