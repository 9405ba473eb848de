// A value, in the colour that it has everywhere.

import type { CSSProperties, VNode } from "preact";
import { letterOf, markOf, nimberOf, outcomeOf } from "../engine/evaluation";
import type { Evaluation, Marked, TracedOption, ValuedMove } from "../engine/messages";
import { printTerm } from "../engine/notation";
import { isCovered, reveal } from "../state/cover";
import { askWhy } from "../state/why";
import { commonText } from "../text/common";
import { shorten } from "../text/language";
import { mexText } from "../text/mex";
import { firstOf } from "./bounded";
import "./Value.css";

const COLOURS = 8n;

export const colourOf = (value: bigint): string => (value === 0n ? "v0" : `v${((value - 1n) % COLOURS) + 1n}`);

export const textsOf = (parts: TracedOption["parts"]): string[] => parts.map((part) => part.text);

const PARTS_IN_A_SENTENCE = 12;

/** What an option or a move leaves, for a sentence. */
export function leftBy(option: TracedOption | ValuedMove): string {
  const t = mexText.value;
  const { parts } = option;
  const sum = firstOf(parts, ({ text }) => shorten(text, 200), PARTS_IN_A_SENTENCE).join(" + ") || t.nothing;
  return parts.length > PARTS_IN_A_SENTENCE ? t.inAll(sum, parts.length + option.unlisted) : sum;
}

/** The piece that a move is made in and what it leaves, for a sentence. */
export const endsOf = (move: ValuedMove): [from: string, to: string] => [
  shorten(move.before.text),
  shorten(leftBy(move), 80),
];

/** The same as a position, unless the engine listed only some of it. */
export const positionLeft = (game: string, option: TracedOption | ValuedMove): string | null =>
  option.unlisted ? null : printTerm(game, ...textsOf(option.parts));

interface ValueProps {
  /** A plain number, or the evaluation of a position. */
  value: bigint | Evaluation;
  /** The position that has this value. With it, the value can be asked "why?", and covered. */
  of?: string | null;
  class?: string;
  style?: CSSProperties;
  label?: string;
  /** Whether Tab stops here. It need not where the same value is within reach nearby. */
  tab?: boolean;
  onClick?: () => void;
}

export function Value({ value: given, of, label, tab, onClick, style, ...props }: ValueProps): VNode {
  const [value, mark] = typeof given === "bigint" ? [given, given] : [nimberOf(given), markOf(given)];
  const covered = isCovered(of ?? undefined);
  const look = covered ? "covered" : value === null ? "unknown" : colourOf(value);
  const shown = covered ? "?" : mark;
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

/** A value that is part of a question or a rule, so it is never covered. */
export function Given({ value }: { value: bigint }): VNode {
  return <span class={`value ${colourOf(value)}`}>{value}</span>;
}

export function Zero(): VNode {
  return <Given value={0n} />;
}

/** The values of some options, side by side. */
export function OptionValues({ game, options }: { game: string; options: TracedOption[] }): VNode {
  return (
    <span class="values">
      {options.map((option, index) => [
        index > 0 && " ",
        <Value key={index} value={option.evaluation} of={positionLeft(game, option)} />,
      ])}
    </span>
  );
}

/** P stands out, since the lost positions are the few. */
export function OutcomeLetter({ evaluation }: { evaluation: Evaluation }): VNode | string {
  const outcome = outcomeOf(evaluation);
  return outcome === "loss" ? <b>{letterOf(outcome)}</b> : letterOf(outcome);
}

/** Why a guess at a mex is wrong, if it is. */
export function objectionTo(marked: Marked | null): string | false {
  if (marked?.kind === "reachable") return mexText.value.reachable(marked.guess, leftBy(marked.option));
  return marked?.kind === "smallerMissing" && mexText.value.smallerMissing(marked.guess);
}
