import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board, Change } from "../../engine/messages";

interface TurnFocus {
  /** Goes on the focusable element that holds the board. */
  card: RefObject<HTMLElement | null>;
  /** Call it as a move is made. */
  park: (change: Change) => void;
}

/**
 * The control that made a move is gone afterwards, so the focus waits on the board until `ready`.
 * Then it returns to the piece moved in, or to another, or with no move left to `whenOver`.
 */
export function useTurnFocus(board: Board, ready: boolean, whenOver: string): TurnFocus {
  const card = useRef<HTMLElement>(null);
  const movedIn = useRef<number | null>(null);
  useLayoutEffect(() => {
    if (movedIn.current === null || !ready) return;
    const near = [`[data-choice="${movedIn.current}"][tabindex="0"]`, `[data-entry="${movedIn.current}"]`];
    const places = [...near, '[data-choice][tabindex="0"]', "[data-entry]", whenOver];
    const next = places.map((place) => document.querySelector<HTMLElement>(place)).find(Boolean);
    if (document.activeElement === card.current) next?.focus();
    movedIn.current = null;
  }, [board, ready]);
  const park = (change: Change): void => {
    if (card.current?.querySelector(":focus-visible")) movedIn.current = change.turn.piece;
    card.current?.focus({ preventScroll: true });
  };
  return { card, park };
}
