// The tuned tables in the page as it is shipped, against the definition written out here.

import { values } from "./board";
import { expect, open, test } from "./helpers";

test.beforeEach(({ page }) => open(page, "/play"));

function byDefinition(last, options) {
  const found = [];
  for (let heap = 0; heap <= last; heap++) {
    const reached = [];
    options(heap, found, (value) => {
      reached[value] = true;
    });
    let gap = 0;
    while (reached[gap]) gap++;
    found.push(gap);
  }
  return found;
}

const octal = (code) => (heap, values, reach) => {
  [...code.replace(".", "")].slice(0, heap + 1).forEach((digit, take) => {
    const rest = heap - take;
    if (digit & (rest === 0 ? 1 : 2)) reach(rest === 0 ? 0 : values[rest]);
    if (digit & 4) for (let small = 1; 2 * small <= rest; small++) reach(values[small] ^ values[rest - small]);
  });
};

test("octal games agree with the definition, past eight bits", async ({ page }) => {
  let largest = 0;
  // A step coprime to 512 walks through the three-digit codes.
  for (let turn = 1; turn <= 24; turn++) {
    const code = `0.${((turn * 197) % 512).toString(8).padStart(3, "0")}`;
    const expected = byDefinition(6000, octal(code));
    expect((await values(page, `octal(${code})`, 6000)).join(), code).toBe(expected.join());
    largest = Math.max(largest, ...expected);
  }
  expect(largest).toBeGreaterThan(255);
});

test("scattered takes and a typed rule agree with the definition", async ({ page }) => {
  const expected = byDefinition(30_000, (heap, values, reach) => {
    for (let root = 1; root * root <= heap; root++) reach(values[heap - root * root]);
  });
  for (const game of ["sub(squares)", "rule(n -> n - k*k for k in 1..200)"])
    expect((await values(page, game, 30_000)).join(), game).toBe(expected.join());
});

test("a research result is proved from nothing", async ({ page }) => {
  const found = await page.evaluate(() => mexlab.period("octal(0.16)", 2 ** 20));
  expect(found).toEqual({ proved: true, preperiod: 105_351, period: 149_459 });
});
