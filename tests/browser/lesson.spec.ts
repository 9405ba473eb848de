// Making, keeping and opening lessons.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import bash from "../../www/content/lessons/bash.json";
import theorem from "../../www/content/lessons/theorem.json";
import { analyze, expectPosition, moveTo, values } from "./board";
import { downloaded, savedText, upload } from "./files";
import { button, expect, linkTo, open, restart, test } from "./helpers";

const FIXTURE = path.join(__dirname, "../fixtures/lesson-v1.json");
const slide = (page) => page.locator(".slide");

async function capture(page, title: string, { cover = false } = {}) {
  await button(page, "Add to lesson").click();
  await page.getByRole("textbox", { name: "Title" }).fill(title);
  await page.getByLabel("Question for the class").fill(`${title}?`);
  await page.getByLabel("Cover the values at first").setChecked(cover);
  await button(page, "Add").click();
  await expect(page.getByRole("dialog")).toContainText("Added.");
}

async function freshOfflinePage(browser) {
  return (await browser.newContext({ offline: true, locale: "en-GB" })).newPage();
}

async function presentWithTwoKeys(page) {
  const press = (key: string) => page.keyboard.press(key);
  await button(page, "Present").click();
  await expect(slide(page)).toHaveText("One One?");
  await expectPosition(page, "nim: 3 4 2");
  const chips = page.locator(".piece-value");
  for (const shown of ["????", "3???", "34??", "342?", "3425"]) {
    await expect(chips).toHaveText([...shown]);
    await press("PageDown");
  }
  await expect(page.locator("main .covered")).toHaveCount(0);
  await press("PageDown");
  await expect(slide(page)).toHaveText("Two Two?");
  for (const words of ["Drop each value", "so the mex is 2", "Write 2"]) {
    await expect(page.locator(".narration")).toContainText(words);
    await press("PageDown");
  }
  await expect(slide(page)).toHaveText("Three Three?");
  await expect(page.locator(".conclusion")).toContainText("Period 12");
  for (const words of ["Write 2", "so the mex is 2", "Drop each value"]) {
    await press("PageUp");
    await expect(page.locator(".narration")).toContainText(words);
  }
  await press("PageUp");
  await expect(chips).toHaveText([..."3425"]);
  await press("PageUp");
  await press("PageUp");
  await expect(chips).toHaveText([..."342?"]);
}

test("a lesson from three rooms reopens from its file and its link, offline, and two keys present it", async ({
  page,
  browser,
}) => {
  await open(page, "/play?p=nim: 3 4 5&vs=human");
  await moveTo(page, "nim: 3 4 2").click();
  await expectPosition(page, "nim: 3 4 2");
  await capture(page, "One", { cover: true });
  await page.keyboard.press("Escape");
  await open(page, "/table?p=kayles");
  await capture(page, "Three");
  await page.keyboard.press("Escape");
  await open(page, "/step?p=sub(1,3,4)&at=6&s=drop");
  await capture(page, "Two");
  await page.getByRole("link", { name: "Open the lesson" }).click();
  await button(page, "Move screen 3 earlier").click();
  await button(page, "Delete screen 1").click();
  await expect(button(page, "Undo")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(page.locator(".lessons ol > li")).toHaveCount(3);

  const file = await downloaded(page, "Save as a file", "lesson.json");
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();

  const byFile = await freshOfflinePage(browser);
  await open(byFile, "/lesson");
  await byFile.getByLabel("a lesson file").setInputFiles(file);
  await presentWithTwoKeys(byFile);

  const byLink = await freshOfflinePage(browser);
  await byLink.goto(link);
  await presentWithTwoKeys(byLink);
  await byLink.goto(link.slice(0, -25));
  await expect(byLink.getByRole("alert")).toContainText("cut short");
  await Promise.all([byFile, byLink].map((other) => other.context().close()));
});

test("a version 1 file opens beside the teacher's own, in any encoding, and its text stays text", async ({ page }) => {
  const text = readFileSync(FIXTURE, "utf8");
  for (const buffer of [Buffer.from(text), Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")]) {
    await open(page, "/lesson");
    await upload(page, buffer);
    await expect(page.getByLabel("The lesson's title")).toHaveValue("周三 <b>Nim</b>");
  }
  await button(page, "Present").click();
  await expect(slide(page)).toHaveText("<img src=x onerror=alert(1)> Who wins?");
  await expectPosition(page, "nim: 1 4 5");
  await open(page, "/lesson");
  await expect(page.getByRole("link", { name: "周三" })).toHaveCount(2);
});

test("a newer or damaged lesson is reported and left as it is", async ({ page }) => {
  const newer = '{"mexlab":"lesson","version":3}';
  await open(page, "/lesson");
  await page.evaluate((text) => localStorage.setItem("mexlab.lesson.a", text), newer);
  await page.reload();
  await expect(page.locator(".lessons")).toContainText("1 stored lesson or set could not be read");
  const elsewhere = '{"mexlab":"lesson","version":1,"title":"","screens":[{"address":"https://example.org"}]}';
  for (const [text, words] of [
    [newer, "newer Mexlab"],
    [elsewhere, "In screen 1, “address” must be"],
    ['{"mexlab":"lesson","version":"1"}', "“version” must be a number"],
    ['{"screens":[\n{},\n]}', "on line 3."],
  ]) {
    await upload(page, text);
    await expect(page.getByRole("alert")).toContainText(`${words}`);
  }
  expect(await page.evaluate(() => localStorage.getItem("mexlab.lesson.a"))).toBe(newer);
});

test("with storage and the clipboard refused, lessons and sharing still work", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get: () => [][0].refused });
    document.execCommand = () => false;
  });
  await open(page, "/play");
  await capture(page, "Kept");
  await expect(page.getByRole("dialog")).toContainText("refused to store");
  await page.getByRole("link", { name: "Open the lesson" }).click();
  await expect(page.locator(".lessons ol > li")).toHaveCount(1);
  await button(page, "Share").click();
  await button(page, "Copy").click();
  await expect(page.getByRole("dialog")).toContainText("copy it by hand");
});

test("what the ready lessons' notes say of positions is so", async ({ page }) => {
  await open(page, "/play");
  const claims = {
    "bash(3): 21": ["1", "20"],
    "bash(5): 27": ["3", "24"],
    "nim: 4 7": ["3", "4 4"],
    "nim: 1 2 3": ["0"],
    "nim: 3 5 6": ["0"],
    "nim: 3 4 5": ["2", "1 4 5"],
    "bash(5): 22": ["4", "18"],
    "sub(1,3,4): 4 + nim: 2": ["0"],
    "sub(1,3,4): 3 + nim: 1": ["0"],
    "bash(3): 6 + bash(5): 10 + bash(7): 14": ["0"],
    "nim: 7 11 13": ["1", "6 11 13", "7 10 13", "7 11 12"],
    "nim: 2 6 9 11": ["6", "2 0 9 11"],
    "bash(3): 1 2": ["3", "1 1"],
    "bash(3): 1 5": ["0"],
    "bash(3): 4 8": ["0"],
    "sub(1,3,4): 6 + nim: 2": ["0"],
  };
  for (const [position, claim] of Object.entries(claims)) {
    const { value, winningMoves } = await analyze(page, position);
    expect([value, ...winningMoves.map((move) => move.split(": ")[1])], position).toEqual(claim);
  }
});

test("? lists the keys", async ({ page }) => {
  await open(page, "/step?present=1");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("PageDown");
});

test("the ready lessons' programs give the engine's values", async ({ page }) => {
  await open(page, "/play");
  const table = await values(page, "sub(1,3,4)", 41);
  const run = (lesson, list) =>
    JSON.parse(execFileSync("python3", ["-c", `${lesson.screens.at(-1).text}\nprint([int(x) for x in ${list}])`]));
  for (const lang of ["en", "zh"]) {
    expect(run(theorem[lang], "sg")).toEqual(table);
    expect(run(bash[lang], "won")).toEqual(table.map(Math.sign));
  }
});

test("a proof is written in the editor, and comes line by line", async ({ page }) => {
  await open(page, "/lesson");
  await button(page, "A new lesson").click();
  await button(page, "Add a proof").click();
  await page.keyboard.type("Twins $$x^2$$");
  const text = page.getByLabel("The claim");
  await text.fill("Claim $\\nosuch$");
  await expect(page.locator(".notice")).toContainText("$\\nosuch$ cannot be set");
  await text.fill("Equal heaps lose: $a \\oplus a = 0$.\n\nCopy each move.\nIt costs $5 or $6, not \\$x\\$.");
  await expect(page.locator(".notice")).toHaveCount(0);
  await expect(page.locator(".thumbnail math")).toHaveText(/^a⊕.?a=0$/);
  await button(page, "Present").click();
  const lines = page.locator(".text-slide li").filter({ visible: true });
  await expect(page.locator(".claim")).toHaveText(/^Equal heaps lose: a⊕.?a=0\.$/);
  await expect(page.locator(".text-slide h1")).toHaveText("Twins x2");
  await expect(lines).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await button(page, "Next line").click();
  await page.reload();
  await expect(lines).toHaveText(["Copy each move.", "It costs $5 or $6, not $x$."]);
  await page.keyboard.press("PageUp");
  await expect(lines).toHaveCount(1);
});

test("a version 2 file opens, its slides make no markup, and a long one shrinks to fit", async ({ page }) => {
  await open(page, "/lesson");
  await page.getByLabel("a lesson file").setInputFiles(FIXTURE.replace("v1", "v2"));
  await button(page, "Present").click();
  const body = page.locator(".slide-body");
  await expect(body).toContainText("<img src=x onerror=alert(1)> **bold**");
  for (const typed of ["$\\href{https://example.org}{x}$", "$\\ref{x}$", "$\\def\\a{\\a}\\a$"])
    await expect(body).toContainText(typed);
  await expect(body.locator("math")).toHaveText(["<b>x</b>"]);
  await expect(body.locator("a, b, img, script, [id], [href]")).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await expect(body.locator("pre")).toContainText("#include <cstdio> // $a$");
  expect(await body.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThanOrEqual(0);
  await page.keyboard.press("PageDown");
  await expectPosition(page, "nim: 3 4 5");
});

test("one file holds every lesson and set, and opening it twice adds nothing", async ({ page, browser }) => {
  await open(page, "/lesson?lesson=ready.nim");
  await button(page, "Keep a copy to edit").click();
  await page.goto(linkTo("/lesson"));
  await button(page, "New homework").click();
  await button(page, "Add").click();
  await expect(page.getByText("Added as question 1")).toBeVisible();
  await restart(page, "/lesson");
  await expect(page.locator(".safekeeping")).toContainText("Safari after seven days");
  const file = await savedText(page, "Save all to one file");

  const other = await freshOfflinePage(browser);
  await open(other, "/lesson");
  await upload(other, file.replace('"level": 2', '"level": 6'));
  await expect(other.getByRole("alert")).toHaveText("Item 1 of “homework” is damaged. Nothing was added.");
  for (const _ of [1, 2]) {
    await other.reload();
    await upload(other, file);
    await expect(other.getByText("1 lesson and 1 set of homework are here")).toBeVisible();
  }
  expect(await savedText(other, "Save all to one file")).toBe(file);
  await other.context().close();
});
