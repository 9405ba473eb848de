import type { ValuedMove } from "../../engine/messages";
import { practiceText } from "../../text/practice";
import { leftBy } from "../Value";

/** A move for an exercise, by its row if the board has several. */
export function moveName(move: ValuedMove): string {
  const change = `${move.before.text} → ${leftBy(move)}`;
  return move.alone ? change : practiceText.value.move(move.piece + 1, change);
}
