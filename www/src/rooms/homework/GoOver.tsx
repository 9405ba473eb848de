// One question for the projector. It names nobody, and its answer waits for the clicker.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ActionBar } from "../../components/ActionBar";
import { Button } from "../../components/controls";
import { Explanation } from "../../components/questions/Explanation";
import { QuestionCard } from "../../components/questions/QuestionCard";
import type { Attempt } from "../../engine/messages";
import { useAsk } from "../../engine/useAsk";
import { useSteps } from "../../state/clicker";
import { forEngine, type OwnSet, varies } from "../../state/homework";
import { amend, linkTo, paramsOf } from "../../state/routes";
import { homeworkText } from "../../text/homework";
import { practiceText } from "../../text/practice";
import { SharedSlips } from "./Findings";
import { countOf, type Row } from "./marks";

interface GoOverProps {
  id: string;
  set: OwnSet;
  rows: Row[];
  place: number;
}

export function GoOver({ id, set, rows, place }: GoOverProps): VNode {
  const [t, practice] = [homeworkText.value, practiceText.value];
  const { show } = paramsOf("homework");
  const [entered, setEntered] = useState<Record<string, unknown>>({});
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const { last, answer, problem } = useAsk("solution", { homework: forEngine(set), student: "", place, attempt });
  const exercise = last?.answer.exercise;
  const marking = show && answer?.marking;
  const goTo = (other: number, show: boolean): (() => void) | undefined => {
    if (!set.questions[other]) return undefined;
    return () => {
      setAttempt(null);
      amend("homework", { q: other + 1, show });
    };
  };
  const next = show ? goTo(place + 1, false) : goTo(place, true);
  useSteps({ place: `${place} ${show}`, next, back: show ? goTo(place, false) : goTo(place - 1, true) });
  const submit = (given: Partial<Attempt>): void => {
    setAttempt({ numbers: [], moves: [], ...given });
    amend("homework", { show: true });
  };
  return (
    <div class="room drill">
      <QuestionCard
        heading={practice.questionOf(place + 1, set.questions.length)}
        question={exercise?.question}
        problem={problem}
        draft={{ entered, enter: (name, value) => setEntered((old) => ({ ...old, [name]: value })) }}
        answer={(show && exercise?.answer) || null}
        submit={submit}
        submitLabel={practice.check}
      >
        <ActionBar
          next={
            show &&
            next && (
              <Button next onClick={next}>
                {practice.next}
              </Button>
            )
          }
        >
          {!show && <Button onClick={next}>{t.showAnswer}</Button>}
        </ActionBar>
      </QuestionCard>
      <div class="side">
        <section class="card" data-verdict={marking ? "shown" : undefined}>
          {rows.length > 0 && <p>{t.gotIt(countOf(rows, place, "right"), rows.length)}</p>}
          {varies(set, set.questions[place]) && !show && <small>{t.example}</small>}
          <div class="stack" aria-live="polite">
            {exercise && marking && (
              <>
                {attempt && <h2>{practice.verdicts[marking.right ? "right" : "wrong"]}</h2>}
                <Explanation question={exercise.question} marking={marking} />
                <SharedSlips rows={rows} place={place} />
              </>
            )}
          </div>
          <a class="unprojected" href={linkTo("homework", { own: id })}>
            {t.toResults}
          </a>
        </section>
      </div>
    </div>
  );
}
