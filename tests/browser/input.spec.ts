// Every field and file takes what people type and save, and says why when it cannot.
import type { Page } from "@playwright/test";
import { board, expectPosition, positionBox, setUpPosition } from "./board";
import { upload } from "./files";
import { button, enter, expect, linkTo, open, test } from "./helpers";
import { PROGRESS } from "./props";

const utf16 = (text: string) => Buffer.from(text, "utf16le");
const alert = (page: Page) => page.getByRole("alert");

const encoding = (page: Page) => page.getByRole("combobox", { name: /^(Encoding|编码)$/ });
const gbk = (hex: string, rest: string) => Buffer.concat([Buffer.from(hex, "hex"), Buffer.from(rest)]);
const readings = (page: Page) => page.locator(".readings button");

async function openPasting(page: Page, lang = "en") {
  await open(page, `/graph?lang=${lang}`);
  await button(page, lang === "en" ? "Paste a graph" : "粘贴一张图").click();
}

test("unreadable vertex names are refused until the file's encoding is named", async ({ page }) => {
  await openPasting(page);
  await upload(page, Buffer.from("Größe -> Tür", "latin1"));
  await expect(alert(page)).toContainText("Line 1: A character here is unreadable");
  await expect(readings(page)).toHaveCount(0);
  await encoding(page).selectOption("windows-1252");
  await readings(page).click();
  await expect(positionBox(page)).toHaveValue("graph(Größe>Tür): Größe");
});

test("the encoding can be named in Chinese, and editing the text withdraws the offer", async ({ page }) => {
  await openPasting(page, "zh");
  await upload(page, gbk("bcd72cd2d2", "\r\n"));
  await expect(alert(page)).toContainText("无法识别的字符");
  await encoding(page).selectOption({ label: "简体中文（GBK）" });
  await expect(readings(page)).toContainText("甲 → 乙");
  await upload(page, utf16("a b"));
  await encoding(page).selectOption("utf-16le");
  await expect(readings(page)).toContainText("a → b");
  await page.getByRole("dialog").getByRole("textbox").fill("c d");
  await expect(encoding(page)).toHaveCount(0);
});

test("numbers under a title open whatever its encoding", async ({ page }) => {
  await openPasting(page);
  const wide = utf16("\ufeff我的图\r\n1,2\r\n2,3");
  const titled = [Buffer.from("Übersicht\n1,2\n2,3", "latin1"), gbk("ced2b5c4cdbc", "\r\n1,2\r\n2,3")];
  for (const file of [...titled, wide, Buffer.from(wide).swap16()]) {
    await page.getByRole("textbox", { name: "Edges" }).fill("");
    await expect(readings(page)).toHaveCount(0);
    await upload(page, file);
    await expect(readings(page).locator("code")).toHaveText("1 → 2, 2 → 3");
    await expect(alert(page)).toHaveCount(0);
  }
});

test("a lesson with unreadable characters waits for its encoding", async ({ page }) => {
  await open(page, "/lesson");
  await upload(page, Buffer.from('{"mexlab":"lesson","version":1,"title":"Größe","screens":[]}', "latin1"));
  await expect(alert(page)).toContainText("Choose the encoding");
  await encoding(page).selectOption("windows-1252");
  await expect(alert(page)).toContainText("Größe");
  await button(page, "Open it").click();
  await expect(page).toHaveURL(/lesson=own/);
  const stored = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(".lesson.")));
  expect(stored.map(([, lesson]) => JSON.parse(lesson).title)).toEqual(["Größe"]);
});

test("a pasted graph shows its first arrows, and opens as it was meant", async ({ page }) => {
  await openPasting(page);
  for (const [text, arrows] of [
    ["[(3,2),(2,1),(1,0)]", "3 → 2, 2 → 1, 1 → 0"],
    ["from,to\n3,2\n2,1\n3,1", "3 → 2, 2 → 1, 3 → 1"],
    ["digraph G { 1 -> 0 [color=red]; }", "1 → 0"],
    ["bash(3): 7", "bash(3): 7"],
    ["graph(e\u0301>b>c>d>e>f): b", "\u00e9 → b, b → c, c → d, d → e, …"],
  ]) {
    await page.getByRole("textbox", { name: "Edges" }).fill(text);
    await expect(readings(page).locator("code")).toHaveText([arrows]);
  }
  await readings(page).click();
  await expect(positionBox(page)).toHaveValue("graph(\u00e9>b, b>c, c>d, d>e, e>f): b");
});

test("progress saved as UTF-16 is imported", async ({ page }) => {
  await page.goto(linkTo("/practice"));
  await upload(page, utf16(`\ufeff${PROGRESS}\r\n`));
  await expect(page.locator(".drill-progress")).toContainText("merged");
});

test("a file that cannot be text, or is too long, is refused whole in both languages", async ({ page }) => {
  await open(page, "/graph");
  await button(page, "Paste a graph").click();
  await upload(page, utf16(`1 2\n${" ".repeat(2 ** 24)}2 3`));
  await expect(alert(page)).toContainText("32 MB");
  await upload(page, Buffer.from("PK\x03\x04xl/workbook.xml"));
  await expect(alert(page)).toContainText("as CSV");
  await upload(page, Buffer.from("My graph\na,b\nb,c"));
  await page.getByRole("button", { name: /first line as a title/ }).click();
  await expect(positionBox(page)).toHaveValue("graph(a>b, b>c): a");
  await open(page, "/lesson?lang=zh");
  await upload(page, Buffer.from(""));
  await expect(alert(page)).toHaveText("这个文件是空的。");
});

test("a practice answer is read as any other number", async ({ page }) => {
  await page.goto(linkTo("/practice?topics=mex&seed=1"));
  const field = page.locator(".drill-answer input");
  await field.fill("2²");
  await field.press("Enter");
  await expect(alert(page)).toContainText("raised digit");
  await expect(field).toHaveValue("2²");
  const values = (await page.locator(".drill-set .value").allTextContents()).map(Number);
  await field.fill(`\u3000${[...Array(20).keys()].find((value) => !values.includes(value))}ｅ０`);
  await field.press("Enter");
  await expect(page.locator(".drill-verdict")).toHaveAttribute("data-verdict", "right");
});

test("each field of a move holds its own number", async ({ page }) => {
  await open(page, "/play?p=lasker: 1000&vs=human");
  await enter(page, "Take", "0 3");
  await expect(alert(page)).toContainText("“3” does not belong here");
  await expectPosition(page, "lasker: 1000");
  await enter(page, "Take", "１０^２");
  await expectPosition(page, "lasker: 900");
});

test("a vertex is renamed by the notation's rules", async ({ page }) => {
  await open(page, "/graph?p=graph(a>b): a");
  await page.locator('[data-vertex="b"]').click();
  await enter(page, "Name of the vertex", "c>d");
  await expect(alert(page)).toContainText("letters, digits");
  await enter(page, "Name of the vertex", " ｘ² ");
  await expect(positionBox(page)).toHaveValue("graph(a>x²): a");
});

test("a long pasted position is played whole and shown in part", async ({ page }) => {
  await open(page, "/play?vs=human");
  await button(page, "Set up").click();
  await positionBox(page).selectText();
  await positionBox(page).evaluate((box) => {
    const clipboardData = { getData: () => `${"1 ".repeat(30_000)}77` };
    box.dispatchEvent(Object.assign(new Event("paste", { cancelable: true }), { clipboardData }));
  });
  await expect(positionBox(page)).toHaveValue(/^(1 ){100}…$/);
  await positionBox(page).press("Enter");
  await expect(board(page)).toHaveAttribute("data-position", `nim: ${"1 ".repeat(30_000)}77`);
});

test("misspelt games are put right with a click each", async ({ page }) => {
  await open(page, "/play?vs=human");
  await setUpPosition(page, "尼姆：3 + Kales: 5 + wythof: (1,2)");
  await button(page, "Use kayles").click();
  await button(page, "Use wythoff").press("Enter");
  await expectPosition(page, "nim: 3 + kayles: 5 + wythoff: (1,2)");
});
