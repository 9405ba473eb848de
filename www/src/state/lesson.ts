// A lesson: screens of any room or of text, each with a title and a question. docs/formats.md has the file's format.

import { findBrokenLine, isRecord, parseJson } from "./json";
import { parseAddress, printAddress } from "./link";
import { restoreTexts } from "./longParams";
import { MOST_BYTES, pack, unpack } from "./packing";

export const SLIDE_KINDS = ["statement", "proof", "code"] as const;

interface Words {
  title: string;
  question: string;
  /** For the teacher, and never projected. */
  notes: string;
}

export interface RoomScreen extends Words {
  /** A room and its parameters, as they follow `#` in a link. */
  address: string;
}

export interface TextScreen extends Words {
  kind: (typeof SLIDE_KINDS)[number];
  text: string;
}

export type Screen = RoomScreen | TextScreen;
type Field = keyof RoomScreen | keyof TextScreen;

export interface Lesson {
  title: string;
  screens: Screen[];
}

export type LessonFault =
  | { kind: "cutShort" | "notALesson" | "newer" | "tooLong" | "missing" }
  | { kind: "notJson"; line: number }
  | { kind: "badField"; field: "version" | "title" | "screens" | "lessons" | "homework" }
  | { kind: "badItem"; list: "lessons" | "homework"; place: number }
  | { kind: "badScreen"; screen: number; field: Field };

const VERSION = 2;

export class LessonError extends Error {
  constructor(readonly fault: LessonFault) {
    super(fault.kind);
  }
}

export const faultOf = (error: unknown): LessonFault =>
  error instanceof LessonError ? error.fault : { kind: "cutShort" };

function decodeScreen(data: unknown, index: number): Screen {
  const text = (field: Field, shape = /^/): string => {
    const value = isRecord(data) && data[field] !== undefined ? data[field] : "";
    if (typeof value === "string" && shape.test(value)) return value;
    throw new LessonError({ kind: "badScreen", screen: index + 1, field });
  };
  const words = { title: text("title"), question: text("question"), notes: text("notes") };
  // Only a room of this page can be named, so a lesson cannot send anyone elsewhere.
  if (!isRecord(data) || "address" in data || !("kind" in data))
    return { ...words, address: text("address", /^\/[a-z]/) };
  const kind = SLIDE_KINDS.find((kind) => kind === data.kind);
  if (!kind) throw new LessonError({ kind: "badScreen", screen: index + 1, field: "kind" });
  return { ...words, kind, text: text("text") };
}

export function decodeLesson(data: unknown): Lesson {
  if (!isRecord(data) || data.mexlab !== "lesson") throw new LessonError({ kind: "notALesson" });
  if (typeof data.version !== "number") throw new LessonError({ kind: "badField", field: "version" });
  if (data.version > VERSION) throw new LessonError({ kind: "newer" });
  if (typeof data.title !== "string") throw new LessonError({ kind: "badField", field: "title" });
  if (!Array.isArray(data.screens)) throw new LessonError({ kind: "badField", field: "screens" });
  return { title: data.title, screens: data.screens.map(decodeScreen) };
}

/** A lesson with no text screen is written as version 1, which older copies of the page open too. */
export const encodeLesson = ({ title, screens }: Lesson): object => ({
  mexlab: "lesson",
  version: screens.every((screen) => "address" in screen) ? 1 : VERSION,
  title,
  screens,
});

export function parseLesson(text: string): Lesson {
  if (text.length > MOST_BYTES) throw new LessonError({ kind: "tooLong" });
  const data = parseJson(text);
  if (data === undefined) throw new LessonError({ kind: "notJson", line: findBrokenLine(text) });
  return decodeLesson(data);
}

/** The lesson for another browser: a screen that only names a long text gets the text itself. */
export async function inlineLongTexts(lesson: Lesson): Promise<Lesson> {
  const screens: Screen[] = [];
  for (const screen of lesson.screens) {
    if ("address" in screen && screen.address.includes("held"))
      screens.push({ ...screen, address: printAddress(await restoreTexts(parseAddress(screen.address))).slice(1) });
    else screens.push(screen);
  }
  return { ...lesson, screens };
}

export const printLesson = (lesson: Lesson): string => `${JSON.stringify(encodeLesson(lesson), null, 2)}\n`;

export const withoutNotes = (lesson: Lesson): Lesson => ({
  ...lesson,
  screens: lesson.screens.map((screen) => ({ ...screen, notes: "" })),
});

export const packLesson = (lesson: Lesson): Promise<string> => pack(encodeLesson(lesson));
export const unpackLesson = async (text: string): Promise<Lesson> => parseLesson(await unpack(text));
