// One lesson: to present and to save, and if it is the teacher's own, to edit.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePaged } from "../../components/bounded";
import { Button, bindText } from "../../components/controls";
import { saveJson } from "../../components/files";
import { inlineLongTexts, type Lesson, printLesson, type Screen } from "../../state/lesson";
import { parseAddress } from "../../state/link";
import { addLesson, deleted, lessonsRefused, ownLessons, removeScreen, restore } from "../../state/ownLessons";
import { linkTo, visit } from "../../state/routes";
import { enterFullScreen } from "../../state/settings";
import { lessonName, showScreen } from "../../state/slideshow";
import { shorten } from "../../text/language";
import { teachingText } from "../../text/teaching";
import { Bin } from "./Bin";

const TEXTS = ["title", "question", "notes"] as const;

/** A longer text is kept whole, but only its start is shown. */
const LONGEST_SHOWN = 5000;
const LONGEST_EDITED = 50_000;
const shownOf = (text: string): string => shorten(text, LONGEST_SHOWN);

const fieldFor = (text: string, onChange: (text: string) => void): object =>
  text.length > LONGEST_EDITED ? { value: shownOf(text), readOnly: true } : bindText(text, onChange);

function subjectOf({ address }: Screen): string {
  const { room, params } = parseAddress(address.slice(0, 1000));
  return shorten(params.p ?? room);
}

function drawFields(screen: Screen, onChange: (screen: Screen) => void): VNode[] {
  return TEXTS.map((name) => {
    const field = fieldFor(screen[name], (text) => onChange({ ...screen, [name]: text }));
    return (
      // biome-ignore lint/a11y/noLabelWithoutControl: it holds one of the two
      <label key={name} class="field">
        <small>{teachingText.value[name]}</small>
        {name === "notes" ? <textarea rows={2} {...field} /> : <input {...field} />}
      </label>
    );
  });
}

interface LessonPageProps {
  lesson: Lesson;
  onRemove: (id: string, lesson: Lesson) => void;
}

export function LessonPage({ lesson, onRemove }: LessonPageProps): VNode {
  const t = teachingText.value;
  const id = lessonName.value.match(/^own\.(.*)/)?.[1];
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
  const saveFile = async (): Promise<void> =>
    saveJson(printLesson(await inlineLongTexts(lesson)), "lesson.mexlab.json");
  const present = (place: number) => (): void => {
    enterFullScreen();
    showScreen(lesson, place);
  };
  return (
    <section class="card lessons" ref={page}>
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
        <span role="status">{said}</span>
      </div>
      {screens.length === 0 && <p class="muted">{t.empty}</p>}
      <Bin deleted={removed} />
      {pager}
      <ol>
        {shown.map(([place, screen]) => (
          <li key={place} value={place + 1}>
            <div class="buttons">
              <b>{place + 1}</b>
              <code class="muted">{subjectOf(screen)}</code>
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
              drawFields(screen, (changed) => replace(place, changed))
            ) : (
              <>
                <h2>{shownOf(screen.title)}</h2>
                <p>{shownOf(screen.question)}</p>
                <p class="muted">{shownOf(screen.notes)}</p>
              </>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
