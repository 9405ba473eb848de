// Captures the screen, with a title and a question, into one of the teacher's lessons.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog, Form } from "../components/controls";
import { focused } from "../components/hooks";
import { address } from "../state/address";
import { printAddress } from "../state/link";
import { addLesson, lessonsRefused, ownLessons } from "../state/ownLessons";
import { linkTo } from "../state/routes";
import { keptFor } from "../state/tab";
import { shorten } from "../text/language";
import { teachingText } from "../text/teaching";
import "./AddToLesson.css";

const NEW = "";
/** The lesson last added to, which the next screen most likely belongs in too. */
let lastChosen: string | null = null;

export function AddToLesson({ roomName, onClose }: { roomName: string; onClose: () => void }): VNode {
  const t = teachingText.value;
  const { room, params } = address.value;
  const lessons = ownLessons.items.value;
  const [id, setId] = useState(
    lastChosen && lessons.has(lastChosen) ? lastChosen : ([...lessons.keys()].at(-1) ?? NEW),
  );
  const blank = { title: params.p ? shorten(params.p) : roomName, question: "" };
  const [{ title, question }, setWords] = keptFor("screen", `${room} ${blank.title}`, blank);
  const [cover, setCover] = useState(params.cover === "1");
  const [added, setAdded] = useState<string | null>(null);
  const add = (): void => {
    const own = {
      ...params,
      lang: undefined,
      present: undefined,
      embed: undefined,
      lesson: undefined,
      slide: undefined,
    };
    const screen = {
      title,
      question,
      notes: "",
      address: printAddress({ room, params: { ...own, cover: cover ? "1" : undefined } }).slice(1),
    };
    const lesson = lessons.get(id);
    if (lesson) ownLessons.set(id, { ...lesson, screens: [...lesson.screens, screen] });
    lastChosen = lesson ? id : addLesson({ title: t.untitled, screens: [screen] });
    setAdded(lastChosen);
    setWords(blank);
  };
  return (
    <Dialog class="share" title={t.addToLesson} onClose={onClose}>
      {added ? (
        <>
          <p role="status">{t.added(lessons.get(added)?.screens.length ?? 0)}</p>
          {lessonsRefused.value && <p class="notice">{t.notSaved}</p>}
          <a href={linkTo("lesson", { lesson: `own.${added}` })} ref={focused} onClick={onClose}>
            {t.openLesson}
          </a>
        </>
      ) : (
        <Form class="fields" onSubmit={add}>
          <label class="field">
            {t.title}
            <input value={title} onInput={(event) => setWords({ title: event.currentTarget.value, question })} />
          </label>
          <label class="field">
            {t.question}
            <input value={question} onInput={(event) => setWords({ title, question: event.currentTarget.value })} />
          </label>
          <label class="check">
            <input type="checkbox" checked={cover} onChange={() => setCover(!cover)} />
            {t.coverValues}
          </label>
          <label class="field">
            {t.toLesson}
            <select value={id} onChange={(event) => setId(event.currentTarget.value)}>
              {[...lessons].map(([id, lesson]) => (
                <option key={id} value={id}>
                  {shorten(lesson.title || t.untitled)}
                </option>
              ))}
              <option value={NEW}>{t.newLesson}</option>
            </select>
          </label>
          <button type="submit" class="primary">
            {t.add}
          </button>
          <a href={linkTo("lesson")} onClick={onClose}>
            {t.allLessons}
          </a>
        </Form>
      )}
    </Dialog>
  );
}
