// Values in binary, in columns that line up.

import type { VNode } from "preact";
import { nimberOf } from "../engine/evaluation";
import type { Evaluation } from "../engine/messages";
import { isCovered } from "../state/cover";
import { mexText } from "../text/mex";
import { times } from "./numbers";
import "./Bits.css";

/** Above this many columns, bits are set small and without their headings. */
export const FEW_BITS = 6;

export const bitsNeeded = (values: Evaluation[]): number =>
  Math.max(1, ...values.map((value) => nimberOf(value)?.toString(2).length ?? 0));

interface BitsProps {
  value: Evaluation;
  /** The position that has this value, if it can be covered. */
  of?: string;
  width: number;
  /** The power of two whose column a hint points at. */
  marked?: bigint | null;
  total?: boolean;
}

export function Bits({ value, of, width, marked, total }: BitsProps): VNode {
  const digits = nimberOf(value)?.toString(2);
  if (!digits || (of && isCovered(of))) return <span />;
  const column = marked ? width - marked.toString(2).length : -1;
  return (
    <span
      class={`bits ${width > FEW_BITS ? "many" : ""} ${total ? "total" : ""}`}
      role="img"
      aria-label={mexText.value.binary(digits)}
    >
      {[...digits.padStart(width, "0")].map((digit, index) => (
        <i key={index} class={`bit${digit} ${index === column ? "marked" : ""}`}>
          {digit}
        </i>
      ))}
    </span>
  );
}

export function BitHeadings({ width }: { width: number }): VNode {
  return (
    <span class="bits headings" aria-hidden="true">
      {width <= FEW_BITS && times(width).map((index) => <i key={index}>{2 ** (width - 1 - index)}</i>)}
    </span>
  );
}
