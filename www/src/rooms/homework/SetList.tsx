// The front page of Homework: a teacher's sets, and a student's work in this browser.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Bin } from "../../components/Bin";
import { usePaged } from "../../components/bounded";
import { bindCode, Form } from "../../components/controls";
import { Alert } from "../../components/Notice";
import { Safekeeping } from "../../components/Safekeeping";
import { NewSetButton, SetLinks } from "../../components/SetLinks";
import { type SetFault, unpackHomework } from "../../state/homework";
import { addSet, changeOwnSet, keptSets, ownHomework } from "../../state/ownHomework";
import { linkTo, visit } from "../../state/routes";
import { commonText } from "../../text/common";
import { homeworkText, titleOfSet } from "../../text/homework";
import { countAnswered, works } from "./work";
import "./SetList.css";

/** The link in the chat outlasts the teacher's storage, and is all that marking needs. */
function Recovery(): VNode {
  const t = homeworkText.value;
  const [link, setLink] = useState("");
  const [fault, setFault] = useState<SetFault | null>(null);
  const recover = async (): Promise<void> => {
    const set = await unpackHomework(link.match(/[?&]set=([\w-]+)/)?.[1] ?? "");
    if (typeof set === "string") setFault(set);
    else visit("homework", { own: addSet(set) });
  };
  return (
    <details>
      <summary>{t.recover}</summary>
      <Form class="buttons" onSubmit={recover}>
        <input aria-label={t.studentLink} placeholder={t.studentLink} {...bindCode(link, setLink)} />
        <button type="submit">{t.recoverSet}</button>
      </Form>
      {fault && <Alert>{t.faults[fault]}</Alert>}
    </details>
  );
}

export function SetList({ fault }: { fault: SetFault | "missing" | null }): VNode {
  const t = homeworkText.value;
  const sets = usePaged(keptSets.value);
  const begun = usePaged([...works.items.value]);
  const deleted = [...ownHomework.items.value].filter(([, set]) => set.deleted);
  const eraseDeleted = (): void => {
    for (const [id] of deleted) ownHomework.set(id, undefined);
  };
  return (
    <div class="set-list stack">
      {fault && <Alert>{t.faults[fault]}</Alert>}
      {begun.shown.length > 0 && (
        <section class="card">
          <h2>{t.yourWork}</h2>
          {begun.shown.map(([, [id, work]]) => (
            <div key={id}>
              <a href={linkTo("homework", { set: work.set })}>{titleOfSet(work)}</a>{" "}
              <small>{t.answeredBy(work.name, countAnswered(work), work.attempts.length)}</small>
            </div>
          ))}
          {begun.pager}
        </section>
      )}
      <section class="card">
        <header>
          <h1>{commonText.value.rooms.homework}</h1>
          <NewSetButton primary />
        </header>
        <ol class="tiles">
          {t.stages.map((stage, place) => (
            <li key={stage}>
              <b>{place + 1}</b> {stage}
            </li>
          ))}
        </ol>
        <SetLinks sets={sets.shown.map(([, entry]) => entry)} />
        {sets.pager}
        <Bin
          items={deleted.map(([key, set]) => ({
            key,
            title: titleOfSet(set),
            restore: () => changeOwnSet(key, () => ({ deleted: undefined })),
          }))}
          onErase={eraseDeleted}
        />
        <Recovery />
      </section>
      <Safekeeping />
    </div>
  );
}
