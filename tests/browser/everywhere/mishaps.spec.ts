// The mishaps whose cure rests on the browser: its locks, its storage events and its database.
import { chain, spyOnWorkers } from "../props";
import { expect, type Tab, test } from "./tab";

test("a worker that is killed is replaced each time, and asked again", async ({ tab }) => {
  const locked = () => expect.poll(() => tab.page.evaluate(() => workers.at(-1).locked)).toBe(true);
  await tab.page.evaluateOnNewDocument(spyOnWorkers);
  await tab.open("/play?p=bash(3): 6");
  await tab.first("[data-move]");
  await locked();
  const period = await tab.page.evaluate(() => {
    workers[0].terminate();
    return mexlab.period("kayles", 1000);
  });
  expect(period).toEqual({ proved: true, preperiod: 71, period: 12 });
  await locked();
  await tab.click('[data-move="bash(3): 4"]');
  await tab.page.evaluate(() => workers[1].terminate());
  await tab.first('[data-position]:not([data-position="bash(3): 6"])');
  await tab.playToEnd();
  await tab.shows(".turn", ["You win!"]);
  expect(await tab.page.evaluate(() => workers.length)).toBe(3);
});

test("two tabs add to one lesson and to one progress", async ({ tab, newTab }) => {
  const TITLES = ".lessons li label:first-of-type input";
  await tab.addToLesson("/play?p=nim: 1");
  const other = await newTab();
  await other.open("/lesson");
  await other.shows(".lessons", "Untitled");
  await other.addToLesson("/step?p=nim: 2");
  await tab.page.bringToFront();
  await tab.shows(TITLES, ["nim: 1", "nim: 2"]);
  await tab.type(TITLES, "One");
  await other.shows(TITLES, ["One", "nim: 2"]);
  await tab.answerOneExercise();
  await tab.choose("All topics");
  await other.page.bringToFront();
  await other.answerOneExercise();
  await tab.shows(".drill-progress", "2 of 2");
});

async function pasteChain(tab: Tab, vertices: number) {
  await tab.choose("Paste a graph");
  await tab.first("dialog textarea");
  await tab.page.evaluate((value) => {
    Object.assign(document.querySelector("dialog textarea"), { value }).dispatchEvent(new Event("input"));
  }, chain(vertices));
  await tab.click("dialog .primary");
}

test("a graph too long for the address outlasts a reload, and is never taken for another", async ({ tab }) => {
  const FIRST_VALUE = '[data-node="1"] .mark';
  await tab.open("/graph");
  await pasteChain(tab, 12_000);
  await tab.shows(FIRST_VALUE, ["1"]);
  await tab.shows(".long-text", "To share it");
  const first = await tab.link();
  expect(first).toContain("held=");
  await tab.reload();
  await tab.shows(FIRST_VALUE, ["1"]);
  await pasteChain(tab, 12_001);
  await tab.shows(FIRST_VALUE, ["0"]);
  await tab.page.evaluate(() => history.back());
  await tab.shows(FIRST_VALUE, ["1"]);
  await tab.open("/graph?held=1");
  await tab.shows("main", "this browser does not have it");
  expect(await tab.read("[data-node]")).toEqual([]);
  await tab.choose("Graph");
  await tab.first("[data-vertex]");
});

test("a position too long for the address outlasts a move and a reload", async ({ tab }) => {
  const start = async () => (await tab.first("[data-position]", "data-position")).slice(0, 18);
  await tab.open("/play?vs=human");
  await tab.choose("Set up");
  await tab.first(".position-box textarea");
  await tab.page.evaluate(() => {
    const box = document.querySelector(".position-box textarea");
    const clipboardData = { getData: () => `3${" 1000000007".repeat(82_000)}` };
    box.select();
    box.dispatchEvent(Object.assign(new Event("paste", { cancelable: true }), { clipboardData }));
  });
  await tab.choose("Go");
  await tab.first('[data-position^="nim: 3 "]');
  await tab.click('[aria-label="Take 1 from 3"]');
  await expect.poll(tab.link).toMatch(/^.{0,300}held=\w+.*m=0\.1$/);
  await tab.reload();
  expect(await start()).toBe("nim: 2 1000000007 ");
  await tab.shows(".pager", "of 82001");
});

test("Copy works without the clipboard's own interface, as over plain http", async ({ tab }) => {
  await tab.page.evaluateOnNewDocument(() => void Object.defineProperty(navigator, "clipboard", {}));
  await tab.open("/play?p=nim: 3 4");
  await tab.choose("Share");
  const link = await tab.first("dialog textarea");
  await tab.choose("Copy");
  await tab.shows("dialog [role=status]", ["Copied."]);
  await tab.click("dialog input");
  const modifier = process.platform === "darwin" ? "Meta" : "Control";
  await tab.page.keyboard.down(modifier);
  await tab.page.keyboard.press("v");
  await tab.page.keyboard.up(modifier);
  await tab.shows("dialog input", [link]);
});
