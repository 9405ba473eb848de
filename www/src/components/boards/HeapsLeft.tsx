import type { VNode } from "preact";
import type { ValuedMove } from "../../engine/messages";
import { times } from "../numbers";
import "./HeapsLeft.css";

const MOST_STONES = 40;

/** Whether an option is heaps that are few enough to draw. */
export function isDrawable({ parts, unlisted }: ValuedMove): boolean {
  return (
    !unlisted &&
    parts.some(({ text }) => text !== "0") &&
    parts.reduce((sum, { text }) => sum + Number(text) + 1, 0) <= MOST_STONES
  );
}

/** The heaps that a move leaves, in small stones. */
export function HeapsLeft({ move }: { move: ValuedMove }): VNode {
  return (
    <span class="heaps-left buttons">
      {move.parts.map(({ text }, place) => (
        <span key={place} class="buttons">
          {place > 0 && "+ "}
          <b>{text}</b>
          {times(Number(text)).map((stone) => (
            <i key={stone} />
          ))}
        </span>
      ))}
    </span>
  );
}
