// Making a set, until it is handed out.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, bindText, Checkbox } from "../../components/controls";
import { Notice } from "../../components/Notice";
import { randomSeed } from "../../components/numbers";
import { useAsk } from "../../engine/useAsk";
import { forEngine, MOST_QUESTIONS, type OwnSet, type Task, varies } from "../../state/homework";
import { changeOwnSet } from "../../state/ownHomework";
import { homeworkText, nameOfTask } from "../../text/homework";
import { teachingText } from "../../text/teaching";
import { Adder } from "./Adder";
import { QuestionPreview } from "./QuestionPreview";
import { SetActions } from "./SetActions";
import "./Editor.css";

export function Editor({ id, set, onHandOut }: { id: string; set: OwnSet; onHandOut: () => void }): VNode {
  const t = homeworkText.value;
  const { questions } = set;
  const edit = (change: Partial<OwnSet>): void => changeOwnSet(id, () => change);
  const { answer, last, problem } = useAsk("homework", { homework: forEngine(set), student: "" });
  const [said, say] = useState<{ words: string; undo?: Task[] }>({ words: "" });
  const add = (task: Task): void =>
    changeOwnSet(id, (old) => {
      const questions = [...old.questions, task].slice(0, MOST_QUESTIONS);
      say({ words: t.addedQuestion(questions.length) });
      return { questions };
    });
  const remove = (place: number): void => {
    edit({ questions: questions.filter((_, other) => other !== place) });
    say({ words: t.removedQuestion(place + 1), undo: questions });
  };
  const moveUp = (place: number): void => {
    const swapped = questions.slice(place - 1, place + 1).reverse();
    edit({ questions: [...questions.slice(0, place - 1), ...swapped, ...questions.slice(place + 1)] });
    say({ words: teachingText.value.moved(place) });
  };
  const undo = (): void => {
    edit({ questions: said.undo });
    say({ words: "" });
  };
  const handOut = (): void => {
    edit({ handedOut: true });
    onHandOut();
  };
  return (
    <div class="room set-editor">
      <section class="card">
        <h1>
          <input
            aria-label={t.setTitle}
            placeholder={t.untitled}
            maxLength={200}
            {...bindText(set.title, (title) => edit({ title }))}
          />
        </h1>
        <Notice problem={problem} />
        {questions.length === 0 && <p class="muted">{t.noQuestions}</p>}
        <ol>
          {questions.map((task, place) => {
            const question = last?.answer[place]?.question;
            return (
              <li key={place} class="stack">
                <header class="inline">
                  <h2>{`${place + 1}. ${nameOfTask(task)}`}</h2>
                  <Button
                    class="quiet"
                    label={t.moveUp(place + 1)}
                    onClick={place > 0 ? () => moveUp(place) : undefined}
                  >
                    ↑
                  </Button>
                  <Button class="quiet" label={t.removeQuestion(place + 1)} onClick={() => remove(place)}>
                    ✕
                  </Button>
                </header>
                {question && <QuestionPreview question={question} />}
                {set.varied && !varies(set, task) && <small>{t.sameForAll}</small>}
              </li>
            );
          })}
        </ol>
      </section>
      <div class="side">
        <section class="card">
          <h2>{t.addFrom}</h2>
          {questions.length < MOST_QUESTIONS ? (
            <Adder onAdd={add} onRefuse={() => say({ words: "" })} />
          ) : (
            <p>{t.full(MOST_QUESTIONS)}</p>
          )}
          <p class="buttons" role="status">
            {said.words}
            {said.undo && (
              <Button class="link" onClick={undo}>
                {teachingText.value.undo}
              </Button>
            )}
          </p>
        </section>
        <section class="card">
          <Checkbox checked={set.varied} onChange={(varied) => edit({ varied })}>
            {t.vary}
          </Checkbox>
          {questions.some((task) => "topic" in task) && !set.varied && (
            <Button onClick={() => edit({ seed: randomSeed() })}>{t.newNumbers}</Button>
          )}
          <Button class="primary" opens onClick={answer?.length ? handOut : undefined}>
            {t.handOut}
          </Button>
          <small>{t.fixedThen}</small>
          <SetActions id={id} set={set} />
        </section>
      </div>
    </div>
  );
}
