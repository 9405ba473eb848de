import type { VNode } from "preact";
import type { Board, Change } from "../../engine/messages";
import { boardText } from "../../text/board";
import { shortened } from "../../text/language";
import { leftBy } from "../Value";

interface ConfirmProps {
  board: Board;
  held: Change;
  onMove: (change: Change) => void;
}

/** The button that makes the move that was tapped. */
export function Confirm({ board, held, onMove }: ConfirmProps): VNode {
  const t = boardText.value;
  const view = board.pieces.find((piece) => piece.index === held.turn.piece)?.view;
  const [take, more] = held.turn.numbers;
  return (
    <button type="button" class="primary confirm" data-move={held.leadsTo ?? undefined} onClick={() => onMove(held)}>
      {view?.kind === "heap" && take && more === undefined ? t.take(take) : t.leave(shortened(leftBy(held), 16))}
    </button>
  );
}
