import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { upgradeDrafts } from "../../www/src/rooms/practice/oldDrafts";
import { parseWithBigints, printWithBigints } from "../../www/src/state/json";
import { readFixture } from "./helpers";

const STORED = JSON.parse(readFixture("storage-v2"))["mexlab.set.mex.2.1.5"];

test("big integers are stored as they were", () => {
  equal(printWithBigints(parseWithBigints(STORED)), STORED);
  deepEqual(parseWithBigints(printWithBigints([0n, 2n ** 64n - 1n])), [0n, 2n ** 64n - 1n]);
  equal(parseWithBigints('{"bigint":"x"}'), undefined);
});

test("stored moves become their codes, once", () => {
  const move = { piece: 1, numbers: [0n, 10n ** 18n] };
  const code = "1.0.1000000000000000000";
  const moved = { moves: [move], turns: [move], won: [[move], []], sent: { attempt: { turns: [move] } } };
  const upgraded = upgradeDrafts({ ...parseWithBigints(STORED).drafts, 2: moved });
  deepEqual(upgraded, {
    0: { fields: ["9"], numbers: [9n], sent: { attempt: { numbers: [9n], moves: [] }, gaveUp: false } },
    1: { fields: ["7"] },
    2: { moves: [code], turns: [code], won: [[code], []], sent: { attempt: { moves: [code] } } },
  });
  deepEqual(upgradeDrafts(upgraded), upgraded);
});

test("damaged drafts are left as they are", () => {
  const damaged = { 0: null, 1: { sent: { attempt: 3 }, won: 2, moves: [null, { piece: 0, numbers: [{}] }] } };
  deepEqual(upgradeDrafts(damaged), damaged);
});
