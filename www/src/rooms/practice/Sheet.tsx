// One exercise: the question, and beside it the verdict.

import type { ComponentChildren, ComponentType, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ActionBar } from "../../components/ActionBar";
import { Button } from "../../components/controls";
import { Notice } from "../../components/Notice";
import type { Attempt, Question, Ticket } from "../../engine/messages";
import { useAsk } from "../../engine/useAsk";
import { practiceText, promptOf } from "../../text/practice";
import { forget, type QuestionProps, type Scope, useDraft } from "./draft";
import { Explanation } from "./Explanation";
import { GraphQuestion } from "./GraphQuestion";
import type { Mark } from "./link";
import { LastingQuestion, MexQuestion, PeriodQuestion, TableQuestion } from "./numbers";
import { BlunderQuestion, MoveQuestion, PositionQuestion } from "./positions";
import { StreakQuestion } from "./StreakQuestion";
import "./Sheet.css";

const QUESTIONS: { [Kind in Question["kind"]]: (props: QuestionProps<Kind>) => VNode | null } = {
  mex: MexQuestion,
  outcome: PositionQuestion,
  graph: GraphQuestion,
  table: TableQuestion,
  sum: PositionQuestion,
  move: MoveQuestion,
  moves: MoveQuestion,
  blunder: BlunderQuestion,
  period: PeriodQuestion,
  lasting: LastingQuestion,
  streak: StreakQuestion,
};

interface SheetProps {
  ticket: Ticket;
  scope: Scope;
  /** Only the first answer counts. */
  mark: Mark;
  onMarked: (right: boolean) => void;
  next: { label: string; go: () => void };
  children: ComponentChildren;
}

export function Sheet({ ticket, scope, mark, onMarked, next, children }: SheetProps): VNode {
  const t = practiceText.value;
  const [round, setRound] = useState(0);
  const [sent, setSent] = useDraft<{ attempt: Attempt; gaveUp: boolean } | null>(scope, "sent", null);
  const asked = useAsk("exercise", { ticket });
  const marked = useAsk("markExercise", sent && { ticket, attempt: sent.attempt });
  const [exercise, marking] = [asked.answer, sent && marked.answer];
  const verdict = sent?.gaveUp ? "shown" : marking?.right ? "right" : "wrong";
  const again = (): void => {
    forget(scope);
    setRound(round + 1);
  };

  const [stage, result] = [useRef<HTMLElement>(null), useRef<HTMLElement>(null)];
  useLayoutEffect(() => {
    // The same set has been opened afresh.
    if (mark === "open" && sent) again();
  }, [mark]);
  useLayoutEffect(() => {
    if (!marking) return;
    if (mark === "open") onMarked(verdict === "right");
    result.current?.scrollIntoView({ block: "nearest" });
    // The action bar catches up a moment later.
    requestAnimationFrame(() =>
      stage.current?.querySelector<HTMLElement>("[data-next]")?.focus({ preventScroll: true }),
    );
  }, [marking]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (!stage.current?.contains(document.activeElement)) stage.current?.focus({ preventScroll: true });
  }, [round]);

  const submit = (attempt: Partial<Attempt>): void => {
    if (!sent) setSent({ attempt: { numbers: [], moves: [], ...attempt }, gaveUp: false });
  };
  const giveUp = (): void => {
    if (!exercise) return;
    // With no move chosen, the marking lists every one that was missed.
    const attempt = exercise.question.kind === "moves" ? { numbers: [], moves: [] } : exercise.answer;
    setSent({ attempt, gaveUp: true });
  };
  const Asked = exercise && (QUESTIONS[exercise.question.kind] as ComponentType<QuestionProps<Question["kind"]>>);
  const streak = ticket.topic === "streak";
  return (
    <div class="room drill">
      <section
        class="card drill-sheet"
        ref={stage}
        tabIndex={-1}
        aria-labelledby="drill-prompt"
        data-question={exercise?.question.kind}
      >
        <p class="muted">{t.heading(t.topics[ticket.topic], ticket.level)}</p>
        <h1 id="drill-prompt">{exercise ? promptOf(exercise.question) : t.topics[ticket.topic]}</h1>
        <Notice problem={asked.problem ?? marked.problem} />
        {exercise && Asked && (
          <Asked
            key={round}
            question={exercise.question}
            scope={scope}
            answer={sent && exercise.answer}
            submit={submit}
          />
        )}
        <ActionBar
          next={
            (marking || mark !== "open") && (
              <Button next onClick={next.go}>
                {next.label}
              </Button>
            )
          }
        >
          {!marking && <Button onClick={giveUp}>{streak ? t.skip : t.giveUp}</Button>}
          {marking && verdict !== "right" && <Button onClick={again}>{t.again}</Button>}
        </ActionBar>
      </section>
      <div class="side">
        {children}
        <section class="card drill-verdict" ref={result} data-verdict={marking ? verdict : undefined}>
          <div class="stack" aria-live="polite">
            {exercise && marking && (
              <>
                <h2>{verdict === "shown" && streak ? t.skipped : t.verdicts[verdict]}</h2>
                <Explanation
                  question={exercise.question}
                  marking={verdict === "shown" ? { ...marking, slip: null } : marking}
                />
              </>
            )}
          </div>
          {!marking && <p class="muted">{mark === "open" ? t.firstCounts : t.alreadyCounted}</p>}
        </section>{" "}
      </div>{" "}
    </div>
  );
}
