import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { ungroup } from "../../www/src/components/numbers";
import { joinList, joinRanges, language, shorten } from "../../www/src/text/language";

test("only commas between thousands are dropped from a number", () => {
  deepEqual(["12,345,678", "1,23", "0,123", "1234,567"].map(ungroup), ["12345678", "1,23", "0,123", "1234,567"]);
});

test("a long text or list is shortened", () => {
  deepEqual([shorten("abc", 3), shorten("abcd", 3)], ["abc", "abc…"]);
  const singles = Array.from({ length: 13 }, (_, index) => [BigInt(index), BigInt(index)]);
  equal(joinRanges(singles, "and"), "0, 1, 2, 3, 4, 5, …, 10, 11 and 12");
});

test("each language has its own lists", () => {
  const ranges = [1n, 4n].map((from) => [from, 2n * from]);
  const lists = () => [joinList(["a"], "or"), joinList(["a", "b"], "and"), joinRanges(ranges, "or")];
  deepEqual(lists(), ["a", "a and b", "1, 2 or 4 to 8"]);
  language.value = "zh";
  deepEqual(lists(), ["a", "a、b", "1、2 或 4 至 8"]);
});
