import "./helpers";
import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { makeCollection, makeEntry, makeSetting } from "../../www/src/state/store";
import { browser, fire, storage, storeInOtherTab } from "./helpers";

const AS_JSON = { parse: JSON.parse, print: JSON.stringify };
const asksBeforeClosing = () => !fire("beforeunload");

test("an entry follows other tabs and keeps an unchanged value's identity, and a setting stays put", () => {
  const [entry, setting, list] = [makeEntry("a", AS_JSON), makeSetting("a"), [1]];
  entry.set(list);
  storeInOtherTab("other", "0");
  equal(entry.value, list);
  storeInOtherTab("a", "[2]");
  deepEqual([entry.value, setting.value], [[2], undefined]);
  storage["mexlab.a"] = "[3]";
  entry.update((old) => [...old, 4]);
  equal(storage["mexlab.a"], "[3,4]");
});

test("a refused value stays in memory until another tab stores one", () => {
  const entry = makeEntry("b", AS_JSON);
  browser.full = true;
  entry.set(1);
  storeInOtherTab("other", "0");
  deepEqual([entry.value, asksBeforeClosing()], [1, false]);
  storeInOtherTab("b", "2");
  equal(entry.value, 2);
  browser.full = false;
});

test("refused vital edits add to another tab's, and are stored once there is room", () => {
  const [entry, other] = ["c", "d"].map((key) => makeEntry(key, { ...AS_JSON, vital: true }));
  for (const retry of [() => fire("visibilitychange"), asksBeforeClosing, () => other.set(undefined)]) {
    browser.full = true;
    for (const step of [1, 2]) entry.update((old = 0) => old + step);
    storeInOtherTab("c", "10");
    deepEqual([entry.value, entry.refused.value, asksBeforeClosing(), storage["mexlab.c"]], [13, true, true, "10"]);
    browser.full = false;
    retry();
    deepEqual([storage["mexlab.c"], entry.value, entry.refused.value, asksBeforeClosing()], ["13", 13, false, false]);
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
