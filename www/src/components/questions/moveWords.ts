// What an exercise calls a move.
import type { Board, ValuedMove } from "../../engine/messages";
import { boardText } from "../../text/board";
import { actionLabel } from "../boards/labels";
import { moveName } from "./moveName";

/** These leave a piece whose notation is hard to compare with the one before. */
const BY_ACTION = ["slideDown", "slideCoin", "turnCoins", "turnRun", "layDomino", "turnCorners"];

/** `board` is the one that the move is made on. */
export function wordMove(move: ValuedMove, board: Board | null): string {
  const [{ action, alone }, view] = [move, board?.pieces[0]?.view];
  if (!alone) return moveName(move);
  if (action.kind === "cut" && view && "names" in view) {
    const edge = Number(action.edge);
    const ends = view.kind === "tree" ? [view.parents[edge - 1], edge] : view.edges[edge - 1];
    const [from = "", to = ""] = (ends ?? []).map((end = 0) => view.names[end]);
    return boardText.value.cut(from, to);
  }
  const limited = board?.setting.terms[0]?.about.kind === "fibonacci";
  return limited || BY_ACTION.includes(action.kind) ? actionLabel(move) : moveName(move);
}
