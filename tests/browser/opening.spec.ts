// A first visit over a network, with the file held back at the places that matter.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { test as base } from "@playwright/test";
import { createPageServer } from "../../www/scripts/server";
import { board, expectPosition, playToEnd, turn } from "./board";
import { button, expect, linkTo, PHONE, tab } from "./helpers";

const file = () => readFileSync(fileURLToPath(linkTo("")), "utf8");
const before = (id: string) => file().indexOf(`<script type="text/plain" id="${id}"`);

const test = base.extend({
  /** Opens a route with only the picture sent. `sendFirst` then sends the first screen's code, and `sendAll` the rest. */
  visit: async ({ page }, use) => {
    const [faults, parts] = [
      [],
      [0, before("first-engine"), before("rest-of-engine")].map((at, place, all) => file().slice(at, all[place + 1])),
    ];
    page.on("pageerror", (error) => faults.push(`${error}`));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    await use(async (route: string) => {
      const opened = page.goto(`http://127.0.0.1:${server.address().port}/${route}`, { waitUntil: "commit" });
      const [, response] = await once(server, "request");
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).write(parts[0]);
      await opened;
      return { sendFirst: () => response.write(parts[1]), sendAll: () => response.end(parts[2]) };
    });
    server.closeAllConnections();
    server.close();
    expect(faults).toEqual([]);
  },
});
const phoneTest = test.extend(PHONE);

phoneTest("a tap on the picture is kept, and the level is played before the rest arrives", async ({ page, visit }) => {
  const { sendFirst, sendAll } = await visit("");
  await expect(page.locator(".brand")).toHaveText("Mexlab");
  await expect(page.locator(".stone")).toHaveCount(10);
  const drawn = await page.locator(".action-bar .take").nth(1).boundingBox();
  await page.locator(".take", { hasText: "Take 2" }).tap();
  await expect(page.locator(".stone.going")).toHaveCount(2);
  sendFirst();
  await expect(page.locator(".seat:not(.far) .taken")).toHaveAttribute("aria-label", "2 taken");
  await expect(page.locator("#still")).toHaveCount(0);
  await expect(turn(page)).toHaveText("Your move");
  expect(await button(page, "Take 2").boundingBox()).toEqual(drawn);
  await button(page, "Hint").tap();
  await button(page, "Reveal").tap();
  await playToEnd(page);
  await expect(page.locator(".stars.large")).toBeVisible();
  await tab(page, "Step").tap();
  await expect(page.locator("main")).toHaveText("Loading…");
  sendAll();
  await expect(page.locator(".narration")).toBeVisible();
});

phoneTest("a tap on a stone of the picture waits to be confirmed, as on the board", async ({ page, visit }) => {
  const { sendFirst } = await visit("#/levels/ten-stones?lang=zh");
  await expect(page.locator("h1")).toHaveText("取走最后一颗");
  await page.locator(".stone").nth(7).tap();
  sendFirst();
  await expect(page.locator('.confirm[data-move="bash(3): 7"]')).toBeVisible();
  await expectPosition(page, "bash(3): 10");
});

test("the keyboard keeps its place, and a lost level ends as usual while the engine is made whole", async ({
  page,
  visit,
}) => {
  const { sendFirst, sendAll } = await visit("");
  await page.locator(".take").first().focus();
  sendFirst();
  await expect(board(page)).toBeVisible();
  await expect(button(page, "Take 1")).toBeFocused();
  for (const left of [8, 4, 0]) {
    await button(page, "Take 1").press("Enter");
    if (left === 4) sendAll();
    await expectPosition(page, `bash(3): ${left}`);
  }
  await expect(page.locator(".note")).toContainText("Taking 2 here would have won");
});

test("free play needs only the first part, and a game that needs more waits for it", async ({ page, visit }) => {
  const { sendFirst, sendAll } = await visit("#/play");
  await expect(page.locator("body")).toHaveText(/^\s*Mexlab is loading…/, { useInnerText: true });
  sendFirst();
  await playToEnd(page);
  await button(page, "Share").click();
  await expect(button(page, /Save a copy/)).toHaveAttribute("aria-disabled", "true");
  const value = page.evaluate(async () => (await mexlab.analyze("cram: (4,5)")).value);
  await expect.poll(() => page.workers().length).toBe(0);
  sendAll();
  expect(await value).toBe("2");
  await expect(button(page, /Save a copy/)).toHaveAttribute("aria-disabled", "false");
});

test("a ready lesson waits for the end of the file", async ({ page, visit }) => {
  const { sendFirst, sendAll } = await visit("#/play?lesson=ready.nim&slide=2&present=1");
  sendFirst();
  await expect(turn(page)).toHaveText("Your move");
  await expect(page.locator(".slide-number")).toHaveCount(0);
  sendAll();
  await expect(page.locator(".slide-number")).toHaveText("2/8");
});

base("the server compresses for those who accept it", async () => {
  const server = createPageServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  for (const encoding of ["gzip", "identity"]) {
    const response = await fetch(`http://127.0.0.1:${server.address().port}/`, {
      headers: { "accept-encoding": encoding },
    });
    expect(response.headers.get("content-encoding") ?? "identity").toBe(encoding);
    expect((await response.text()) === file()).toBe(true);
  }
  server.closeAllConnections();
  server.close();
});
