// A hint comes in stages: which bit, which piece, which move. A stage that says nothing is skipped.

import { endsOf } from "../../components/Value";
import type { Board, Change, Hint } from "../../engine/messages";
import { shortened } from "../../text/language";
import { playText } from "../../text/play";

export interface HintView {
  sentence: string;
  bit?: bigint;
  piece?: number;
  move?: Change;
  last?: boolean;
}

export function hintView({ bit, change }: Hint, board: Board, asked: number): HintView {
  const t = playText.value;
  if (!change) return { sentence: t.hintNone, last: true };
  const { piece } = change.turn;
  const several = board.pieceCount > 1;
  const stages: HintView[] = [];
  if (bit) stages.push(several ? { sentence: t.hintBit(bit), bit } : { sentence: t.hintZero });
  if (several) stages.push({ sentence: t.hintPiece(shortened(change.before.text)), bit: bit ?? undefined, piece });
  const move = { sentence: t.hintMove(...endsOf(change)), move: change, last: true };
  return stages[asked - 1] ?? { ...stages.at(-1), ...move };
}
