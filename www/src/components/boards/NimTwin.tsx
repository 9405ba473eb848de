// The Nim heap that a piece equals. Taking from it makes the matching move in the piece.

import type { VNode } from "preact";
import { nimberOf } from "../../engine/evaluation";
import { boardText } from "../../text/board";
import { times } from "../numbers";
import type { PieceProps } from "./input";
import { Spot } from "./Spot";
import "./NimTwin.css";

const MOST_DRAWN = 32n;

export function NimTwin({ piece, input }: PieceProps): VNode | null {
  const t = boardText.value;
  const value = nimberOf(piece.evaluation);
  if (value === null) return null;
  const after = (input.shown?.piece === piece.index ? nimberOf(input.shown.option) : null) ?? value;
  const drawn = value > MOST_DRAWN ? 0 : Number(after > value && after <= MOST_DRAWN ? after : value);
  return (
    <fieldset class="stones nim-twin" aria-label={t.asNim(value)}>
      <span class="muted">{t.asNim(value)}</span>
      {times(drawn).map((left) => (
        <Spot
          key={left}
          piece={piece}
          input={input}
          choice={left < value ? piece.choices?.find((choice) => nimberOf(choice.option) === BigInt(left)) : undefined}
          class={`stone ${left >= value ? "coming" : left >= after ? "going" : ""}`}
          label={t.nimTake(left)}
          first={left === 0}
        />
      ))}
    </fieldset>
  );
}
