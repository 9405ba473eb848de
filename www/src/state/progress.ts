// What the student has done, kept in the browser. docs/api.md describes the format.
import { computed, signal } from "@preact/signals";
import { makeId, readStored } from "./storage";
import { makeEntry, watchStored } from "./store";
import type { Progress, Unreadable } from "./tally";
import { addTallies, mergeProgress, NOTHING, parseProgress, printProgress, sumSources } from "./tally";

interface KeptAside {
  why: Unreadable["why"];
  text: string;
}

const keyAfter = (aside: KeptAside[]): string => (aside.length > 0 ? `progress.${aside.length}` : "progress");

/** What cannot be read stays where it is, for the release that wrote it, and progress goes under the next key. */
function readAside(aside: KeptAside[] = []): KeptAside[] {
  const text = readStored(keyAfter(aside));
  if (text === null) return aside;
  const read = parseProgress(text);
  return "why" in read ? readAside([...aside, { why: read.why, text }]) : aside;
}

function parse(text: string): Progress | undefined {
  const read = parseProgress(text);
  return "why" in read ? undefined : read;
}

const current = makeEntry(() => keyAfter(readAside()), { parse, print: printProgress, vital: true });
const beforeReset = makeEntry("erased", { parse, print: printProgress });
const broughtBack = signal<Progress | undefined>(undefined);

export const progress = computed(() => current.value ?? NOTHING);
export const practised = computed(() => sumSources(progress.value));
export const starCount = computed(() => Object.values(progress.value.stars).reduce((sum, stars) => sum + stars, 0));
export const keptAside = watchStored(readAside);
export const progressRefused = current.refused;
/** What Reset took away, until it is brought back. */
export const erased = computed(() => (beforeReset.value === broughtBack.value ? undefined : beforeReset.value));

export function finishChapter(id: string): void {
  current.update((old = NOTHING) => ({ ...old, chapters: { ...old.chapters, [id]: true } }));
}

export function awardStars(level: string, stars: number): void {
  current.update((old = NOTHING) => mergeProgress(old, { ...NOTHING, stars: { [level]: stars } }));
}

export function recordAnswer(kind: string, correct: boolean): void {
  const fresh = makeId();
  current.update(({ sources, own = fresh, ...rest } = NOTHING) => {
    const tallies = addTallies([sources[own] ?? {}, { [kind]: { tried: 1, right: Number(correct) } }]);
    return { ...rest, sources: { ...sources, [own]: tallies }, own };
  });
}

export const exportProgress = (): string => `${printProgress({ ...progress.value, own: undefined })}\n`;

/** Adds to what is here, so that nothing is lost and nothing is counted twice. */
export function importProgress(text: string): Unreadable | "imported" | "nothingNew" {
  const read = parseProgress(text);
  if ("why" in read) return read;
  const before = exportProgress();
  current.update((old = NOTHING) => mergeProgress(old, read));
  return exportProgress() === before ? "nothingNew" : "imported";
}

export function resetProgress(): void {
  const all = mergeProgress(erased.value ?? NOTHING, progress.value);
  current.set(NOTHING);
  beforeReset.set(all);
}

export function undoReset(): void {
  const back = erased.value ?? NOTHING;
  current.update((old = NOTHING) => mergeProgress(old, back));
  broughtBack.value = back;
  // After a refusal, this is the only stored copy.
  if (!progressRefused.value) beforeReset.set(undefined);
}
