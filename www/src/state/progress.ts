// What the student has done, kept in the browser. docs/api.md describes the format.
import { computed, signal } from "@preact/signals";
import { followOtherTabs, forget, freshId, store, storeBeforeClosing, stored } from "./storage";
import { added, merged, NOTHING, type Progress, readProgress, totals, type Unreadable, writeProgress } from "./tally";

export interface KeptAside {
  why: Unreadable["why"];
  text: string;
}

interface Shelf {
  key: string;
  progress: Progress;
  aside: KeptAside[];
}

type Change = (progress: Progress) => Progress;

/** What cannot be read stays where it is, for the release that wrote it, and progress goes under the next key. */
function shelved(): Shelf {
  const aside: KeptAside[] = [];
  for (;;) {
    const key = aside.length > 0 ? `progress.${aside.length}` : "progress";
    const text = stored(key);
    if (text === null) return { key, progress: NOTHING, aside };
    const read = readProgress(text);
    if (!("why" in read)) return { key, progress: read, aside };
    aside.push({ why: read.why, text });
  }
}

const shelf = signal(shelved());
/** The changes that the browser refused to store. They last as long as the page. */
const unsaved = signal<Change[]>([]);

export const progress = computed(() => unsaved.value.reduce((sofar, change) => change(sofar), shelf.value.progress));
export const practised = computed(() => totals(progress.value));
export const keptAside = computed(() => shelf.value.aside);
export const storageRefused = computed(() => unsaved.value.length > 0);

function readErased(): Progress | null {
  const text = stored("erased");
  const read = text === null ? null : readProgress(text);
  return read && "why" in read ? null : read;
}

/** What Reset took away, until it is brought back. */
export const erased = signal(readErased());

followOtherTabs(() => {
  shelf.value = shelved();
  erased.value = readErased();
});

storeBeforeClosing(() => {
  if (storageRefused.value) update((same) => same);
  return !storageRefused.value;
});

/** Starts from what is stored now, since another tab may have added to it. */
function update(change: Change): void {
  const now = shelved();
  const changes = [...unsaved.peek(), change];
  const next = changes.reduce((sofar, change) => change(sofar), now.progress);
  const saved = store(now.key, writeProgress(next));
  unsaved.value = saved ? [] : changes;
  shelf.value = saved ? { ...now, progress: next } : now;
}

export function finishChapter(id: string): void {
  update((old) => ({ ...old, chapters: { ...old.chapters, [id]: true } }));
}

export function recordAnswer(kind: string, correct: boolean): void {
  const fresh = freshId();
  update(({ chapters, sources, own = fresh }) => {
    const tallies = added([sources[own] ?? {}, { [kind]: { tried: 1, right: Number(correct) } }]);
    return { chapters, sources: { ...sources, [own]: tallies }, own };
  });
}

export const exportProgress = (): string => `${writeProgress({ ...progress.value, own: undefined })}\n`;

/** Adds to what is here, so that nothing is lost and nothing is counted twice. */
export function importProgress(text: string): Unreadable | "imported" | "nothingNew" {
  const read = readProgress(text);
  if ("why" in read) return read;
  const before = exportProgress();
  update((old) => merged(old, read));
  return exportProgress() === before ? "nothingNew" : "imported";
}

export function resetProgress(): void {
  const all = merged(erased.value ?? NOTHING, progress.value);
  update(() => NOTHING);
  store("erased", writeProgress(all));
  erased.value = all;
}

export function undoReset(): void {
  const back = erased.value ?? NOTHING;
  update((old) => merged(old, back));
  if (!storageRefused.value) forget("erased");
  erased.value = null;
}
