// Stones or pins in a row. Each of them, and each gap between two, may make a move.

import type { VNode } from "preact";
import { useCarried } from "../../base/stateHooks";
import type { ValuedMove } from "../../engine/messages";
import { boardText } from "../../text/board";
import { times } from "../numbers";
import { type PieceProps, sameMove } from "./input";
import { Spot } from "./Spot";
import "./Row.css";

interface RowProps extends PieceProps {
  size: number;
  name: string;
  pins?: boolean;
  /** How many are set together, or 0. */
  group?: number;
  /** The move made on the stone with this index, and in the gap before it. */
  on?: (index: number) => ValuedMove | undefined;
  before?: (index: number) => ValuedMove | undefined;
  going?: (index: number) => boolean;
  /** The choice that Tab reaches, if not the piece's first. */
  first?: ValuedMove;
}

export function Row({ piece, input, size, name, pins, group, on, before, going, first }: RowProps): VNode {
  const { gone } = useCarried<{ size: number; gone: number }>((last = { size, gone: 0 }) =>
    last.size === size ? last : { size, gone: Math.max(0, last.size - size) },
  );
  const spot = (key: string, choice: ValuedMove | undefined, look: string): VNode => (
    <Spot key={key} piece={piece} input={input} choice={choice} class={look} first={first && choice === first} />
  );
  const gapped = times(size).some((index) => before?.(index));
  const items = times(size).map((index) => {
    const gap = before?.(index);
    const look = `between ${gap ? (gap.action.kind === "knockDown" && gap.action.pins ? "joins" : "parts") : ""} ${gap && sameMove(gap, input.shown) ? "going" : ""}`;
    return [
      gapped && index > 0 && spot(`gap ${index}`, gap, look),
      spot(`${index}`, on?.(index), `${pins ? "pin" : "stone"} ${going?.(index) ? "going" : ""}`),
    ];
  });
  return (
    <fieldset class={`stones ${group ? "grouped" : ""} ${gapped ? "gapped" : ""}`} aria-label={name}>
      {group
        ? times(Math.ceil(size / group)).map((index) => (
            <span key={index} class="stone-group">
              {items.slice(index * group, (index + 1) * group)}
            </span>
          ))
        : items}
      {!gapped && !pins && (
        <span class="departed" key={`after ${size}`}>
          {times(Math.min(gone, 8)).map((index) => (
            <span key={index} class="stone" />
          ))}
        </span>
      )}
      {size === 0 && <span class="muted">{boardText.value.empty}</span>}
    </fieldset>
  );
}
