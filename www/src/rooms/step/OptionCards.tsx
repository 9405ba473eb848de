// Each option with its parts' values, and then their XOR.

import type { VNode } from "preact";
import { leftBy, positionLeft, Value } from "../../components/Value";
import { nimberOf } from "../../engine/evaluation";
import type { Trace, TracedOption } from "../../engine/messages";
import { printTerm } from "../../engine/notation";
import { joinRanges, sentenceGap, shorten } from "../../text/language";
import { stepText } from "../../text/step";
import { type Phase, reached } from "./phases";
import "./OptionCards.css";

const MOST_PARTS = 8;

function Card({ game, option, phase }: { game: string; option: TracedOption; phase: Phase }): VNode {
  const { parts, evaluation } = option;
  const blank = <span class="value blank" />;
  const whole = <Value value={evaluation} of={positionLeft(game, option)} class="result" />;
  // Nobody can XOR parts that are not shown, so then the result is looked up.
  const cut = parts.length > MOST_PARTS;
  const looked = reached(phase, "lookup");
  return (
    <li>
      <span>{shorten(leftBy(option), 40)}</span>
      {parts.length > 1 ? (
        <span class="sum buttons">
          {parts
            .slice(0, MOST_PARTS)
            .map((part, index) => [
              index > 0 && "⊕",
              looked ? (
                <Value key={index} value={part.evaluation} of={printTerm(game, part.text)} />
              ) : (
                <span class="value blank" />
              ),
            ])}
          {cut && "⊕…"}={reached(phase, cut ? "lookup" : "xor") ? whole : blank}
        </span>
      ) : (
        <span class="sum buttons">{looked ? whole : blank}</span>
      )}
    </li>
  );
}

export function OptionCards({ game, trace, phase }: { game: string; trace: Trace; phase: Phase }): VNode {
  const t = stepText.value;
  const { count = 0n, samples = [], reached: values = [] } = trace.summary ?? {};
  const options = trace.options ?? samples;
  const everyValue = (nimberOf(samples.at(-1)?.evaluation) ?? undefined) === values.at(-1)?.[1];
  const look = `option-cards tiles ${options.length > 12 ? "many" : ""}`;
  const told = !everyValue && reached(phase, "lookup");
  return (
    <>
      {options.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and the keyboard must reach it
        <ul tabIndex={0} class={look} aria-label={t.columns.options}>
          {options.map((option, index) => (
            <Card key={index} game={game} option={option} phase={phase} />
          ))}
        </ul>
      )}
      {!trace.options && (
        <p class="muted sampled">
          {samples.length > 0 && [
            everyValue ? t.oneForEach(count) : t.oneForSmallest(count, samples.length),
            sentenceGap.value,
          ]}
          {told && t.allValues(count, joinRanges(values, "and"))}
        </p>
      )}
    </>
  );
}
