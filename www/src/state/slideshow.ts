// The lesson that the address names, and going through its screens.

import { computed, effect, signal } from "@preact/signals";
import { later } from "../base/later";
import { address, jump } from "./address";
import { revealed } from "./cover";
import { faultOf, type Lesson, type LessonFault, type Screen, unpackLesson } from "./lesson";
import { type Address, parseAddress, type RawParams } from "./link";
import { ownLessons } from "./ownLessons";
import { paramsOf } from "./routes";

const readyLessons = later(() => import("./readyLessons"));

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

/** `null` if the address names no lesson, or while it is being loaded or unpacked. */
export const namedLesson = computed((): Lesson | LessonFault | null => {
  const name = lessonName.value;
  const [kind, key = ""] = name.split(".");
  if (!name) return null;
  if (name.startsWith("packed.")) return fromLink.value?.name === name ? fromLink.value.result : null;
  if (kind === "ready") {
    const ready = readyLessons.value;
    return ready && (ready.isReadyName(key) ? ready.readyLesson(key) : { kind: "missing" });
  }
  return (kind === "own" && ownLessons.items.value.get(key)) || { kind: "missing" };
});

const addressOf = (screen: Screen | undefined): Address =>
  parseAddress(screen && "address" in screen ? screen.address : "/lesson");

/** The lesson being presented, and the place of the screen on show. The closing slide has no screen. */
export const slideshow = computed(() => {
  const lesson = namedLesson.value;
  const place = (paramsOf("page").slide ?? 0) - 1;
  if (!lesson || !("screens" in lesson) || place < 0) return null;
  const screen = lesson.screens[place];
  if (!screen && address.value.room !== "lesson") return null;
  return { lesson, place: Math.min(place, lesson.screens.length), screen, captured: addressOf(screen).params };
});

/** Whether a lesson's page has its notes on show. It may be on the projector, so they wait to be asked for. */
export const notesShown = signal(false);

function openInLesson({ room, params }: Address, presented: RawParams): void {
  const { lang, student } = address.value.params;
  revealed.value = [];
  notesShown.value = false;
  jump({ room, params: { ...params, lang, student, lesson: lessonName.value, ...presented } });
}

/** Shows a screen as it was captured. */
export const showScreen = (lesson: Lesson, place: number): void =>
  openInLesson(addressOf(lesson.screens[place]), { present: "1", embed: undefined, slide: `${place + 1}` });

export const leaveSlideshow = (): void => openInLesson({ room: "lesson", params: {} }, {});
