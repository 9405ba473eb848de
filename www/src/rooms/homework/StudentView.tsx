// Homework as a student does it: a name, the questions with no help and no marks, and a code.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ActionBar } from "../../components/ActionBar";
import { CopyButton } from "../../components/CopyButton";
import { Button, bindText, Form, Submit } from "../../components/controls";
import { asFileName, save } from "../../components/files";
import { focused } from "../../components/hooks";
import { Alert } from "../../components/Notice";
import { Marks } from "../../components/questions/Marks";
import { QuestionCard } from "../../components/questions/QuestionCard";
import type { Attempt } from "../../engine/messages";
import { useAsk } from "../../engine/useAsk";
import { foldName, LONGEST_NAME, printCode, tidyName } from "../../state/codes";
import { forEngine, type HomeworkSet } from "../../state/homework";
import { amend, paramsOf, visit } from "../../state/routes";
import { keptFor } from "../../state/tab";
import { homeworkText, titleOfSet } from "../../text/homework";
import { joinList } from "../../text/language";
import { practiceText } from "../../text/practice";
import { beginWork, changeDraft, countAnswered, saveAnswer, type Work, works } from "./work";
import "./StudentView.css";

/** The place after the last question is where the work is handed in. */
const goTo = (place: number): void => visit("homework", { set: paramsOf("homework").set, q: place + 1 });

function nextOpen({ attempts }: Work, after: number): number {
  const later = attempts.indexOf(null, after + 1);
  return later < 0 ? attempts.length : later;
}

const marksOf = ({ attempts }: Work): ("answered" | "open")[] =>
  attempts.map((attempt) => (attempt ? "answered" : "open"));

function NameGate({ set, onName }: { set: HomeworkSet; onName: (name: string) => void }): VNode {
  const t = homeworkText.value;
  const [typed, setTyped] = keptFor("student's name", `${set.seed}`, "");
  const [tried, setTried] = useState(false);
  const name = tidyName(typed);
  const fault = !foldName(name) ? t.nameLacking : [...name].length > LONGEST_NAME && t.nameTooLong(LONGEST_NAME);
  const begun = [...works.items.value.values()].filter(({ seed }) => seed === set.seed);
  const begin = (): void => {
    setTried(true);
    if (fault) return;
    setTyped("");
    onName(name);
  };
  return (
    <section class="card student-page">
      <h1>{titleOfSet(set)}</h1>
      <p>{t.forStudent(set.questions.length)}</p>
      {begun.map((work) => (
        <Button key={work.name} class="primary" onClick={() => onName(work.name)}>
          {t.goOnAs(work.name, countAnswered(work), work.attempts.length)}
        </Button>
      ))}
      <Form class="stack" onSubmit={begin}>
        <label class="field">
          {begun.length > 0 ? t.otherName : t.yourName}
          <input autocomplete="name" aria-invalid={tried && !!fault} {...bindText(typed, setTyped)} />
        </label>
        {tried && fault && <Alert>{fault}</Alert>}
        <small>{set.varied ? t.nameDecides : t.nameAsKnown}</small>
        {begun.length > 0 ? <button type="submit">{t.begin}</button> : <Submit>{t.begin}</Submit>}
      </Form>
    </section>
  );
}

function HandIn({ work, onLeave }: { work: Work; onLeave: () => void }): VNode {
  const t = homeworkText.value;
  const code = printCode(work);
  const open = work.attempts.flatMap((attempt, place) => (attempt ? [] : `${place + 1}`));
  const saveFile = (): void =>
    save(new Blob([`${code}\n`], { type: "text/plain" }), `mexlab-${asFileName(work.name)}.txt`);
  return (
    <section class="card student-page">
      <h1 tabIndex={-1} ref={focused}>
        {t.handIn}
      </h1>
      <p>{t.answeredBy(work.name, countAnswered(work), work.attempts.length)}</p>
      <Marks marks={marksOf(work)} onPick={goTo} />
      {open.length > 0 && <p class="callout">{t.stillOpen(joinList(open, "and"))}</p>}
      <p>{t.sendCode}</p>
      <textarea
        readOnly
        rows={3}
        aria-label={t.yourCode}
        value={code}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="buttons">
        <CopyButton text={code} label={t.copyCode} advice={t.copyByHand}>
          <Button onClick={saveFile}>{t.saveCode}</Button>
        </CopyButton>
      </div>
      <small>{t.codeHolds}</small>
      <Button class="link" onClick={onLeave}>
        {t.notYou(work.name)}
      </Button>
    </section>
  );
}

interface QuestionViewProps {
  set: HomeworkSet;
  id: string;
  work: Work;
  place: number;
}

function QuestionView({ set, id, work, place }: QuestionViewProps): VNode {
  const [t, practice] = [homeworkText.value, practiceText.value];
  const [round, setRound] = useState(0);
  const { answer, problem } = useAsk("homework", { homework: forEngine(set), student: foldName(work.name) });
  const question = answer?.[place]?.question;
  const isMatch = question?.kind === "beat" || question?.kind === "streak";
  const saved = !!work.attempts[place];
  const goOn = (): void => goTo(nextOpen(work, place));
  const keep = (attempt: Partial<Attempt> | null): void =>
    saveAnswer(id, place, attempt && { numbers: [], moves: [], ...attempt });
  const submit = (attempt: Partial<Attempt>): void => {
    keep(attempt);
    // The end of a game stays in view.
    if (!isMatch) goOn();
  };
  const playAgain = (): void => {
    keep(null);
    changeDraft(id, place, () => undefined);
    setRound(round + 1);
  };
  const enter = (name: string, value: unknown): void => changeDraft(id, place, (old) => ({ ...old, [name]: value }));
  return (
    <div class="room drill">
      <QuestionCard
        key={round}
        heading={`${practice.questionOf(place + 1, work.attempts.length)}${saved ? ` · ${t.saved}` : ""}`}
        question={question}
        problem={problem}
        draft={{ entered: work.drafts[place], enter }}
        answer={null}
        submit={submit}
        keep={keep}
        playAgain={playAgain}
        submitLabel={t.goOn}
      >
        <ActionBar
          next={
            <Button next onClick={saved ? goOn : undefined}>
              {t.goOn}
            </Button>
          }
        >
          <Button label={t.lastQuestion} onClick={place > 0 ? () => goTo(place - 1) : undefined}>
            ←
          </Button>
          {!saved && <Button onClick={goOn}>{t.skip}</Button>}
        </ActionBar>
      </QuestionCard>
      <div class="side">
        <section class="card">
          <h2>{titleOfSet(set)}</h2>
          <p>{t.answeredBy(work.name, countAnswered(work), work.attempts.length)}</p>
          <Marks marks={marksOf(work)} current={place} onPick={goTo} />
          <Button onClick={() => goTo(work.attempts.length)}>{t.handIn}</Button>
          {!works.refused.value && <small>{t.comeBack}</small>}
        </section>
      </div>
    </div>
  );
}

export function StudentView({ set, packed }: { set: HomeworkSet; packed: string }): VNode {
  // A computer may be shared, so only this tab remembers who is at it.
  const [id, setId] = keptFor("student", `${set.seed}`, "");
  const work = works.items.value.get(id);
  const { q } = paramsOf("homework");
  const place = q ? q - 1 : work ? nextOpen(work, -1) : 0;
  // The address must name the question, or answering it would move the screen on.
  useLayoutEffect(() => {
    if (work && !q) amend("homework", { q: place + 1 });
  });
  const begin = (name: string): void => {
    amend("homework", { q: undefined });
    setId(beginWork(set, packed, name));
  };
  if (!work) return <NameGate set={set} onName={begin} />;
  return (
    <>
      {works.refused.value && <Alert>{homeworkText.value.workNotKept}</Alert>}
      {place < work.attempts.length ? (
        <QuestionView key={`${id} ${place}`} set={set} id={id} work={work} place={place} />
      ) : (
        <HandIn work={work} onLeave={() => setId("")} />
      )}
    </>
  );
}
