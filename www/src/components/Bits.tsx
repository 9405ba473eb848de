// Values in binary, in columns that line up.
import type { VNode } from "preact";
import { mexText } from "../text/mex";
import { times } from "./numbers";

/** Above this many columns, bits are set small and without their headings. */
export const FEW_BITS = 6;

export const bitsNeeded = (values: (bigint | null)[]): number =>
  Math.max(1, ...values.map((value) => value?.toString(2).length ?? 0));

interface BitsProps {
  value: bigint | null;
  width: number;
  /** The power of two whose column a hint points at. */
  marked?: bigint | null;
  total?: boolean;
}

export function Bits({ value, width, marked, total }: BitsProps): VNode {
  if (value === null) return <span />;
  const digits = value.toString(2);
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
