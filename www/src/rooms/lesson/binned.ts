import type { Binned } from "../../components/Bin";
import { type Deleted, restore } from "../../state/ownLessons";
import { shorten } from "../../text/language";
import { teachingText } from "../../text/teaching";

/** A deleted lesson or screen, as the bin lists it. */
export function binned(item: Deleted): Binned {
  const t = teachingText.value;
  const { key, place, lesson } = item;
  const title = place === undefined ? lesson.title || t.untitled : lesson.screens[0]?.title || t.screen(place + 1);
  return { key, title: shorten(title), restore: () => restore(item) };
}
