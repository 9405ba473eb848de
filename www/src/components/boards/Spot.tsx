import type { ComponentChildren, CSSProperties, VNode } from "preact";
import type { BoardPiece, Change } from "../../engine/messages";
import { choiceProps, type Hand, isFirst, moveLabel } from "./hand";

interface SpotProps {
  piece: BoardPiece;
  hand: Hand;
  choice: Change | undefined;
  class: string;
  label?: string;
  first?: boolean;
  style?: CSSProperties;
  children?: ComponentChildren;
}

/** A place on a board: a button where choosing it makes a move, and plain drawing elsewhere. */
export function Spot({ piece, hand, choice, label, first, style, children, ...props }: SpotProps): VNode {
  if (!choice || hand.picture)
    return (
      <span class={props.class} style={style}>
        {children}
      </span>
    );
  const look = { class: props.class, label: label ?? moveLabel(choice), first: first ?? isFirst(piece, choice) };
  return (
    <button type="button" style={style} {...choiceProps(hand, choice, look)}>
      {children}
    </button>
  );
}
