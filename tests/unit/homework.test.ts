import "./helpers";
import assert from "node:assert/strict";
import { test } from "node:test";
import { parseTeachingFile } from "../../www/src/state/backup";
import { findCodes, foldName, guessName, printCode, readCode, tidyName } from "../../www/src/state/codes";
import { decodeSet, encodeSet, packHomework, unpackHomework } from "../../www/src/state/homework";
import { LessonError } from "../../www/src/state/lesson";
import { listStudents, takeIn } from "../../www/src/state/roster";
import { damage, readFixture } from "./helpers";

const KEPT = readFixture("teaching-v1");
const [SET] = parseTeachingFile(KEPT).homework;
const BLANK = { seed: SET.seed, name: "Bo", sitting: 1, revision: 0, attempts: [null, null, null, null] };

let state = 2024;
const below = (count) => {
  state = (state * 48271) % 2147483647;
  return state % count;
};
const several = (most, make) => Array.from({ length: below(most + 1) }, make);

function draw() {
  const attempt = () => ({
    numbers: several(3, () => [0n, 7n, 140n, 2n ** 64n - 1n][below(4)]),
    moves: several(20, () => [below(12), below(30), ...several(3, () => below(9))].join(".")),
  });
  return {
    seed: below(2 ** 31) * 2 + below(2),
    name: ["Ann Lee", "张三", "=1+1", "😀".repeat(40), "José", "e"][below(6)],
    sitting: below(2 ** 16),
    revision: below(2 ** 16),
    attempts: several(30, attempt).map((one) => (one.numbers.length + one.moves.length > 0 && below(5) ? one : null)),
  };
}

test("a code gives back what went in, however a chat wraps it", () => {
  const wrappings = [
    (code) => `Ann:${code}thanks`,
    (code) => `“${code.toUpperCase()}”`,
    (code) => `M${code.slice(1)}。`,
    (code) => `> ${code.replace(/.{40}/g, "$&\r\n> ")}`,
    (code) => code.replace(/.{20}/g, "$&\u200b"),
    (code) => `["${code}"]`,
  ];
  for (let round = 0; round < 300; round++) {
    const handed = draw();
    const code = printCode(handed);
    assert.deepEqual(readCode(code), handed);
    assert.deepEqual(findCodes(`mexlab1.html\r\n\n${wrappings[round % wrappings.length](code)}`), [{ code, line: 3 }]);
  }
});

test("a code that is cut or has a letter changed is never read, and does not take the next one with it", () => {
  const [code, next] = [SET.codes[0], printCode(BLANK)];
  for (let end = 11; end < code.length; end++)
    for (const damaged of [
      code.slice(0, end),
      code.slice(0, end) + (code[end] === "q" ? "p" : "q") + code.slice(end + 1),
    ])
      for (const gap of ["", " and then\n"]) {
        const found = findCodes(damaged + gap + next).map((one) => readCode(one.code));
        assert.deepEqual(found, ["damaged", BLANK]);
      }
  assert.equal(guessName(code.slice(0, -8)), "Ann");
  assert.equal(guessName(code.slice(0, 20)), "");
});

test("names are compared without case, width or spacing, and cannot reorder the page", () => {
  assert.equal(foldName(" ＡＮＮ\u3000 Lee\n"), "ann lee");
  assert.equal(tidyName("\u202eAnn\u200b\tLee"), "Ann Lee");
});

test("a student's latest answers count in any order, and a namesake gets a row", () => {
  const empty = { ...SET, codes: [] };
  const [early, late, namesake] = [{}, { revision: 5 }, { sitting: 2, name: "BO" }].map((change) =>
    printCode({ ...BLANK, ...change }),
  );
  for (const order of [`${early} ${late}`, `${late} ${early}`]) {
    const others = [printCode({ ...BLANK, seed: 1 }), printCode({ ...BLANK, attempts: [null] })];
    const { codes, newStudents, remarks } = takeIn(empty, [{ text: [order, namesake, late, ...others].join("\n") }]);
    assert.equal(newStudents, 2);
    assert.deepEqual(
      remarks.map(({ kind, line }) => `${line} ${kind}`),
      ["1 revised", "2 namesake", "3 repeated", "4 otherSet", "5 otherSet"],
    );
    assert.deepEqual(
      listStudents({ ...empty, codes }).map(({ label, revision }) => `${label} ${revision}`),
      ["Bo 5", "BO (2) 0"],
    );
  }
});

test("a student's link holds the set and none of its codes", async () => {
  assert.equal(SET.codes.length, 2);
  assert.deepEqual(await unpackHomework(await packHomework(SET)), { ...SET, codes: [] });
  assert.equal(decodeSet({ ...encodeSet(SET), version: 2 }), "newer");
});

test("a damaged file is refused with a reason, or read as sets that can be stored again", () => {
  let read = 0;
  for (const text of damage(KEPT, 3000))
    try {
      for (const set of parseTeachingFile(text).homework) {
        assert.deepEqual(decodeSet(JSON.parse(JSON.stringify(encodeSet(set)))), set);
        read += listStudents(set).length;
      }
    } catch (error) {
      assert.ok(error instanceof LessonError, `${error} in ${text}`);
    }
  assert.ok(read > 0);
});
