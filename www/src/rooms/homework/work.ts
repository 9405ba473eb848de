// A student's work on a set, which waits in this browser. docs/formats.md has its format.
import type { Draft } from "../../components/questions/draft";
import type { Attempt } from "../../engine/messages";
import { foldName, type HandedIn } from "../../state/codes";
import type { HomeworkSet } from "../../state/homework";
import { isRecord, parseWithBigints, printWithBigints } from "../../state/json";
import { makeCollection } from "../../state/store";

const VERSION = 1;
/** A code has two bytes for the sitting, and two for the revision. */
const TWO_BYTES = 2 ** 16;

export interface Work extends HandedIn {
  title: string;
  /** As in its link, so that the student can come back without that. */
  set: string;
  /** By the question's place, and then by name. */
  drafts: Record<number, Draft["entered"]>;
}

const isAttempt = (data: unknown): boolean =>
  data === null || (isRecord(data) && Array.isArray(data.numbers) && Array.isArray(data.moves));

const isWork = (data: unknown): data is Work =>
  isRecord(data) &&
  data.version === VERSION &&
  [data.name, data.title, data.set].every((text) => typeof text === "string") &&
  [data.seed, data.sitting, data.revision].every(Number.isInteger) &&
  isRecord(data.drafts) &&
  Array.isArray(data.attempts) &&
  data.attempts.every(isAttempt);

export const works = makeCollection<Work>("work.", {
  parse: (text) => {
    const data = parseWithBigints(text);
    return isWork(data) ? data : undefined;
  },
  print: (work) => printWithBigints({ mexlab: "work", version: VERSION, ...work }),
  vital: true,
});

export const countAnswered = ({ attempts }: Work): number => attempts.filter(Boolean).length;

/** Gives the id of this name's work, which is begun if there is none. */
export function beginWork({ seed, title, questions }: HomeworkSet, packed: string, name: string): string {
  const id = `${seed}.${foldName(name)}`;
  const blank = { attempts: questions.map(() => null), drafts: {}, revision: 0 };
  if (!works.items.peek().has(id))
    works.set(id, { seed, title, set: packed, name, sitting: Math.floor(Math.random() * TWO_BYTES), ...blank });
  return id;
}

export function saveAnswer(id: string, place: number, attempt: Attempt | null): void {
  const work = works.items.peek().get(id);
  if (!work || printWithBigints(work.attempts[place]) === printWithBigints(attempt)) return;
  const attempts = work.attempts.map((old, at) => (at === place ? attempt : old));
  works.set(id, { ...work, attempts, revision: Math.min(TWO_BYTES - 1, work.revision + 1) });
}

export function changeDraft(id: string, place: number, change: (old: Draft["entered"]) => Draft["entered"]): void {
  const work = works.items.peek().get(id);
  if (work) works.set(id, { ...work, drafts: { ...work.drafts, [place]: change(work.drafts[place]) } });
}
