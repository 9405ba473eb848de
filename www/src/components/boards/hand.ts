// How a board's controls make moves: pointing previews, a click moves, and a tap waits to be confirmed.

import type { ButtonHTMLAttributes } from "preact";
import type { BoardPiece, Change, Turn, View } from "../../engine/messages";
import { boardText } from "../../text/board";
import { endsOf } from "../Value";

export interface Hand {
  /** The position in hand, against which a move that is put together gets checked. */
  position: string;
  /** Whether the board is only a picture, with no controls. */
  picture?: boolean;
  /** Whether moves are accepted. */
  active: boolean;
  /** The move being considered, by either player. */
  shown: Change | null;
  showWins: boolean;
  /** Whether the board may show values, or hint at them by grouping stones. */
  showGroups: boolean;
  point: (change: Change | null) => void;
  /** Keeps a move on show until it is confirmed or another is chosen. */
  hold: (change: Change | null) => void;
  move: (change: Change) => void;
}

export interface BoardProps<Kind extends View["kind"]> {
  piece: BoardPiece;
  view: Extract<View, { kind: Kind }>;
  hand: Hand;
}

export const turnKey = ({ piece, numbers }: Turn): string => [piece, ...numbers].join(".");

const sameNumbers = (a: bigint[], b: (number | bigint)[]): boolean =>
  a.length === b.length && a.every((number, place) => number === BigInt(b[place] ?? -1));

export const sameTurn = (a: Turn, b: Turn): boolean =>
  a === b || (a.piece === b.piece && sameNumbers(a.numbers, b.numbers));

export const sameMove = (a: Change | null, b: Change | null): boolean => !!a && !!b && sameTurn(a.turn, b.turn);

/** The numbers of the move being considered in `piece`, if there is one. */
export const shownIn = (hand: Hand, piece: BoardPiece): bigint[] =>
  hand.shown?.turn.piece === piece.index ? hand.shown.turn.numbers : [];

export const choiceWith = (piece: BoardPiece, ...numbers: (number | bigint)[]): Change | undefined =>
  piece.choices?.find((choice) => sameNumbers(choice.turn.numbers, numbers));

/** Tab reaches one choice of each piece, and the arrows reach the rest. */
export const isFirst = (piece: BoardPiece, choice: Change): boolean => choice === piece.choices?.[0];

export const moveLabel = (change: Change): string => boardText.value.moveTo(...endsOf(change));

let touched = false;
let tapped: Change | null = null;
/** The move that the last tap held. */
let waiting: Change | null = null;

/** The attributes of a button that makes `change`. Tab reaches the `first` of a piece, and arrows the rest. */
export function choiceProps(
  hand: Hand,
  change: Change,
  look: { class: string; label: string; first: boolean },
): ButtonHTMLAttributes<HTMLButtonElement> & Record<`data-${string}`, unknown> {
  const wins = hand.showWins && hand.active && change.wins;
  return {
    // A second tap confirms the first, however soon it comes.
    class: `${look.class} choice ${wins ? "wins" : ""} ${sameMove(waiting, change) ? "repeats" : ""}`,
    tabIndex: look.first ? 0 : -1,
    "aria-label": wins ? boardText.value.winning(look.label) : look.label,
    "aria-disabled": !hand.active,
    "data-move": (hand.active && change.leadsTo) || undefined,
    "data-choice": change.turn.piece,
    onPointerDown: (event) => {
      touched = event.pointerType !== "mouse";
      tapped = hand.shown;
    },
    onPointerMove: (event) => event.pointerType === "mouse" && hand.point(change),
    onPointerLeave: (event) => event.pointerType === "mouse" && hand.point(null),
    onFocus: (event) => event.currentTarget.matches(":focus-visible") && hand.point(change),
    onBlur: () => hand.point(null),
    onClick: () => {
      waiting = touched && !sameMove(tapped, change) ? change : null;
      if (waiting) hand.hold(change);
      else hand.move(change);
      touched = false;
    },
  };
}

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Moves the focus to the nearest choice in the arrow's direction, or failing that the next in order. */
export function walkChoices(event: KeyboardEvent): void {
  const [from, direction] = [event.target, DIRECTIONS[event.key]];
  if (!direction || !(from instanceof HTMLElement) || !from.matches("[data-choice]")) return;
  event.preventDefault();
  const all = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>("[data-choice]")];
  const centre = (element: Element): [number, number] => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [[dx, dy], [x0, y0]] = [direction, centre(from)];
  const distance = (element: Element): number => {
    const [x, y] = centre(element);
    const [along, across] = [(x - x0) * dx + (y - y0) * dy, Math.abs((x - x0) * dy + (y - y0) * dx)];
    // Sideways, only the same line counts, so that a wrapped heap is walked in order.
    return along < 4 || (dx !== 0 && across > 8) ? Number.POSITIVE_INFINITY : 3 * along + across;
  };
  const [nearest] = all
    .filter((element) => Number.isFinite(distance(element)))
    .sort((a, b) => distance(a) - distance(b));
  (nearest ?? all[all.indexOf(from) + dx])?.focus();
}
