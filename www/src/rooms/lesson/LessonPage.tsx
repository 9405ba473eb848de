// One lesson: to present and to save, and if it is the teacher's own, to edit.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Bin } from "../../components/Bin";
import { usePaged } from "../../components/bounded";
import { Button, Checkbox } from "../../components/controls";
import { saveJson } from "../../components/files";
import { withFormulas } from "../../components/formulas";
import {
  inlineLongTexts,
  type Lesson,
  printLesson,
  type Screen,
  SLIDE_KINDS,
  type TextScreen,
  withoutNotes,
} from "../../state/lesson";
import { addLesson, deleted, erase, lessonsRefused, ownLessons, removeScreen, restore } from "../../state/ownLessons";
import { linkTo, paramsOf, visit } from "../../state/routes";
import { enterFullScreen } from "../../state/settings";
import { lessonName, notesShown, showScreen } from "../../state/slideshow";
import { shorten } from "../../text/language";
import { teachingText } from "../../text/teaching";
import { binned } from "./binned";
import { fieldFor, ScreenFields, shownOf } from "./ScreenFields";
import { Thumbnail } from "./Thumbnail";
import "./LessonPage.css";

interface LessonPageProps {
  lesson: Lesson;
  onRemove: (id: string, lesson: Lesson) => void;
}

export function LessonPage({ lesson: whole, onRemove }: LessonPageProps): VNode {
  const t = teachingText.value;
  const id = lessonName.value.match(/^own\.(.*)/)?.[1];
  const lesson = paramsOf("page").student && !id ? withoutNotes(whole) : whole;
  const removed = deleted.value.filter((item) => item.id === id && item.place !== undefined);
  const [said, say] = useState("");
  const { screens } = lesson;
  const { shown, pager, turnTo } = usePaged(screens);
  const page = useRef<HTMLElement>(null);
  // The focus follows a screen that moves, and goes to Undo when one is deleted.
  const focusNext = useRef<string | null>(null);
  useLayoutEffect(() => {
    if (focusNext.current) page.current?.querySelector<HTMLElement>(focusNext.current)?.focus();
    focusNext.current = null;
  });
  const edit = (change: Partial<Lesson>): void => void (id && ownLessons.set(id, { ...lesson, ...change }));
  const replace = (place: number, screen: Screen): void =>
    edit({ screens: screens.map((other, index) => (index === place ? screen : other)) });
  const moveButton = (place: number, screen: Screen, way: "earlier" | "later"): VNode => {
    const to = way === "later" ? place + 1 : place - 1;
    const move = (): void => {
      const others = screens.filter((_, other) => other !== place);
      edit({ screens: [...others.slice(0, to), screen, ...others.slice(to)] });
      turnTo(to);
      say(t.moved(to + 1));
      focusNext.current = `li[value="${to + 1}"] .${way}`;
    };
    return (
      <Button class={way} label={t[way](place + 1)} onClick={screens[to] && move}>
        {way === "later" ? "↓" : "↑"}
      </Button>
    );
  };
  const remove = (place: number, screen: Screen): void => {
    if (id) removeScreen(id, lesson, place);
    say(t.removed(shorten(screen.title) || t.screen(place + 1)));
    focusNext.current = ".undo";
  };
  const undo = (): void => {
    if (removed[0]) restore(removed[0]);
    say("");
  };
  const addSlide = (kind: TextScreen["kind"]): void => {
    edit({ screens: [...screens, { title: "", question: "", notes: "", kind, text: "" }] });
    turnTo(screens.length);
    focusNext.current = `li[value="${screens.length + 1}"] input`;
  };
  const showNotes = (shown: boolean): void => {
    notesShown.value = shown;
  };
  const saveFile = async (): Promise<void> =>
    saveJson(printLesson(await inlineLongTexts(lesson)), "lesson.mexlab.json");
  const present = (place: number) => (): void => {
    enterFullScreen();
    showScreen(lesson, place);
  };
  return (
    <section class="card lessons lesson-page" ref={page}>
      <a href={linkTo("lesson")}>{t.allLessons}</a>
      <h1>
        {id ? (
          <input aria-label={t.lessonTitle} {...fieldFor(lesson.title, (title) => edit({ title }))} />
        ) : (
          shorten(lesson.title, 200) || t.untitled
        )}
      </h1>
      {lessonsRefused.value && id && <p class="notice">{t.notSaved}</p>}
      <div class="buttons">
        <Button class="primary" onClick={screens.length > 0 ? present(0) : undefined}>
          {t.present}
        </Button>
        <Button onClick={saveFile}>{t.saveFile}</Button>
        {id ? (
          <>
            <Button class="undo" onClick={removed[0] && undo}>
              {t.undo}
            </Button>
            <Button onClick={() => onRemove(id, lesson)}>{t.removeLesson}</Button>
          </>
        ) : (
          <Button onClick={() => visit("lesson", { lesson: `own.${addLesson(lesson)}` })}>{t.keepCopy}</Button>
        )}
        {(id || screens.some(({ notes }) => notes)) && (
          <Checkbox checked={notesShown.value} onChange={showNotes}>
            {t.showNotes}
          </Checkbox>
        )}
        <span role="status">{said}</span>
      </div>
      {screens.length === 0 && <p class="muted">{t.empty}</p>}
      <Bin items={removed.map(binned)} onErase={() => erase(removed)} />
      {pager}
      <ol>
        {shown.map(([place, screen]) => (
          <li key={place} value={place + 1}>
            <Thumbnail screen={screen} captioned />
            <div class="field">
              <div class="buttons">
                <h2>{id ? t.screen(place + 1) : withFormulas(`${place + 1}. ${shownOf(screen.title)}`)}</h2>
                <Button onClick={present(place)}>{t.show}</Button>
                {id && (
                  <>
                    {moveButton(place, screen, "earlier")}
                    {moveButton(place, screen, "later")}
                    <Button label={t.remove(place + 1)} onClick={() => remove(place, screen)}>
                      ✕
                    </Button>
                  </>
                )}
              </div>
              {id ? (
                <ScreenFields screen={screen} onChange={(changed) => replace(place, changed)} />
              ) : (
                <>
                  <p>{withFormulas(shownOf(screen.question))}</p>
                  {notesShown.value && <p class="muted">{shownOf(screen.notes)}</p>}
                </>
              )}
            </div>
          </li>
        ))}
      </ol>
      {id && (
        <div class="buttons">
          {SLIDE_KINDS.map((kind) => (
            <Button key={kind} onClick={() => addSlide(kind)}>
              {t.addSlide[kind]}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}
