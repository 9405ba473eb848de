// The lesson that the address names, and going through its screens.

import { computed, effect, signal } from "@preact/signals";
import bash from "../../content/lessons/bash.json";
import nim from "../../content/lessons/nim.json";
import theorem from "../../content/lessons/theorem.json";
import { language } from "../text/language";
import { address, jump } from "./address";
import { decodeLesson, faultOf, type Lesson, type LessonFault, unpackLesson } from "./lesson";
import { parseAddress } from "./link";
import { ownLessons } from "./ownLessons";
import { paramsOf } from "./routes";
import { forgetRevealed } from "./settings";

export const READY = { bash, nim, theorem };

export const readyLesson = (name: keyof typeof READY): Lesson => decodeLesson(READY[name][language.value]);

/** `own.ID`, `ready.NAME`, or `packed.` and the lesson itself. */
export const lessonName = computed(() => paramsOf("page").lesson ?? "");

const fromLink = signal<{ name: string; result: Lesson | LessonFault } | null>(null);

effect(() => {
  const name = lessonName.value;
  if (!name.startsWith("packed.")) return;
  void unpackLesson(name.slice("packed.".length))
    .catch(faultOf)
    .then((result) => {
      if (name === lessonName.peek()) fromLink.value = { name, result };
    });
});

/** `null` if the address names no lesson, or while it is being unpacked. */
export const namedLesson = computed((): Lesson | LessonFault | null => {
  const name = lessonName.value;
  const [kind, key = ""] = name.split(".");
  if (!name) return null;
  if (kind === "packed") return fromLink.value?.name === name ? fromLink.value.result : null;
  if (kind === "ready" && Object.hasOwn(READY, key)) return readyLesson(key as keyof typeof READY);
  return (kind === "own" && ownLessons.items.value.get(key)) || { kind: "missing" };
});

/** The lesson being presented, and the place of the screen on show. */
export const slideshow = computed(() => {
  const lesson = namedLesson.value;
  const place = (paramsOf("page").slide ?? 0) - 1;
  const screen = lesson && "screens" in lesson ? lesson.screens[place] : undefined;
  return screen && lesson && "screens" in lesson ? { lesson, place, screen } : null;
});

/** Shows a screen as it was captured. Past either end, it goes back to the lesson's own page. */
export function showScreen(lesson: Lesson, place: number): void {
  const { lang } = address.value.params;
  const screen = lesson.screens[place];
  forgetRevealed();
  const { room, params } = parseAddress(screen?.address ?? "/lesson");
  const presented = screen && { present: "1", embed: undefined, slide: `${place + 1}` };
  jump({ room, params: { ...params, lang, lesson: lessonName.value, ...presented } });
}
