// What a board remembers between one move and the next: the move pointed at, the one tapped, and the focus.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useScoped } from "../../base/stateHooks";
import type { Board, ValuedMove } from "../../engine/messages";
import { useKeys } from "../hooks";
import { type MoveInput, type Referee, sameMove } from "./input";

/** Whatever takes a board's moves: a match, or a question that only wants one named. */
export interface MoveTaker {
  board: Board | null;
  referee: Referee;
  active: boolean;
  /** The move that the computer is about to make. */
  intended?: ValuedMove | null;
  /** Given where moves are really made, and the board changes. */
  turn?: string;
  play: (move: ValuedMove) => void;
}

interface Options {
  /** Shown while no other move is being considered. */
  suggested?: ValuedMove | null;
  showWins?: boolean;
  showGroups?: boolean;
  /** Whether a tap needs no confirming, since the move can be taken back. */
  tapPlays?: boolean;
  /** The control that the keyboard goes to when no move is left. */
  afterwards?: string;
}

export interface BoardInput extends MoveInput {
  turn: string | undefined;
  /** The move that was tapped and waits to be confirmed. */
  tapped: ValuedMove | null;
  frame: RefObject<HTMLElement | null>;
  /** Leaves the focus on the board, until there is a move to make in this piece or another. */
  parkFocus: (piece: number) => void;
}

export function useMoveInput(
  { board, referee, active, intended, turn, play }: MoveTaker,
  options: Options = {},
): BoardInput {
  const moment = `${board?.position} ${board?.history.length} ${turn}`;
  const [pointed, setPointed] = useScoped<ValuedMove | null>(moment, null);
  const [tapped, setTapped] = useScoped<ValuedMove | null>(moment, null);
  useKeys({ Escape: tapped ? () => setTapped(null) : undefined });

  // The control that made a move is gone afterwards.
  const frame = useRef<HTMLElement>(null);
  const movedIn = useRef<number | null>(null);
  const parkFocus = (piece: number): void => {
    if (frame.current?.querySelector(":focus-visible")) movedIn.current = piece;
    frame.current?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => {
    if (movedIn.current === null || !(active || turn === "over")) return;
    const near = [`[data-choice="${movedIn.current}"][tabindex="0"]`, `[data-entry="${movedIn.current}"]`];
    const places = [...near, '[data-choice][tabindex="0"]', "[data-entry]", options.afterwards];
    const next = places.map((place) => place && document.querySelector<HTMLElement>(place)).find(Boolean);
    if (next && document.activeElement === frame.current) next.focus();
    movedIn.current = null;
  }, [board, active, turn]);

  const playNow = (move: ValuedMove | null): void => {
    if (!active || !move) return;
    if (turn) parkFocus(move.piece);
    else setTapped(null);
    play(move);
  };
  return {
    position: board?.position ?? "",
    referee,
    active,
    shown: intended ?? (active ? (pointed ?? tapped ?? options.suggested ?? null) : null),
    showWins: !!options.showWins,
    showGroups: !!options.showGroups,
    point: (move) => sameMove(move, pointed) || setPointed(move),
    tap: options.tapPlays ? playNow : (move) => active && setTapped(move),
    play: playNow,
    turn,
    tapped: active ? tapped : null,
    frame,
    parkFocus,
  };
}
