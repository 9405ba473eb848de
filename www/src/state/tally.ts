// Progress as data: its format, and how two of them merge. docs/api.md describes both.
import { findBrokenLine, isRecord, parseJson } from "./json";

const FORMAT = "mexlab-progress";
const VERSION = 2;

export interface Tally {
  tried: number;
  right: number;
}

/** By kind of exercise. */
type Tallies = Record<string, Tally>;

export interface Progress {
  chapters: Record<string, boolean>;
  /** The most stars won in each level, from 1 to 3. */
  stars: Record<string, number>;
  /** The tallies of each browser that answers were given in. Only that browser adds to them. */
  sources: Record<string, Tallies>;
  /** The source that this browser adds to. */
  own?: string;
}

export type Unreadable = { why: "newer" } | { why: "damaged"; line?: number; field?: string };

export const NOTHING: Progress = { chapters: {}, stars: {}, sources: {} };

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;
const isFlag = (value: unknown): value is boolean => typeof value === "boolean";
const isStars = (value: unknown): value is number => isCount(value) && value <= 3;
const isTally = (value: unknown): value is Tally =>
  isRecord(value) && isCount(value.tried) && isCount(value.right) && value.right <= value.tried;
const holdsOnly = <Item>(value: unknown, isItem: (item: unknown) => item is Item): value is Record<string, Item> =>
  isRecord(value) && Object.values(value).every(isItem);
const isTallies = (value: unknown): value is Tallies => holdsOnly(value, isTally);

/** Every entry of `records`, where `join` settles the keys that several have. */
function unite<Item>(records: Record<string, Item>[], join: (one: Item, other: Item) => Item): Record<string, Item> {
  const all = new Map<string, Item>();
  for (const [key, item] of records.flatMap((record) => Object.entries(record))) {
    const before = all.get(key);
    all.set(key, before === undefined ? item : join(before, item));
  }
  return Object.fromEntries(all);
}

export const addTallies = (tallies: Tallies[]): Tallies =>
  unite(tallies, (one, other) => ({ tried: one.tried + other.tried, right: one.right + other.right }));

export const sumSources = ({ sources }: Pick<Progress, "sources">): Tallies => addTallies(Object.values(sources));

const printTallies = (tallies: Tallies): string =>
  Object.entries(tallies)
    .map(([kind, { tried, right }]) => `${kind} ${right}/${tried}`)
    .sort()
    .join(", ");

export function parseProgress(text: string): Progress | Unreadable {
  const data = parseJson(text);
  if (data === undefined) return { why: "damaged", line: findBrokenLine(text) };
  if (!isRecord(data) || data.format !== FORMAT) return { why: "damaged" };
  if (!isCount(data.version)) return { why: "damaged", field: "version" };
  if (data.version > VERSION) return { why: "newer" };
  const { chapters, practice, sources, own } = data;
  if (!holdsOnly(chapters, isFlag)) return { why: "damaged", field: "chapters" };
  // Version 1 had no levels.
  const stars = data.version < 2 ? {} : data.stars;
  if (!holdsOnly(stars, isStars)) return { why: "damaged", field: "stars" };
  if (!isTallies(practice)) return { why: "damaged", field: "practice" };
  if (holdsOnly(sources, isTallies) && printTallies(sumSources({ sources })) === printTallies(practice))
    return { chapters, stars, sources, own: typeof own === "string" ? own : undefined };
  // Tallies with no source are named by what they hold, so that the same ones are known again.
  return { chapters, stars, sources: printTallies(practice) ? { [printTallies(practice)]: practice } : {} };
}

export const printProgress = (progress: Progress): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, practice: sumSources(progress), ...progress });

/** Each source counts once, as far as either has followed it. */
export const mergeProgress = (here: Progress, other: Progress): Progress => ({
  chapters: unite([here.chapters, other.chapters], (one, other) => one || other),
  stars: unite([here.stars, other.stars], Math.max),
  sources: unite([here.sources, other.sources], (one, other) =>
    unite([one, other], (one, other) => (other.tried > one.tried ? other : one)),
  ),
  own: here.own,
});
