// The teacher's own lessons, and what was deleted from them. Each is stored under its own key, so one that
// cannot be read harms no other, and two tabs clash only if they edit the same one at the same moment.
import { signal } from "@preact/signals";
import { fromJson } from "./json";
import { type Lesson, lessonData, lessonFrom } from "./lesson";
import { followOtherTabs, forget, freshId, store, storeBeforeClosing, stored, storedKeys } from "./storage";

const LESSON = "lesson.";
const DELETED = "deleted.";

/** A deleted lesson or, with a `place`, the one screen that was deleted there. */
export interface Deleted {
  key: string;
  id: string;
  place?: number;
  lesson: Lesson;
}

export interface Shelf {
  lessons: ReadonlyMap<string, Lesson>;
  /** The latest first. */
  deleted: Deleted[];
  /** The stored texts that are damaged or from a newer release. They are left as they are. */
  unreadable: string[];
}

/** What the browser refused to store, by key. It lasts until the page is closed. */
const unsaved = new Map<string, object>();

function read(): Shelf {
  const [lessons, deleted, unreadable] = [new Map<string, Lesson>(), [] as Deleted[], [] as string[]];
  for (const key of [...new Set([...storedKeys(LESSON), ...storedKeys(DELETED), ...unsaved.keys()])].sort()) {
    try {
      const data = unsaved.get(key) ?? fromJson(stored(key));
      const [lesson, { id, place }] = [lessonFrom(data), data as Deleted];
      if (key.startsWith(LESSON)) lessons.set(key.slice(LESSON.length), lesson);
      else deleted.unshift({ key, id, place, lesson });
    } catch {
      unreadable.push(stored(key) ?? "");
    }
  }
  return { lessons, deleted, unreadable };
}

export const shelf = signal(read());
export const storageRefused = signal(false);

followOtherTabs(() => {
  shelf.value = read();
});

/** Gives false if the browser still refuses something. */
function storeUnsaved(): boolean {
  for (const [key, data] of unsaved) if (store(key, JSON.stringify(data))) unsaved.delete(key);
  storageRefused.value = unsaved.size > 0;
  shelf.value = read();
  return unsaved.size === 0;
}

storeBeforeClosing(() => unsaved.size === 0 || storeUnsaved());

function drop(key: string): void {
  forget(key);
  unsaved.delete(key);
}

export function putLesson(id: string, lesson: Lesson): void {
  unsaved.set(LESSON + id, lessonData(lesson));
  storeUnsaved();
}

/** Keeps a lesson beside the others, and gives its id. */
export function addLesson(lesson: Lesson): string {
  const id = freshId();
  putLesson(id, lesson);
  return id;
}

export function removeLesson(id: string, lesson: Lesson): void {
  drop(LESSON + id);
  unsaved.set(DELETED + freshId(), { ...lessonData(lesson), id });
  storeUnsaved();
}

export function removeScreen(id: string, { title, screens }: Lesson, place: number): void {
  unsaved.set(LESSON + id, lessonData({ title, screens: screens.filter((_, other) => other !== place) }));
  unsaved.set(DELETED + freshId(), { ...lessonData({ title, screens: screens.slice(place, place + 1) }), id, place });
  storeUnsaved();
}

export function restore({ key, id, place, lesson }: Deleted): void {
  const now = shelf.value.lessons.get(id);
  drop(key);
  if (!now) putLesson(id, lesson);
  else if (place === undefined) addLesson(lesson);
  else
    putLesson(id, {
      ...now,
      screens: [...now.screens.slice(0, place), ...lesson.screens, ...now.screens.slice(place)],
    });
}

/** Erases these for good, and with a lesson, the screens that had been deleted from it. */
export function erase(chosen: Deleted[]): void {
  const lessons = new Set(chosen.filter(({ place }) => place === undefined).map(({ id }) => id));
  for (const item of shelf.value.deleted) if (chosen.includes(item) || lessons.has(item.id)) drop(item.key);
  storeUnsaved();
}
