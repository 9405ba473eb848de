// The front page of Teach: the ready lessons, the teacher's own, homework and worksheets.

import type { VNode } from "preact";
import { Bin } from "../../components/Bin";
import { usePaged } from "../../components/bounded";
import { Button } from "../../components/controls";
import { focused } from "../../components/hooks";
import { Alert } from "../../components/Notice";
import { Picture } from "../../components/Picture";
import { Safekeeping } from "../../components/Safekeeping";
import { NewSetButton, SetLinks } from "../../components/SetLinks";
import type { Lesson, LessonFault } from "../../state/lesson";
import { keptSets } from "../../state/ownHomework";
import { addLesson, deleted, erase, ownLessons } from "../../state/ownLessons";
import { type ReadyName, readyLesson } from "../../state/readyLessons";
import { linkTo, visit } from "../../state/routes";
import { linkToRoom } from "../../state/tabs";
import { commonText } from "../../text/common";
import { shorten } from "../../text/language";
import { teachingText } from "../../text/teaching";
import { binned } from "./binned";
import { Thumbnail } from "./Thumbnail";
import "./TeachHome.css";

const PICTURES: [name: ReadyName, position: string][] = [
  ["bash", "bash(3): 9"],
  ["nim", "nim: 3 4 5"],
  ["theorem", "kayles: 4 + nim: 3"],
  ["disguise", "staircase: 2 1 4 3"],
  ["draws", "loopy graph(a>b, b>a, b>c): a"],
];
const LATEST_SETS = 3;

function Listed({ name, lesson, children }: { name: string; lesson: Lesson; children?: VNode }): VNode {
  const t = teachingText.value;
  return (
    <li>
      {children}
      <a href={linkTo("lesson", { lesson: name })}>{shorten(lesson.title, 200) || t.untitled}</a>{" "}
      <small>{t.screens(lesson.screens.length)}</small>
    </li>
  );
}

export function TeachHome({ fault, justRemoved }: { fault: LessonFault | null; justRemoved: string | null }): VNode {
  const [t, { rooms, tabs }] = [teachingText.value, commonText.value];
  const { shown, pager } = usePaged([...ownLessons.items.value]);
  const bin = deleted.value.filter(({ place }) => place === undefined);
  const [removed] = bin.filter(({ id }) => id === justRemoved).map(binned);
  const begin = (): void => visit("lesson", { lesson: `own.${addLesson({ title: t.untitled, screens: [] })}` });
  return (
    <div class="lessons teach-home">
      <h1 class="unseen">{tabs.teach}</h1>
      {fault && <Alert>{t.fault(fault)}</Alert>}
      <div class="stage">
        <section class="card">
          <h2>{t.ready}</h2>
          <ul class="shelf">
            {PICTURES.map(([name, position]) => (
              <Listed key={name} name={`ready.${name}`} lesson={readyLesson(name)}>
                <Picture position={position} />
              </Listed>
            ))}
          </ul>
        </section>
        <section class="card own-lessons">
          <header>
            <h2>{t.yours}</h2>
            <Button onClick={begin}>{t.newLesson}</Button>
          </header>
          <p class="muted">{t.howToStart}</p>
          <ul class="shelf">
            {shown.map(([, [id, lesson]]) => (
              <Listed key={id} name={`own.${id}`} lesson={lesson}>
                {lesson.screens[0] && <Thumbnail screen={lesson.screens[0]} />}
              </Listed>
            ))}
          </ul>
          {pager}
          {removed && (
            <p class="buttons" role="status">
              {t.removed(removed.title)}
              <button type="button" ref={focused} onClick={removed.restore}>
                {t.undo}
              </button>
            </p>
          )}
          <Bin items={bin.map(binned)} onErase={() => erase(bin)} />
        </section>
      </div>
      <div class="stage">
        <section class="card">
          <header>
            <h2>{rooms.homework}</h2>
            <NewSetButton />
          </header>
          <p class="muted">{t.aboutHomework}</p>
          <SetLinks sets={keptSets.value.slice(0, LATEST_SETS)} />
          {keptSets.value.length > LATEST_SETS && <a href={linkTo("homework")}>{t.allHomework}</a>}
        </section>
        <section class="card">
          <h2>{rooms.worksheet}</h2>
          <p class="muted">{t.aboutWorksheets}</p>
          <a href={linkToRoom("worksheet")}>{t.worksheets}</a>
        </section>
        <Safekeeping />
      </div>
    </div>
  );
}
