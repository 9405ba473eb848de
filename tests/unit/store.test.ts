import "./helpers";
import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { makeCell, makeCollection, makeSetting } from "../../www/src/state/store";
import { browser, fire, storage, storeInOtherTab } from "./helpers";

const AS_JSON = { parse: JSON.parse, print: JSON.stringify };
const asksBeforeClosing = () => !fire("beforeunload");

test("a cell follows other tabs and keeps an unchanged value's identity, and a setting stays put", () => {
  const [cell, setting, list] = [makeCell("a", AS_JSON), makeSetting("a"), [1]];
  cell.set(list);
  storeInOtherTab("other", "0");
  equal(cell.value, list);
  storeInOtherTab("a", "[2]");
  deepEqual([cell.value, setting.value], [[2], undefined]);
  storage["mexlab.a"] = "[3]";
  cell.update((old) => [...old, 4]);
  equal(storage["mexlab.a"], "[3,4]");
});

test("a refused value stays in memory until another tab stores one", () => {
  const cell = makeCell("b", AS_JSON);
  browser.full = true;
  cell.set(1);
  storeInOtherTab("other", "0");
  deepEqual([cell.value, asksBeforeClosing()], [1, false]);
  storeInOtherTab("b", "2");
  equal(cell.value, 2);
  browser.full = false;
});

test("refused vital edits add to another tab's, and are stored once there is room", () => {
  const [cell, other] = ["c", "d"].map((key) => makeCell(key, { ...AS_JSON, vital: true }));
  for (const retry of [() => fire("visibilitychange"), asksBeforeClosing, () => other.set(undefined)]) {
    browser.full = true;
    for (const step of [1, 2]) cell.update((old = 0) => old + step);
    storeInOtherTab("c", "10");
    deepEqual([cell.value, cell.refused.value, asksBeforeClosing(), storage["mexlab.c"]], [13, true, true, "10"]);
    browser.full = false;
    retry();
    deepEqual([storage["mexlab.c"], cell.value, cell.refused.value, asksBeforeClosing()], ["13", 13, false, false]);
  }
});

test("a collection is in order, has what was refused, and leaves alone what it cannot read", () => {
  Object.assign(storage, { "mexlab.e.z": "1", "mexlab.e.bad": "{" });
  const all = makeCollection("e.", { ...AS_JSON, vital: true });
  browser.full = true;
  all.set("m", 2);
  storeInOtherTab("e.a", "3");
  deepEqual([[...all.items.value].join(" "), all.refused.value], ["a,3 m,2 z,1", true]);
  for (const id of ["m", "z"]) all.set(id, undefined);
  deepEqual([[...all.items.value].join(" "), all.refused.value, storage["mexlab.e.z"]], ["a,3", false, undefined]);
  deepEqual([all.unreadable.value, storage["mexlab.e.bad"]], [["{"], "{"]);
  browser.full = false;
});
