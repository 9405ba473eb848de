// A hint comes in stages: which bit, which piece, which move. A stage that says nothing is skipped.

import { endsOf } from "../../components/Value";
import type { Board, Hint, ValuedMove } from "../../engine/messages";
import { shorten } from "../../text/language";
import { playText } from "../../text/play";

export interface HintView {
  sentence: string;
  bit?: bigint;
  piece?: number;
  move?: ValuedMove;
  last?: boolean;
}

export function hintView({ bit, move }: Hint, board: Board, asked: number): HintView {
  const t = playText.value;
  if (!move) return { sentence: t.hintNone, last: true };
  const { piece } = move;
  const several = board.pieceCount > 1;
  const stages: HintView[] = [];
  if (bit) stages.push(several ? { sentence: t.hintBit(bit), bit } : { sentence: t.hintZero });
  if (several) stages.push({ sentence: t.hintPiece(shorten(move.before.text)), bit: bit ?? undefined, piece });
  const last = { sentence: t.hintMove(...endsOf(move)), move, last: true };
  return stages[asked - 1] ?? { ...stages.at(-1), ...last };
}
