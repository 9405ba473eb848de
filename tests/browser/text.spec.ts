import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { downloaded, savedText } from "./files";
import { button, expect, linkTo, open, restart, test } from "./helpers";

const MARKUP = `"'></script></textarea><!--<img id=planted src=planted.png onerror=planted()>$&`;
const PARAMETERS =
  "p m by vs first help look part at s to mode code view w zoom f claim xy held term topics n level seed q r v replay line set own show";
const EVERYWHERE = "lang present embed cover lesson slide student";
const ROOMS = [
  "play",
  "levels/today",
  "step",
  "table",
  "graph",
  "learn/mex",
  "learn/glossary",
  "practice",
  "worksheet",
  "lesson",
  "homework",
];

async function expectOnlyText(page: Page) {
  await page.locator("main :is(h1, .table-card)").first().waitFor();
  await expect(page.locator("#planted")).toHaveCount(0);
  const links = await page.locator("a:not([target])").evaluateAll((all) => all.map((a) => a.getAttribute("href")));
  expect(links.filter((link) => !link?.startsWith("#/"))).toEqual([]);
}

test("markup in every parameter of every room stays text, in a saved copy too", async ({ page }) => {
  const query = [...`${PARAMETERS} ${EVERYWHERE}`.split(" "), encodeURIComponent(MARKUP)]
    .map((name) => `${name}=${encodeURIComponent(MARKUP)}`)
    .join("&");
  for (const room of [encodeURIComponent(MARKUP), ...ROOMS.toReversed()]) {
    await restart(page, `/${room}?${query}`);
    await expectOnlyText(page);
  }
  await button(page, "Share").click();
  await page.getByLabel("The page is hosted at").fill(`https://school.example/${MARKUP}?${MARKUP}`);
  await page.getByRole("dialog").locator(".segmented button").last().click();
  const code = await page.getByRole("dialog").locator("textarea").inputValue();
  expect(code).toMatch(
    /^<iframe src="https:[^"]*" width="900" height="620" style="max-width: 100%; border: 0" title="Mexlab"><\/iframe>$/,
  );
  await page.goto(pathToFileURL(await downloaded(page, "Save a copy that opens here", "copy.html")).href);
  await expectOnlyText(page);
  await expect(page.getByRole("textbox", { name: "Position" })).toHaveValue(MARKUP);
});

test("a lesson's words stay text, and its screens stay in the page", async ({ page }) => {
  const addresses = ["/play", `/x${MARKUP}`, "/x/../..//school.example", `/learn/mex?${MARKUP}=${MARKUP}`];
  const screens = addresses.map((address) => ({ address, title: MARKUP, question: MARKUP, notes: MARKUP }));
  const lesson = JSON.stringify({ mexlab: "lesson", version: 1, title: MARKUP, screens });
  await open(page, `/lesson?lesson=packed.${deflateSync(lesson).toString("base64url")}`);
  await expect(page.locator("h1")).toHaveText(MARKUP);
  await expectOnlyText(page);
  await button(page, "Present").click();
  for (const place of addresses.keys()) {
    await expect(page.locator(".slide-number")).toHaveText(`${place + 1}/4`);
    await expect(page.locator(".slide b")).toHaveText(MARKUP);
    await expectOnlyText(page);
    expect(page.url().startsWith(linkTo("/"))).toBe(true);
    await page.locator(".top button", { hasText: "→" }).click();
  }
});

test("the page's policy stops a script that did get in", async ({ page }) => {
  await open(page, "/play");
  page.removeAllListeners("console");
  const blocked = page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    return [window.ran, document.querySelector("meta[http-equiv]")?.getAttribute("content")];
  });
  expect(await blocked).toEqual([undefined, expect.stringMatching(/^default-src 'none'; /)]);
});

test("a CSV holds only numbers, and a saved picture only shapes and text", async ({ page }) => {
  await open(page, `/table?to=3&p=${encodeURIComponent("rule(cmd -> -1+cmd # =1+1,@SUM(A1)\n)")}`);
  await button(page.locator(".table-tools"), "Values").click();
  expect(await savedText(page, /^Save [\w-]+\.csv$/)).toBe("heap,value\n0,0\n1,1\n2,0\n3,1\n");
  await page.keyboard.press("Escape");

  await open(page, `/graph?p=graph(script>onload): script&xy=${encodeURIComponent(`${MARKUP}:0:0`)}`);
  await page.locator('[data-node="onload"]').waitFor();
  const svg = await savedText(page, "Save as SVG");
  expect(svg).toContain(">script</text>");
  expect(svg).not.toMatch(/<(script|img|image|a|foreignObject)\b|href=|\son\w+=/);
});
