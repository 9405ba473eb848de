// Captures the screen, with a title and a question, into one of the teacher's lessons.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { bindText, Checkbox, Dialog, Form, Select, Submit } from "../components/controls";
import { focused } from "../components/hooks";
import { address } from "../state/address";
import { printAddress } from "../state/link";
import { addLesson, lessonsRefused, ownLessons } from "../state/ownLessons";
import { writeParams } from "../state/params";
import { linkTo, paramsOf } from "../state/routes";
import { SCHEMAS, UNPRESENTED } from "../state/schemas";
import { keptFor } from "../state/tab";
import { shorten } from "../text/language";
import { teachingText } from "../text/teaching";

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
  const [cover, setCover] = useState(paramsOf("page").cover);
  const [replay, setReplay] = useState(false);
  const [added, setAdded] = useState<string | null>(null);
  const titles = [...lessons].map(([id, { title }]): [string, string] => [id, shorten(title || t.untitled)]);
  const add = (): void => {
    const page = writeParams(SCHEMAS.page, { ...UNPRESENTED, lang: undefined, embed: false, cover });
    const own = { ...params, ...page, ...(replay && { replay: params.m, m: undefined, by: undefined, vs: "human" }) };
    const screen = { title, question, notes: "", address: printAddress({ room, params: own }).slice(1) };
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
        <Form class="stack" onSubmit={add}>
          <label class="field">
            {t.title}
            <input {...bindText(title, (text) => setWords({ title: text, question }))} />
          </label>
          <label class="field">
            {t.question}
            <input {...bindText(question, (text) => setWords({ title, question: text }))} />
          </label>
          {room !== "practice" && (
            <Checkbox checked={cover} onChange={setCover}>
              {t.coverValues}
            </Checkbox>
          )}
          {room === "play" && params.m && (
            <Checkbox checked={replay} onChange={setReplay}>
              {t.replayMoves}
            </Checkbox>
          )}
          <label class="field">
            {t.toLesson}
            <Select choices={[...titles, [NEW, t.newLesson]]} chosen={id} onChoose={setId} />
          </label>
          <Submit>{t.add}</Submit>
          <a href={linkTo("lesson")} onClick={onClose}>
            {t.allLessons}
          </a>
        </Form>
      )}
    </Dialog>
  );
}
