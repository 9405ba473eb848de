// The Nim heap that a piece equals. Taking from it makes the matching move in the piece.
import type { VNode } from "preact";
import type { BoardPiece } from "../../engine/messages";
import { boardText } from "../../text/board";
import { times } from "../numbers";
import type { Hand } from "./hand";
import { Spot } from "./Spot";

const MOST_DRAWN = 32n;

export function NimTwin({ piece, hand }: { piece: BoardPiece; hand: Hand }): VNode | null {
  const t = boardText.value;
  const { value } = piece;
  if (value === null) return null;
  const after = (hand.shown?.turn.piece === piece.index ? hand.shown.value : null) ?? value;
  const drawn = value > MOST_DRAWN ? 0 : Number(after > value && after <= MOST_DRAWN ? after : value);
  return (
    <fieldset class="stones nim-twin" aria-label={t.asNim(value)}>
      <span class="muted">{t.asNim(value)}</span>
      {times(drawn).map((left) => (
        <Spot
          key={left}
          piece={piece}
          hand={hand}
          choice={left < value ? piece.choices?.find((choice) => choice.value === BigInt(left)) : undefined}
          class={`stone ${left >= value ? "coming" : left >= after ? "going" : ""}`}
          label={t.nimTake(left)}
          first={left === 0}
        />
      ))}
    </fieldset>
  );
}
