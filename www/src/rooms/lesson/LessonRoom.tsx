// The teacher's lessons and the ready ones, or the one that the address names.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { usePaged } from "../../components/bounded";
import { Button } from "../../components/controls";
import { save } from "../../components/files";
import { focused } from "../../components/hooks";
import { Alert } from "../../components/Notice";
import { useFile } from "../../components/useFile";
import { faultOf, type Lesson, type LessonFault, parseLesson } from "../../state/lesson";
import { addLesson, deleted, ownLessons, removeLesson, restore, unreadableLessons } from "../../state/ownLessons";
import { linkTo, visit } from "../../state/routes";
import { lessonName, namedLesson, READY, readyLesson } from "../../state/slideshow";
import { shorten } from "../../text/language";
import { teachingText } from "../../text/teaching";
import { Bin, titleOf } from "./Bin";
import { LessonPage } from "./LessonPage";
import "./LessonRoom.css";

function Listed({ name, lesson }: { name: string; lesson: Lesson }): VNode {
  const t = teachingText.value;
  return (
    <li>
      <a href={linkTo("lesson", { lesson: name })}>{shorten(lesson.title, 200) || t.untitled}</a>{" "}
      <small>{t.screens(lesson.screens.length)}</small>
    </li>
  );
}

export function LessonRoom(): VNode {
  const t = teachingText.value;
  const [named, lessons, unreadable] = [namedLesson.value, ownLessons.items.value, unreadableLessons.value];
  const [refused, setRefused] = useState<LessonFault | null>(null);
  const [justRemoved, setJustRemoved] = useState<string | null>(null);
  const { shown, pager } = usePaged([...lessons]);
  const remove = (id: string, lesson: Lesson): void => {
    setJustRemoved(id);
    visit("lesson", {});
    removeLesson(id, lesson);
  };
  const file = useFile((text) => {
    try {
      const id = addLesson(parseLesson(text));
      setRefused(null);
      visit("lesson", { lesson: `own.${id}` });
    } catch (error) {
      setRefused(faultOf(error));
    }
  });
  if (named && "screens" in named) return <LessonPage key={lessonName.value} lesson={named} onRemove={remove} />;

  const bin = deleted.value.filter(({ place }) => place === undefined);
  const removed = bin.find(({ id }) => id === justRemoved);
  const fault = refused ?? named;
  return (
    <section class="card lessons">
      <h1>{t.lessons}</h1>
      {file.notice}
      {fault && !file.notice && <Alert>{t.fault(fault)}</Alert>}
      <h2>{t.yours}</h2>
      <p class="muted">{t.howToStart}</p>
      {lessons.size > 0 && <p class="muted">{t.mayBeDropped}</p>}
      <ul>
        {shown.map(([, [id, lesson]]) => (
          <Listed key={id} name={`own.${id}`} lesson={lesson} />
        ))}
      </ul>
      {pager}
      {removed && (
        <p class="buttons" role="status">
          {t.removed(titleOf(removed))}
          <button type="button" ref={focused} onClick={() => restore(removed)}>
            {t.undo}
          </button>
        </p>
      )}
      <Bin deleted={bin} />
      {unreadable.length > 0 && (
        <p class="notice buttons">
          {t.unreadable(unreadable.length)}
          <Button onClick={() => save(new Blob([unreadable.join("\n")]), "stored-lessons.txt")}>
            {t.saveUnreadable}
          </Button>
        </p>
      )}
      <label class="field">
        {t.openFile}
        <input type="file" accept=".json,.txt,application/json" onChange={file.open} />
      </label>
      <h2>{t.ready}</h2>
      <ul>
        {(Object.keys(READY) as (keyof typeof READY)[]).map((name) => (
          <Listed key={name} name={`ready.${name}`} lesson={readyLesson(name)} />
        ))}
      </ul>
      <a href={linkTo("worksheet")}>{t.worksheets}</a>
    </section>
  );
}
