// The teacher's own lessons, and what was deleted from them. Each is stored under its own key, so one that
// cannot be read harms no other, and two tabs clash only if they edit the same one at the same moment.
import { computed } from "@preact/signals";
import { decodeLesson, encodeLesson, type Lesson } from "./lesson";
import { makeId } from "./storage";
import { makeCollection } from "./store";

/** A deleted lesson or, with a `place`, the one screen that was deleted there. */
export interface Deleted {
  key: string;
  id: string;
  place?: number;
  lesson: Lesson;
}

export const ownLessons = makeCollection<Lesson>("lesson.", {
  parse: (text) => decodeLesson(JSON.parse(text)),
  print: (lesson) => JSON.stringify(encodeLesson(lesson)),
  vital: true,
});

const bin = makeCollection<Omit<Deleted, "key">>("deleted.", {
  parse: (text) => {
    const data = JSON.parse(text);
    return { id: data.id, place: data.place, lesson: decodeLesson(data) };
  },
  print: ({ id, place, lesson }) => JSON.stringify({ ...encodeLesson(lesson), id, place }),
  vital: true,
});

/** The latest first. */
export const deleted = computed((): Deleted[] =>
  [...bin.items.value].map(([key, item]) => ({ key, ...item })).reverse(),
);
export const unreadableLessons = computed(() => [...bin.unreadable.value, ...ownLessons.unreadable.value]);
export const lessonsRefused = computed(() => ownLessons.refused.value || bin.refused.value);

/** Keeps a lesson beside the others, and gives its id. */
export function addLesson(lesson: Lesson): string {
  const id = makeId();
  ownLessons.set(id, lesson);
  return id;
}

export function removeLesson(id: string, lesson: Lesson): void {
  ownLessons.set(id, undefined);
  bin.set(makeId(), { id, lesson });
}

export function removeScreen(id: string, { title, screens }: Lesson, place: number): void {
  ownLessons.set(id, { title, screens: screens.filter((_, other) => other !== place) });
  bin.set(makeId(), { id, place, lesson: { title, screens: screens.slice(place, place + 1) } });
}

export function restore({ key, id, place, lesson }: Deleted): void {
  const now = ownLessons.items.value.get(id);
  bin.set(key, undefined);
  if (!now) ownLessons.set(id, lesson);
  else if (place === undefined) addLesson(lesson);
  else {
    const screens = [...now.screens.slice(0, place), ...lesson.screens, ...now.screens.slice(place)];
    ownLessons.set(id, { ...now, screens });
  }
}

/** Erases these for good, and with a lesson, the screens that had been deleted from it. */
export function erase(chosen: Deleted[]): void {
  const lessons = new Set(chosen.filter(({ place }) => place === undefined).map(({ id }) => id));
  for (const item of deleted.value) if (chosen.includes(item) || lessons.has(item.id)) bin.set(item.key, undefined);
}
