// What every view of a table is given.

import { positionOf } from "../../components/Value";
import type { Pattern } from "../../engine/messages";
import { askInView } from "../../engine/useAsk";
import { amend, unlessLeft, visit } from "../../state/address";

export interface Sheet {
  game: string;
  /** The last heap wanted, and the last one known so far. */
  last: number;
  known: number;
  pattern: Pattern | null;
  /** The heap that is selected and kept in view. */
  at: number;
}

export const select = (heap: number, last: number): void => amend({ at: `${Math.max(0, Math.min(last, heap))}` });

export function openPieceInStep(game: string, piece: string): void {
  visit("step", { p: positionOf(game, piece), at: piece, s: "gap" });
}

export function openInStep(game: string, heap: number | bigint): void {
  amend({ at: `${heap}` });
  askInView("tabulatedPiece", { game, heap: BigInt(heap) }).then(
    unlessLeft((piece) => openPieceInStep(game, piece)),
    // The heap stays selected, and can be chosen again.
    () => {},
  );
}
