// What every view of a table is given.

import type { Pattern } from "../../engine/messages";
import { printTerm } from "../../engine/notation";
import { askInView } from "../../engine/useAsk";
import { unlessLeft } from "../../state/address";
import { amend, visit } from "../../state/routes";

export interface Sheet {
  game: string;
  /** The last heap wanted, and the last one known so far. */
  last: number;
  known: number;
  pattern: Pattern | null;
  /** The heap that is selected and kept in view. */
  at: number;
}

export const select = (heap: number, last: number): void =>
  amend("table", { at: BigInt(Math.max(0, Math.min(last, heap))) });

export const openPieceInStep = (game: string, piece: string): void =>
  visit("step", { p: printTerm(game, piece), at: piece, s: "gap" });

export function openInStep(game: string, heap: number | bigint): void {
  amend("table", { at: BigInt(heap) });
  askInView("tabulatedPiece", { game, heap: BigInt(heap) }).then(
    unlessLeft((piece) => openPieceInStep(game, piece)),
    // The heap stays selected, and can be chosen again.
    () => {},
  );
}
