// A piece too large to draw: buttons if it has few moves, and fields for the move.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useScoped } from "../../base/stateHooks";
import type { ValuedMove } from "../../engine/messages";
import { problemOf } from "../../engine/problem";
import { boardText } from "../../text/board";
import { joinRanges } from "../../text/language";
import { bindCode, Form } from "../controls";
import { Notice } from "../Notice";
import { HeapsLeft, isDrawable } from "./HeapsLeft";
import type { PieceProps, Referee } from "./input";
import { actionLabel } from "./labels";
import { Spot } from "./Spot";
import { type Ruling, useRuling } from "./useRuling";
import { type Way, waysToMove } from "./ways";
import "./TypedMove.css";

export function ChoiceButtons({ choices, ...props }: PieceProps & { choices: ValuedMove[] }): VNode {
  return (
    <div class="typed-move">
      {choices.map((choice) => {
        const words = actionLabel(choice);
        return (
          <Spot
            key={choice.code}
            {...props}
            choice={choice}
            class=""
            label={choice.action.kind === "take" ? undefined : words}
          >
            {choice.action.kind === "leaveHeaps" && isDrawable(choice) ? <HeapsLeft move={choice} /> : words}
          </Spot>
        );
      })}
    </div>
  );
}

function MoveForm({ piece, input, way: { fields, several = false, read } }: PieceProps & { way: Way }): VNode {
  const t = boardText.value;
  const [typed, setTyped] = useScoped<Record<string, string>>(piece.text, {});
  const texts = fields.map((field) => typed[field] ?? "");
  const draft = texts.join(" ");
  const [sent, setSent] = useScoped(`${input.position} ${draft}`, 0);
  const check = async (referee: Referee, signal: AbortSignal): Promise<Ruling> => {
    const numbers: bigint[][] = [];
    try {
      // Each is read alone, or two numbers in one field would make another move.
      for (const text of texts) numbers.push(await referee.readNumbers(text, several, signal));
    } catch (error) {
      return { problem: problemOf(error), text: texts[numbers.length] };
    }
    const action = read(numbers.flat());
    return action ? { move: await referee.check({ piece: piece.index, action }, signal) } : { problem: "miscounted" };
  };
  const ruling = useRuling(input, `${draft} ${sent}`, draft.trim() || sent ? check : null);
  useLayoutEffect(() => {
    if (sent && ruling.move) input.play(ruling.move);
  }, [ruling.move]);
  const problem = (sent && ruling.problem) || null;
  const takes = piece.view.kind === "heap" && fields[0] === "take" ? piece.view.takes : [];
  return (
    <>
      <Form onSubmit={() => setSent(sent + 1)}>
        {fields.map((field) => (
          <label key={field}>
            {t.fields[field]}
            <input
              data-entry={piece.index}
              aria-invalid={!!problem}
              {...bindCode(typed[field] ?? "", (text) => setTyped({ ...typed, [field]: text }))}
            />
          </label>
        ))}
        <button type="submit" aria-disabled={!input.active}>
          {t.move}
        </button>
      </Form>
      <Notice problem={problem} text={ruling.text} />
      {problem && takes.length > 0 && takes.length <= 12 && <p class="muted">{t.allowed(joinRanges(takes, "or"))}</p>}
    </>
  );
}

export function TypedMove({ piece, input }: PieceProps): VNode {
  return (
    <div class="typed-move">
      {piece.choices && <ChoiceButtons piece={piece} input={input} choices={piece.choices} />}
      {piece.choices?.length !== 0 &&
        waysToMove(piece.view).map((way) => <MoveForm key={way.fields.join()} piece={piece} input={input} way={way} />)}
    </div>
  );
}
