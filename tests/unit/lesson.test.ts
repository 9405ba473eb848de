import { deepEqual, equal, match, ok, rejects, throws } from "node:assert/strict";
import { test } from "node:test";
import { LessonError, packLesson, parseLesson, printLesson, unpackLesson } from "../../www/src/state/lesson";
import { damage, readFixture } from "./helpers";

const FILE = readFixture("lesson-v1");
const file = (fields) => JSON.stringify({ mexlab: "lesson", version: 1, title: "", screens: [], ...fields });

test("a lesson that cannot be read says where the fault is", () => {
  for (const [text, fault] of [
    ["[]", { kind: "notALesson" }],
    [file({ version: 3 }), { kind: "newer" }],
    [file({ screens: [{ kind: "poem" }] }), { kind: "badScreen", screen: 1, field: "kind" }],
    [file({ screens: [{ kind: "code", text: 1 }] }), { kind: "badScreen", screen: 1, field: "text" }],
    [file({ version: "1" }), { kind: "badField", field: "version" }],
    [file({ title: undefined }), { kind: "badField", field: "title" }],
    [file({ screens: {} }), { kind: "badField", field: "screens" }],
    [file({ screens: [{ address: "https://example.org" }] }), { kind: "badScreen", screen: 1, field: "address" }],
    [file({ screens: [{ address: "/play" }, { notes: 3 }] }), { kind: "badScreen", screen: 2, field: "notes" }],
    ['{\r\n"mexlab":"lesson",\r\n"version":1\r\n"title":""}', { kind: "notJson", line: 4 }],
    ['{"screens":[\n{},\n]}', { kind: "notJson", line: 3 }],
    ["[".repeat(100_000), { kind: "notJson", line: 1 }],
  ])
    throws(() => parseLesson(text), { fault });
});

test("a packed lesson needs no escapes and comes back whole, unless it inflates past the limit", async () => {
  const packed = await packLesson(parseLesson(FILE));
  match(packed, /^[\w-]+$/);
  deepEqual(await unpackLesson(packed), parseLesson(FILE));
  await rejects(packLesson({ title: "x".repeat(2 ** 25), screens: [] }).then(unpackLesson), { message: "tooLong" });
});

test("a damaged file is refused, or read into what can be saved and read again", () => {
  const lessons = [...damage(FILE, 5000)].flatMap((text) => {
    try {
      return parseLesson(text);
    } catch (error) {
      ok(error instanceof LessonError, text);
      return [];
    }
  });
  ok(lessons.length > 25);
  for (const lesson of lessons) {
    equal(printLesson(parseLesson(printLesson(lesson))), printLesson(lesson));
    for (const { address } of lesson.screens) match(address, /^\/\w/);
  }
});
