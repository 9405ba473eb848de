import "./helpers";
import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import * as state from "../../www/src/state/progress";
import { mergeProgress, parseProgress, printProgress, sumSources } from "../../www/src/state/tally";
import { browser, damage, fire, readFixture, storage, storeInOtherTab } from "./helpers";

const SAVED = JSON.parse(readFixture("storage-v1"))["mexlab.progress"];
const source = (tried) => ({ sum: { tried, right: 1 } });

test("merging counts each source once, as far as either side has followed it", () => {
  const here = { chapters: { mex: true }, stars: { a: 3, b: 1 }, sources: { a: source(5), b: source(1) }, own: "a" };
  const other = {
    chapters: { mex: false, nim: true },
    stars: { b: 2 },
    sources: { a: source(2), b: source(3) },
    own: "b",
  };
  const both = mergeProgress(here, other);
  deepEqual(both, {
    chapters: { mex: true, nim: true },
    stars: { a: 3, b: 2 },
    sources: { a: source(5), b: source(3) },
    own: "a",
  });
  deepEqual(parseProgress(printProgress(both)), both);
});

test("version 1 opens with no stars, and version 2 must have sound ones", () => {
  const old = parseProgress(SAVED);
  deepEqual([old.stars, sumSources(old)], [{}, JSON.parse(SAVED).practice]);
  deepEqual(parseProgress(printProgress({ ...old, stars: { twins: 4 } })), { why: "damaged", field: "stars" });
});

test("tallies with no source are known again only by what they hold", () => {
  const texts = [SAVED, SAVED.replace("12", "20"), SAVED];
  deepEqual(sumSources(texts.map(parseProgress).reduce(mergeProgress)), { sum: { tried: 32, right: 18 } });
});

test("an earlier export adds nothing here, and in another browser adds to its own answers", () => {
  state.recordAnswer("mex", true);
  const early = state.exportProgress();
  state.recordAnswer("mex", false);
  equal(state.importProgress(early), "nothingNew");
  state.resetProgress();
  state.recordAnswer("mex", false);
  equal(state.importProgress(early), "imported");
  deepEqual(state.practised.value, { mex: { tried: 2, right: 1 } });
});

test("a damaged file is refused, or read into what can be saved and read again", () => {
  let imported = 0;
  for (const text of damage(SAVED, 5000)) {
    const before = state.exportProgress();
    if (state.importProgress(text) !== "imported") equal(state.exportProgress(), before, text);
    else {
      equal(state.importProgress(state.exportProgress()), "nothingNew", text);
      state.resetProgress();
      imported++;
    }
  }
  ok(imported > 25);
});

test("a reset that is undone in a full storage keeps its stored copy, and spares a newer release's progress", () => {
  storeInOtherTab("erased", SAVED);
  browser.full = true;
  state.undoReset();
  deepEqual([state.erased.value, storage["mexlab.erased"]], [undefined, SAVED]);
  const newer = SAVED.replace(":1,", ":3,");
  storeInOtherTab("progress", newer);
  browser.full = false;
  fire("visibilitychange");
  deepEqual([state.keptAside.value, storage["mexlab.progress"]], [[{ why: "newer", text: newer }], newer]);
  deepEqual(JSON.parse(storage["mexlab.progress.1"]).practice, { sum: { tried: 12, right: 9 } });
});
