// One exercise: the question, and beside it the verdict.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ActionBar } from "../../components/ActionBar";
import { Button } from "../../components/controls";
import { useDraft } from "../../components/questions/draft";
import { Explanation } from "../../components/questions/Explanation";
import { QuestionCard } from "../../components/questions/QuestionCard";
import type { Attempt, Ticket } from "../../engine/messages";
import { useAsk } from "../../engine/useAsk";
import { amend, paramsOf } from "../../state/routes";
import { presenting } from "../../state/settings";
import { practiceText } from "../../text/practice";
import type { Mark } from "./link";
import { draftOf, forget } from "./sets";

interface SheetProps {
  ticket: Ticket;
  set: string;
  place: number;
  /** Only the first answer counts. */
  mark: Mark;
  onMarked: (right: boolean) => void;
  next: { label: string; go: () => void };
  children: ComponentChildren;
}

export function Sheet({ ticket, set, place, mark, onMarked, next, children }: SheetProps): VNode {
  const t = practiceText.value;
  const [round, setRound] = useState(0);
  const draft = draftOf(set, place);
  const [own, setSent] = useDraft<{ attempt: Attempt; gaveUp: boolean } | null>(draft, "sent", null);
  const asked = useAsk("exercise", { ticket });
  const exercise = asked.answer;
  // With no move chosen, the marking lists every one that was missed.
  const givenUp = exercise && {
    attempt: exercise.question.kind === "moves" ? { numbers: [], moves: [] } : exercise.answer,
    gaveUp: true,
  };
  // An answer that the clicker shows is nobody's miss.
  const { show } = paramsOf("practice");
  const sent = own ?? (show ? givenUp : null);
  const marked = useAsk("markExercise", sent && { ticket, attempt: sent.attempt });
  const marking = sent && marked.answer;
  const verdict = sent?.gaveUp ? "shown" : marking?.right ? "right" : "wrong";
  const again = (): void => {
    forget(set, place);
    amend("practice", { show: false });
    setRound(round + 1);
  };

  const [room, result] = [useRef<HTMLDivElement>(null), useRef<HTMLElement>(null)];
  useLayoutEffect(() => {
    // The same set has been opened afresh.
    if (mark === "open" && own) again();
  }, [mark]);
  useLayoutEffect(() => {
    if (!marking) return;
    if (mark === "open" && own) onMarked(verdict === "right");
    result.current?.scrollIntoView({ block: "nearest" });
    // The action bar catches up a moment later.
    requestAnimationFrame(() =>
      room.current?.querySelector<HTMLElement>("[data-next]")?.focus({ preventScroll: true }),
    );
  }, [marking]);

  const submit = (attempt: Partial<Attempt>): void => {
    if (!sent) setSent({ attempt: { numbers: [], moves: [], ...attempt }, gaveUp: false });
  };
  const streak = ticket.topic === "streak";
  return (
    <div class="room drill" ref={room}>
      <QuestionCard
        key={round}
        heading={t.heading(t.topics[ticket.topic], ticket.level)}
        question={exercise?.question}
        problem={asked.problem ?? marked.problem}
        draft={draft}
        answer={(sent && exercise?.answer) || null}
        submit={submit}
        submitLabel={t.check}
      >
        <ActionBar
          next={
            (marking || mark !== "open") && (
              <Button next onClick={next.go}>
                {next.label}
              </Button>
            )
          }
        >
          {!marking && <Button onClick={() => setSent(givenUp)}>{streak ? t.skip : t.giveUp}</Button>}
          {marking && verdict !== "right" && <Button onClick={again}>{t.again}</Button>}
        </ActionBar>
      </QuestionCard>
      <div class="side">
        {/* On a projector, an explanation needs the whole side. */}
        {!(marking && presenting.value) && children}
        <section class="card drill-verdict" ref={result} data-verdict={marking ? verdict : undefined}>
          <div class="stack" aria-live="polite">
            {exercise && marking && (
              <>
                <h2>{own?.gaveUp && streak ? t.skipped : t.verdicts[verdict]}</h2>
                <Explanation
                  question={exercise.question}
                  marking={verdict === "shown" ? { ...marking, slip: null } : marking}
                />
              </>
            )}
          </div>
          {!marking && <p class="muted">{mark === "open" ? t.firstCounts : t.alreadyCounted}</p>}
        </section>
      </div>
    </div>
  );
}
