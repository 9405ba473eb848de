// Teaching: lessons, sharing and the clicker.
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { analyze, expectPosition, moveTo } from "./board";
import { downloaded, upload } from "./files";
import { button, dialog, expect, linkTo, open, test } from "./helpers";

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
  const values = page.locator(".piece-value");
  for (const shown of ["????", "3???", "34??", "342?", "3425"]) {
    await expect(values).toHaveText([...shown]);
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
  await press("PageUp");
  await expect(page.locator(".narration")).toContainText("Drop each value");
  await press("PageUp");
  await expect(slide(page)).toHaveText("One One?");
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
  await byFile.getByLabel("Open a lesson file").setInputFiles(file);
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
  const newer = '{"mexlab":"lesson","version":2}';
  await open(page, "/lesson");
  await page.evaluate((text) => localStorage.setItem("mexlab.lesson.a", text), newer);
  await page.reload();
  await expect(page.locator(".lessons")).toContainText("1 stored lesson could not be read");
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

for (const lang of ["en", "zh"])
  for (const name of ["bash", "nim", "theorem"])
    test(`the ready lesson ${name} takes 45 minutes and runs to its end on a clicker, in ${lang}`, async ({ page }) => {
      await open(page, `/lesson?lesson=ready.${name}&lang=${lang}`);
      const notes = await page.locator(".lessons ol > li > .muted").allInnerTexts();
      expect(notes.reduce((minutes, note) => minutes + Number.parseInt(note, 10), 0)).toBe(45);
      await page.locator(".lessons .primary").click();
      const seen = new Set();
      while (!(await page.locator(".lessons").count())) {
        await page.locator("[data-position], .narration, .table-card, .lessons").first().waitFor();
        for (const title of await slide(page).allInnerTexts()) seen.add(title);
        expect(await page.getByRole("alert").count()).toBe(0);
        await page.keyboard.press("PageDown");
      }
      expect(seen.size).toBe(notes.length);
    });

test("what the ready lessons' notes say of positions is so", async ({ page }) => {
  await open(page, "/play");
  const claims = {
    "bash(3): 21": ["1", "20"],
    "bash(5): 27": ["3", "24"],
    "nim: 4 7": ["3", "4 4"],
    "nim: 1 2 3": ["0"],
    "nim: 3 5 6": ["0"],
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

test("Share warns that a link from disk stays here, uses the hosted address, and saves a working copy", async ({
  page,
}) => {
  await open(page, "/play?p=bash(3): 9 %2B nim: 2&m=1.1&vs=human");
  await button(page, "Share").click();
  await expect(dialog(page)).toContainText("will not work on other devices");
  await page.getByLabel("The page is hosted at").fill("javascript:alert(1)");
  await expect(dialog(page).getByRole("alert")).toContainText("https://");
  await page.getByLabel("The page is hosted at").fill("https://school.example/mexlab/#old");
  await expect(dialog(page)).not.toContainText("will not work");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(
    "https://school.example/mexlab/#/play?p=bash(3):%209%20%2B%20nim:%202&m=1.1&vs=human",
  );
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await page.goto(pathToFileURL(await downloaded(page, "Save a copy that opens here", "copy.html")).href);
  await expectPosition(page, "bash(3): 9 + nim: 1");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a challenge link has no help to turn on, and an embedded page is one figure", async ({ page }) => {
  await open(page, "/play?p=nim: 3 4 5&help=moves&m=0.1&vs=human");
  await button(page, "Share").click();
  await button(page, "A challenge").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  await page.goto(link);
  await expectPosition(page, "nim: 3 4 5");
  await expect(page.locator("main .value, .coach .segmented")).toHaveCount(0);
  await expect(button(page, "Hint")).toHaveCount(0);

  await page.goto(linkTo("/play?embed=1"));
  await moveTo(page, "bash(3): 8").waitFor();
  await expect(page.locator("nav, .game-bar, .side").filter({ visible: true })).toHaveCount(0);
});

test("? lists the keys", async ({ page }) => {
  await open(page, "/step?present=1");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("PageDown");
});
