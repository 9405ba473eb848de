// One slot for each value. The options' values drop in, and the first empty slot is the mex.

import type { VNode } from "preact";
import { nimberOf } from "../engine/evaluation";
import type { TracedOption } from "../engine/messages";
import { shorten } from "../text/language";
import { mexText } from "../text/mex";
import { useSize } from "./hooks";
import { leftBy, positionLeft, Value } from "./Value";
import "./Slots.css";

type Range = [bigint, bigint];

/** In rem: a slot with room for a caption, and one with room for two digits. */
const WIDE_SLOT = 3.4;
const NARROW_SLOT = 1.9;

interface Slot {
  range: Range;
  full: boolean;
}

/** Slots from 0 on, with each run longer than `longest` folded into one. */
function slotsFor(reached: Range[], mex: bigint, longest: bigint): Slot[] {
  const slots: Slot[] = [];
  const add = (from: bigint, to: bigint, full: boolean): void => {
    if (to - from >= longest) slots.push({ range: [from, to], full });
    else for (let value = from; value <= to; value++) slots.push({ range: [value, value], full });
  };
  let next = 0n;
  for (const [from, to] of reached) {
    if (next === mex) add(next, next++, false);
    add(next, from - 1n, false);
    add(from, to, true);
    next = to + 1n;
  }
  do add(next, next++, false);
  while (slots.length < 5);
  return slots;
}

interface SlotsProps {
  reached: Range[];
  mex: bigint;
  stage: "empty" | "filled" | "gap";
  game?: string;
  options?: TracedOption[] | null;
  heaps?: boolean;
}

export function Slots({ reached, mex, stage, game, options, heaps }: SlotsProps): VNode {
  const t = mexText.value;
  const [measured, { width }] = useSize();
  const largest = reached.at(-1)?.[1] ?? 0n;
  const room = Math.max(6, Math.floor(width / (largest < 100n ? NARROW_SLOT : WIDE_SLOT)));
  const fitting = [24n, 8n, 3n].map((longest) => slotsFor(reached, mex, longest)).find((all) => all.length <= room);
  const slots = (fitting ?? slotsFor(reached, mex, 1n)).slice(0, room);
  // Seeing every value drop matters more than the captions.
  const narrow = slots.length > Math.max(6, width / WIDE_SLOT);
  return (
    <div ref={measured} class="slots-frame">
      <ol class={narrow ? "slots narrow" : "slots"} aria-label={t.slots}>
        {slots.map(({ range: [from, to], full }, index) => {
          const [option, ...others] =
            options?.filter(({ evaluation }) => nimberOf(evaluation) === from && from === to) ?? [];
          const gap = stage === "gap" && from === mex;
          return (
            <li key={from} class={gap ? "gap" : ""} style={{ "--order": index }}>
              <div class="cup">
                {gap && (narrow ? "↓" : t.firstGap)}
                {full && stage !== "empty" && (
                  <div class="dropped">
                    {option && !narrow && (
                      <small>
                        {heaps && option.parts.length === 1 ? t.heap(leftBy(option)) : shorten(leftBy(option), 24)}
                        {others.length > 0 && ", …"}
                      </small>
                    )}
                    {from === to ? <Value value={from} of={game && option && positionLeft(game, option)} /> : <b>✓</b>}
                  </div>
                )}
              </div>
              <b>{from === to ? from : `${from}–${to}`}</b>
            </li>
          );
        })}
        {!fitting && slots.length === room && <li class="beyond">…</li>}
      </ol>
    </div>
  );
}
