// What a move is called on its control.

import type { BoardPiece, ValuedMove } from "../../engine/messages";
import { boardText } from "../../text/board";
import { shorten } from "../../text/language";
import { endsOf, leftBy } from "../Value";

export const moveLabel = (move: ValuedMove): string => boardText.value.moveTo(...endsOf(move));

/** For a place on the drawing of `piece`. */
export function spotLabel({ view, text }: BoardPiece, move: ValuedMove): string {
  const t = boardText.value;
  const { action } = move;
  const split = (left: bigint): string => t.split(left, ("size" in view ? view.size : 0n) - left);
  switch (action.kind) {
    case "take":
      return t.takeFrom(action.stones, text);
    case "split":
      return split(action.left);
    case "knockDown":
      return action.pins ? t.knockDown(action.pins, action.left + 1n) : split(action.left);
    case "leavePairs":
      return view.kind === "boxes" && action.pairs[0] ? t.split(...action.pairs[0]) : moveLabel(move);
    case "slideDown":
      return t.slide(action.stones, action.step);
    case "slideCoin":
      return t.slideCoin(action.from, action.to);
    case "bite":
      return t.bite(action.row, action.column);
    default:
      return moveLabel(move);
  }
}

/** For a button with words on it, of about `longest` letters at most. */
export const buttonLabel = (move: ValuedMove, longest: number): string =>
  move.action.kind === "take"
    ? boardText.value.take(move.action.stones)
    : boardText.value.leave(shorten(leftBy(move), longest));
