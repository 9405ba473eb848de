// All of a teacher's lessons and homework as one file. docs/formats.md has its format.
import { decodeSet, encodeSet, type OwnSet } from "./homework";
import { isRecord, parseJson } from "./json";
import { decodeLesson, encodeLesson, inlineLongTexts, type Lesson, LessonError, parseLesson } from "./lesson";
import { addSet, keptSets } from "./ownHomework";
import { addLesson, ownLessons } from "./ownLessons";
import { MOST_BYTES } from "./packing";

const VERSION = 1;

export interface Backup {
  lessons: Lesson[];
  homework: OwnSet[];
}

const wholeLessons = (): Promise<Lesson[]> => Promise.all([...ownLessons.items.value.values()].map(inlineLongTexts));

export async function printBackup(): Promise<string> {
  const lessons = (await wholeLessons()).map(encodeLesson);
  const homework = keptSets.value.map(([, set]) => encodeSet(set)).reverse();
  return `${JSON.stringify({ mexlab: "teaching", version: VERSION, lessons, homework }, null, 2)}\n`;
}

function decodeList<Item>(data: unknown, list: keyof Backup, decode: (item: unknown) => Item): Item[] {
  if (!Array.isArray(data)) throw new LessonError({ kind: "badField", field: list });
  return data.map((item, place) => {
    try {
      return decode(item);
    } catch (error) {
      if (error instanceof LessonError && error.fault.kind === "newer") throw error;
      throw new LessonError({ kind: "badItem", list, place: place + 1 });
    }
  });
}

function decodeOwnSet(data: unknown): OwnSet {
  const set = decodeSet(data);
  if (typeof set === "string") throw new LessonError({ kind: set === "newer" ? set : "cutShort" });
  return set;
}

/** Reads that file, or the file of one lesson. */
export function parseTeachingFile(text: string): Backup | Lesson {
  const data = text.length > MOST_BYTES ? undefined : parseJson(text);
  if (!isRecord(data) || data.mexlab !== "teaching") return parseLesson(text);
  if (typeof data.version !== "number") throw new LessonError({ kind: "badField", field: "version" });
  if (data.version > VERSION) throw new LessonError({ kind: "newer" });
  return {
    lessons: decodeList(data.lessons, "lessons", decodeLesson),
    homework: decodeList(data.homework, "homework", decodeOwnSet),
  };
}

/** Adds what is not here yet, and replaces nothing. */
export async function mergeBackup({ lessons, homework }: Backup): Promise<void> {
  const print = (lesson: Lesson): string => JSON.stringify(decodeLesson(encodeLesson(lesson)));
  const here = new Set((await wholeLessons()).map(print));
  for (const lesson of lessons) if (!here.has(print(lesson))) addLesson(lesson);
  for (const set of homework) addSet(set);
}
