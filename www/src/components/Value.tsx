// A value, in the colour that it has everywhere.

import type { CSSProperties, VNode } from "preact";
import type { Change, TracedOption } from "../engine/messages";
import { printTerm } from "../engine/notation";
import { covering, isCovered, reveal } from "../state/settings";
import { askWhy } from "../state/why";
import { commonText } from "../text/common";
import { shortened } from "../text/language";
import { mexText } from "../text/mex";
import { firstOf } from "./bounded";

const COLOURS = 8n;

export const colourOf = (value: bigint): string => (value === 0n ? "v0" : `v${((value - 1n) % COLOURS) + 1n}`);

export const textsOf = (parts: TracedOption["parts"]): string[] => parts.map((part) => part.text);

const PARTS_IN_A_SENTENCE = 12;

const partsOf = (option: TracedOption | Change): TracedOption["parts"] =>
  "after" in option ? option.after : option.parts;

/** What an option or a move leaves, for a sentence. */
export function leftBy(option: TracedOption | Change): string {
  const t = mexText.value;
  const parts = partsOf(option);
  const sum = firstOf(parts, ({ text }) => shortened(text, 200), PARTS_IN_A_SENTENCE).join(" + ") || t.nothing;
  return parts.length > PARTS_IN_A_SENTENCE ? t.inAll(sum, parts.length + option.unlisted) : sum;
}

/** The piece that a move is made in and what it leaves, for a sentence. */
export const endsOf = (change: Change): [from: string, to: string] => [
  shortened(change.before.text),
  shortened(leftBy(change), 80),
];

/** The same as a position, unless the engine listed only some of it. */
export const positionLeft = (game: string, option: TracedOption | Change): string | null =>
  option.unlisted ? null : printTerm(game, ...textsOf(partsOf(option)));

interface ValueProps {
  /** `null` where only the winner is known. */
  value: bigint | null;
  /** The position that has this value. With it, the value can be asked "why?", and covered. */
  of?: string | null;
  class?: string;
  style?: CSSProperties;
  label?: string;
  /** Whether Tab stops here. It need not where the same value is within reach nearby. */
  tab?: boolean;
  onClick?: () => void;
}

export function Value({ value, of, label, tab, onClick, style, ...props }: ValueProps): VNode {
  const covered = of ? isCovered(of) : covering.value && value !== 0n;
  const look = covered ? "covered" : value === null ? "unknown" : colourOf(value);
  const shown = covered ? "?" : (value ?? "N");
  const shared = { class: `value ${look} ${props.class ?? ""}`, style };
  if (!of) return <span {...shared}>{shown}</span>;
  return (
    <button
      type="button"
      {...shared}
      tabIndex={tab ? 0 : -1}
      aria-label={covered ? commonText.value.covered : label}
      title={covered || value === null || onClick ? undefined : mexText.value.whyValue(value)}
      onClick={covered ? () => reveal(of) : (onClick ?? (() => askWhy(of)))}
    >
      {shown}
    </button>
  );
}

export function Zero(): VNode {
  return <Value value={0n} />;
}

/** The values of some options, side by side. */
export function OptionValues({ game, options }: { game: string; options: TracedOption[] }): VNode {
  return (
    <span class="values">
      {options.map((option, index) => [
        index > 0 && " ",
        <Value key={index} value={option.value} of={positionLeft(game, option)} />,
      ])}
    </span>
  );
}
