import type { Page } from "@playwright/test";
import { expectPosition, playToEnd, positionBox, typePosition } from "./board";
import { pasteGraph, savedText } from "./files";
import { button, expect, open, phoneTest, test, watchText } from "./helpers";
import { chain } from "./props";

const graph = (position: string, rest = "") => `/graph?p=${encodeURIComponent(position)}${rest}`;
const vertex = (page: Page, name: string) => page.locator(`[data-vertex="${name}"]`);
const mark = (page: Page, name: string) => page.locator(`[data-node="${name}"] .mark`);
const sentence = (page: Page) => page.locator(".narration");
const sheet = (page: Page) => page.locator(".chart svg");
const expectText = (page: Page, text: string | RegExp) => expect(positionBox(page)).toHaveValue(text);

async function paste(page: Page, text: string) {
  await open(page, "/graph");
  await button(page, "Paste a graph").click();
  await page.getByRole("textbox", { name: "Edges" }).fill(text);
}

test("a graph is drawn with the mouse, and the address restores it", async ({ page }) => {
  await open(page, "/graph");
  await button(page, "Clear").click();
  await expectText(page, "graph()");
  await sheet(page).click({ position: { x: 200, y: 200 } });
  await expectText(page, "graph(a): a");
  await sheet(page).click({ position: { x: 400, y: 100 } });
  await vertex(page, "b").waitFor();
  await vertex(page, "a").dragTo(vertex(page, "b"));
  await expectText(page, "graph(a>b): a");
  await expect(mark(page, "a")).toHaveText("1");

  await button(page, "Move").click();
  const before = await vertex(page, "a").boundingBox();
  await vertex(page, "b").dragTo(sheet(page), { targetPosition: { x: 600, y: 300 } });
  await expect.poll(async () => (await vertex(page, "b").boundingBox())?.y).toBeGreaterThan(Number(before?.y));
  expect(await vertex(page, "a").boundingBox()).toEqual(before);
  const place = await page.locator('[data-node="b"]').getAttribute("transform");
  await page.reload();
  await expectText(page, "graph(a>b): a");
  const numbers = (text: string | null) => text?.match(/-?[\d.]+/g)?.map((number) => Math.round(Number(number)));
  expect(numbers(await page.locator('[data-node="b"]').getAttribute("transform"))).toEqual(numbers(place));
});

test("the keyboard adds, joins, renames, deletes and undoes", async ({ page }) => {
  await open(page, graph("graph(a>b): a"));
  await button(page, "Add vertex").press("Enter");
  await vertex(page, "b").press("Enter");
  await vertex(page, "c").press("Enter");
  await expectText(page, "graph(a>b, b>c): a");
  await vertex(page, "b").press("Enter");
  const name = page.getByRole("textbox", { name: "Name of the vertex" });
  await name.fill("a");
  await expect(page.getByRole("alert")).toHaveText("Another vertex has that name.");
  await name.fill("中");
  await name.press("Enter");
  await button(page, "Increase: Tokens").press("Enter");
  await expectText(page, "graph(a>中, 中>c): a 中");
  await expect(page.locator(".evaluation")).toContainText("0 ⊕ 1 = 1");
  await vertex(page, "中").press("Delete");
  await expectText(page, "graph(a, c): a");
  await page.keyboard.press("Control+z");
  await expectText(page, "graph(a>中, 中>c): a 中");
});

test("the eraser deletes an arrow", async ({ page }) => {
  await open(page, graph("graph(a>b): a", "&xy=a:0:0,b:200:100"));
  await button(page, "Erase").click();
  await page.locator("[data-arrow]").click();
  await expectText(page, "graph(a, b): a");
});

phoneTest("on a phone, an arrow that would close a cycle is refused, and the cycle is shown", async ({ page }) => {
  await open(page, graph("graph(a>b, b>c, c>d): a"));
  await vertex(page, "c").tap();
  await vertex(page, "a").tap();
  await expect(sentence(page)).toContainText("a → b → c → a");
  await expect(page.locator(".arrow.cycle")).toHaveCount(3);
  await expect(page.locator(".node.cycle")).toHaveCount(3);
  await expectText(page, "graph(a>b, b>c, c>d): a");
});

test("pasted text offers each reading, and a fault names its line", async ({ page }) => {
  await paste(page, "a -> b\nb -> a");
  await expect(page.getByRole("alert")).toContainText("Line 2");
  await page.getByRole("textbox", { name: "Edges" }).fill("3 1\n1 2");
  await expect(page.getByRole("button", { name: /^Open with/ })).toHaveCount(3);
  await page.getByRole("button", { name: /numbered from 0/ }).click();
  await expectText(page, "graph(1>2, 0): 1");
});

test("labelling goes backwards from the dead ends, as P and N and then as values", async ({ page }) => {
  await open(page, graph("graph(a>b, b>c, a>c): a", "&mode=steps"));
  await page.keyboard.press("ArrowRight");
  await expect(sentence(page)).toHaveText("c has no move, so the player to move loses: P.");
  await expect(page.locator(".mark")).toHaveText(["", "", "P"]);
  await page.keyboard.press("PageDown");
  await expect(sentence(page)).toContainText("b can move to c");
  await button(page, "Label the rest").click();
  await expect(page.locator(".mark")).toHaveText(["N", "N", "P"]);
  await page.keyboard.press("End");
  await expect(page.locator(".evaluation")).toContainText("The player to move wins");
  await page.keyboard.press("PageUp");
  await expect(sentence(page)).toHaveText("The moves from a reach 1 0, so its value is their mex, 2.");
  await page.reload();
  await expect(page.locator(".mark")).toHaveText(["2", "1", "0"]);
});

test("a sum is unfolded, and misère play shows no values", async ({ page }) => {
  await open(page, graph("nim: 1 + bash(2): 2"));
  await expect(page.locator(".node")).toHaveCount(6);
  await expect(mark(page, "1 + 2")).toHaveText("3");
  await open(page, graph("misere nim: 2"));
  await expect(mark(page, "1")).toHaveText("P");
  await expect(mark(page, "0")).toHaveText("N");
  await button(page, "Draw your own").click();
  await expect(vertex(page, "a")).toBeVisible();
});

test("covered values are uncovered one at a time", async ({ page }) => {
  await open(page, graph("nim: 1", "&present=1&cover=1"));
  await expect(page.locator(".mark")).toHaveText(["?", "?"]);
  await page.locator(".node-button").last().click();
  await expect(page.locator(".mark")).toHaveText(["?", "0"]);
});

test("the saved picture stands alone", async ({ page }) => {
  await open(page, graph("graph(甲>b): 甲"));
  const svg = await savedText(page, "Save as SVG");
  expect(svg).not.toContain("var(");
  await page.goto(`data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`);
  await expect(page.locator("text")).toHaveText(["甲", "1", "b", "0"]);
  await expect(page.locator("text").last()).toHaveCSS("fill", "rgb(255, 255, 255)");
});

test("a chain of 100,000 from a file is solved and drawn around its token", async ({ page }) => {
  await open(page, "/graph");
  await pasteGraph(page, chain(100_000));
  await expect(mark(page, "1")).toHaveText("1", { timeout: 15_000 });
  await expect(mark(page, "2")).toHaveText("0");
  expect(await page.locator(".node").count()).toBeLessThan(50);
});

test("a drawing is played to the end where it was drawn", async ({ page }) => {
  await open(page, graph("graph(a>b, b>c, c>d, a>c): a", "&xy=a:0:0,b:120:90,c:240:0,d:360:90"));
  await page.getByRole("link", { name: "Play from here" }).click();
  await expect(page.locator('.token-board [data-node="b"]')).toHaveAttribute("transform", "translate(120 90)");
  await playToEnd(page);
  await expectPosition(page, /: d$/);
});

test("where two tokens could go to one vertex, the token is picked first", async ({ page }) => {
  await open(page, `/play?p=${encodeURIComponent("graph(a>c, b>c): a b")}&vs=human`);
  await button(page, "Pick the token on b").click();
  await page.locator(".token-board [data-move]").click();
  await expectPosition(page, "graph(a>c, b>c): a c");
});

test("the verdict never joins new tokens to the last XOR", async ({ page }) => {
  await open(page, graph("graph(a>b, b>c): a b"));
  const verdict = page.locator(".evaluation");
  await expect(verdict).toContainText("0 ⊕ 1 = 1");
  const seen = await watchText(verdict);
  await typePosition(page, "graph(a>b, b>c): b b");
  await expect(verdict).toContainText("1 ⊕ 1 = 0");
  expect((await seen()).filter((text) => /1 ⊕ 1/.test(text) && /= 1|wins/.test(text))).toEqual([]);
});

test("pasted edges outlast a selection dragged out of the dialog, and its closing", async ({ page }) => {
  await paste(page, "a -> b");
  const edges = page.getByRole("textbox", { name: "Edges" });
  await edges.hover();
  await page.mouse.down();
  await page.mouse.move(5, 300);
  await page.mouse.up();
  await expect(edges).toBeVisible();
  await page.mouse.click(5, 300);
  await expect(edges).toHaveCount(0);
  await button(page, "Paste a graph").click();
  await expect(edges).toHaveValue("a -> b");
});
