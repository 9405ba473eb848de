import type { ComponentChildren, CSSProperties, VNode } from "preact";
import type { ValuedMove } from "../../engine/messages";
import { choiceProps, type PieceProps } from "./input";
import { spotLabel } from "./labels";
import "./Spot.css";

interface SpotProps extends PieceProps {
  choice: ValuedMove | undefined;
  class: string;
  label?: string;
  /** Why choosing this makes no move. */
  refusal?: string;
  /** Tab reaches one choice of each piece, by default its first, and the arrows reach the rest. */
  first?: boolean;
  style?: CSSProperties;
  children?: ComponentChildren;
}

/** A place on a board: a button where choosing it makes a move, and plain drawing elsewhere. */
export function Spot({ piece, input, choice, label, refusal, first, style, children, ...props }: SpotProps): VNode {
  const title = input.active ? refusal : undefined;
  if (!choice || !input.referee)
    return (
      <span class={`${props.class} ${title ? "refusing" : ""}`} title={title} style={style}>
        {children}
      </span>
    );
  const look = {
    class: props.class,
    label: label ?? spotLabel(piece, choice, input.look),
    first: first ?? choice === piece.choices?.[0],
  };
  return (
    <button type="button" style={style} {...choiceProps(input, choice, look)}>
      {children}
    </button>
  );
}
