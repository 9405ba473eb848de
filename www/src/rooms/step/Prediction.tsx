// "I predict": the student gives the value, and a wrong one is told why it is wrong.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useScoped } from "../../base/stateHooks";
import { bindCode, Form, Submit } from "../../components/controls";
import { pieceName } from "../../components/MexSentence";
import { Notice } from "../../components/Notice";
import { objectionTo } from "../../components/Value";
import type { Marked, Term, Trace } from "../../engine/messages";
import { type Problem, problemOf } from "../../engine/problem";
import { askInView } from "../../engine/useAsk";
import { unlessLeft } from "../../state/address";
import { stepText } from "../../text/step";
import "./Prediction.css";

interface PredictionProps {
  term: Term;
  trace: Trace;
  onRight: () => void;
}

export function Prediction({ term, trace: { piece }, onRight }: PredictionProps): VNode {
  const t = stepText.value;
  const scope = `${term.game} ${piece}`;
  const [guess, setGuess] = useScoped(scope, "");
  const [marked, setMarked] = useScoped<Marked | null>(scope, null);
  const [problem, setProblem] = useScoped<Problem | null>(`${scope} ${guess}`, null);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.matches("input, textarea")) field.current?.focus({ preventScroll: true });
  }, [piece]);
  const check = (): unknown =>
    askInView("markGuess", { game: term.game, piece, guess }).then(
      unlessLeft((answer) => {
        if (answer.kind === "right") return onRight();
        setMarked(answer);
        field.current?.select();
      }),
      (error) => setProblem(problemOf(error)),
    );
  return (
    <div class="narration">
      <Form class="prediction centred" onSubmit={check}>
        <h1>
          <label for="guess">{t.question(pieceName(term.layout, piece))}</label>
        </h1>
        <input id="guess" ref={field} inputMode="numeric" {...bindCode(guess, setGuess)} />
        <Submit>{t.check}</Submit>
      </Form>
      <p class="wrong" role="status">
        {objectionTo(marked)}
      </p>
      <Notice problem={problem} text={guess} />
    </div>
  );
}
