// A set of homework, and the codes that came back. docs/formats.md has its format.

import type { Ask, Homework, Topic } from "../engine/messages";
import { isRecord, parseJson } from "./json";
import { pack, unpack } from "./packing";
import { TOPICS } from "./topics";

export const ASKS: Ask[] = ["move", "moves", "outcome", "value", "table", "beat", "choose"];
export const MOST_QUESTIONS = 30;
const VERSION = 1;

export type Task = { topic: Topic; level: number } | { ask: Ask; positions: string[] };

/** What a student is given. */
export interface HomeworkSet {
  title: string;
  /** It makes the numbers, and names the set in its codes. */
  seed: number;
  /** Whether each name gets its own numbers. */
  varied: boolean;
  questions: Task[];
}

/** What its teacher keeps. */
export interface OwnSet extends HomeworkSet {
  /** From then on the questions are fixed, since the codes hold only answers. */
  handedOut: boolean;
  codes: string[];
  /** The codes of deleted rows. */
  deletedCodes?: string[];
  deleted?: boolean;
}

export type SetFault = "damaged" | "newer";

const isWithin = (value: unknown, least: number, most: number): value is number =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

const isTexts = (data: unknown): data is string[] =>
  Array.isArray(data) && data.every((item) => typeof item === "string");

function isTask(data: unknown): data is Task {
  if (!isRecord(data)) return false;
  if ("topic" in data) return TOPICS.some((topic) => topic === data.topic) && isWithin(data.level, 1, 5);
  return ASKS.some((ask) => ask === data.ask) && isTexts(data.positions) && data.positions.length > 0;
}

export function decodeSet(data: unknown): OwnSet | SetFault {
  if (!isRecord(data) || data.mexlab !== "homework" || typeof data.version !== "number") return "damaged";
  if (data.version > VERSION) return "newer";
  const { title, seed, varied, questions, handedOut = true, codes = [], deletedCodes, deleted } = data;
  if (typeof title !== "string" || !isWithin(seed, 0, 2 ** 32 - 1) || typeof varied !== "boolean") return "damaged";
  if (!Array.isArray(questions) || questions.length > MOST_QUESTIONS || !questions.every(isTask)) return "damaged";
  if (typeof handedOut !== "boolean" || !isTexts(codes) || (handedOut && questions.length === 0)) return "damaged";
  const binned = { ...(isTexts(deletedCodes) && { deletedCodes }), ...(deleted === true && { deleted }) };
  return { title, seed, varied, questions, handedOut, codes, ...binned };
}

export const encodeSet = (set: HomeworkSet): object => ({ mexlab: "homework", version: VERSION, ...set });

/** The set for a link, which has nobody's results. */
export const packHomework = ({ title, seed, varied, questions }: HomeworkSet): Promise<string> =>
  pack(encodeSet({ title, seed, varied, questions }));

export const unpackHomework = (text: string): Promise<OwnSet | SetFault> =>
  unpack(text).then(
    (json) => decodeSet(parseJson(json)),
    () => "damaged",
  );

/** Whether students may have different numbers in this question. */
export const varies = ({ varied }: HomeworkSet, task: Task | undefined): boolean =>
  varied && !!task && ("topic" in task || task.positions.length > 1);

export const forEngine = ({ seed, varied, questions }: HomeworkSet): Homework => ({
  seed,
  varied,
  tasks: questions.map((task) => ("topic" in task ? { drawn: task } : { posed: task })),
});
