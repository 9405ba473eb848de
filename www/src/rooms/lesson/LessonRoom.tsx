// The front page of Teach, the lesson that the address names, or one of its slides.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Lesson } from "../../state/lesson";
import { removeLesson } from "../../state/ownLessons";
import { visit } from "../../state/routes";
import { lessonName, namedLesson, slideshow } from "../../state/slideshow";
import { LessonPage } from "./LessonPage";
import { ClosingSlide, TextSlide } from "./Slide";
import { TeachHome } from "./TeachHome";

export function LessonRoom(): VNode | null {
  const [named, show] = [namedLesson.value, slideshow.value];
  const [justRemoved, setJustRemoved] = useState<string | null>(null);
  const remove = (id: string, lesson: Lesson): void => {
    setJustRemoved(id);
    visit("lesson", {});
    removeLesson(id, lesson);
  };
  if (show?.screen && "kind" in show.screen) return <TextSlide screen={show.screen} />;
  if (show) return <ClosingSlide lesson={show.lesson} />;
  if (named && "screens" in named) return <LessonPage key={lessonName.value} lesson={named} onRemove={remove} />;
  return lessonName.value && !named ? null : <TeachHome fault={named} justRemoved={justRemoved} />;
}
