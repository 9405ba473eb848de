// A lesson: screens of any room, each with a title and a question. docs/formats.md has the file's format.

import { findBrokenLine, isRecord, parseJson } from "./json";
import { parseAddress, printAddress } from "./link";
import { restoreTexts } from "./longParams";

export interface Screen {
  /** A room and its parameters, as they follow `#` in a link. */
  address: string;
  title: string;
  question: string;
  /** For the teacher, and never projected. */
  notes: string;
}

export interface Lesson {
  title: string;
  screens: Screen[];
}

export type LessonFault =
  | { kind: "cutShort" | "notALesson" | "newer" | "tooLong" | "missing" }
  | { kind: "notJson"; line: number }
  | { kind: "badField"; field: "version" | "title" | "screens" }
  | { kind: "badScreen"; screen: number; field: keyof Screen };

const VERSION = 1;
const MOST_BYTES = 32 * 2 ** 20;

export class LessonError extends Error {
  constructor(readonly fault: LessonFault) {
    super(fault.kind);
  }
}

export const faultOf = (error: unknown): LessonFault =>
  error instanceof LessonError ? error.fault : { kind: "cutShort" };

function decodeScreen(data: unknown, index: number): Screen {
  const text = (field: keyof Screen, shape = /^/): string => {
    const value = isRecord(data) && data[field] !== undefined ? data[field] : "";
    if (typeof value === "string" && shape.test(value)) return value;
    throw new LessonError({ kind: "badScreen", screen: index + 1, field });
  };
  // Only a room of this page can be named, so a lesson cannot send anyone elsewhere.
  return {
    title: text("title"),
    question: text("question"),
    notes: text("notes"),
    address: text("address", /^\/[a-z]/),
  };
}

export function decodeLesson(data: unknown): Lesson {
  if (!isRecord(data) || data.mexlab !== "lesson") throw new LessonError({ kind: "notALesson" });
  if (typeof data.version !== "number") throw new LessonError({ kind: "badField", field: "version" });
  if (data.version > VERSION) throw new LessonError({ kind: "newer" });
  if (typeof data.title !== "string") throw new LessonError({ kind: "badField", field: "title" });
  if (!Array.isArray(data.screens)) throw new LessonError({ kind: "badField", field: "screens" });
  return { title: data.title, screens: data.screens.map(decodeScreen) };
}

export const encodeLesson = ({ title, screens }: Lesson): object => ({
  mexlab: "lesson",
  version: VERSION,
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
    let { address } = screen;
    if (address.includes("held")) address = printAddress(await restoreTexts(parseAddress(address))).slice(1);
    screens.push({ ...screen, address });
  }
  return { ...lesson, screens };
}

export const printLesson = (lesson: Lesson): string => `${JSON.stringify(encodeLesson(lesson), null, 2)}\n`;

/** The lesson deflated, in the characters that a link needs no escapes for. */
export async function packLesson(lesson: Lesson): Promise<string> {
  const json = new Blob([JSON.stringify(encodeLesson(lesson))]);
  const stream = json.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpackLesson(text: string): Promise<Lesson> {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let json = "";
  // A short link can inflate to gigabytes, so reading stops at the limit.
  for (let chunk = await reader.read(); !chunk.done && json.length <= MOST_BYTES; chunk = await reader.read())
    json += chunk.value;
  return parseLesson(json);
}
