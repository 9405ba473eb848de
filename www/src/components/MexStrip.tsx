// A stretch of a heap game's table, with arcs from one heap to its options.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { markOf, nimberOf } from "../engine/evaluation";
import type { Cell, Evaluation, Trace } from "../engine/messages";
import { printTerm } from "../engine/notation";
import { commonText } from "../text/common";
import { mexText } from "../text/mex";
import { useSize } from "./hooks";
import { bigMax, bigMin, times } from "./numbers";
import { useRun } from "./useRun";
import { Value } from "./Value";
import "./MexStrip.css";

interface MexStripProps {
  game: string;
  trace: Trace;
  /** The largest size of a cell, in rem. */
  cell: number;
  /** Heaps from this one on have not been worked out yet. */
  blankFrom?: bigint;
  last?: bigint;
  /** Options to draw attention to, or all of them. */
  lit?: string[] | "all";
  /** Whether every value is face down. */
  covered?: boolean;
  /** Whether it makes do with little height on a narrow screen. */
  compact?: boolean;
  /** Given for a track, whose table runs the other way, by the numbers counted. */
  goal?: bigint;
  onPick: (heap: bigint) => void;
  onCells?: (cells: Cell[]) => void;
}

/** Neighbouring heaps differ only in their last digits, and a row has no room for the rest. */
const heapLabel = (heap: bigint): string => `${heap}`.replace(/^\d{3,}(?=\d{6}$)/, "…");

/** Heaps further than this beyond the strip's ends share one arc. */
const BEYOND = 3n;

/** The heaps that `trace` can move to, alone or as a part. Those far outside `first` to `last` count as one. */
function targets(trace: Trace, first: bigint, last: bigint): bigint[] {
  const [least, most] = [first - BEYOND, last + BEYOND];
  return times(Number(most - least) + 1)
    .map((offset) => least + BigInt(offset))
    .filter((heap) =>
      trace.summary?.heaps.some(([from, to]) => (from <= heap || heap === most) && (heap <= to || heap === least)),
    );
}

export function MexStrip(props: MexStripProps): VNode {
  const { game, trace, blankFrom, goal, last = goal, lit, onPick, onCells } = props;
  const counted = goal !== undefined;
  const t = mexText.value;
  const [measured, { width, unit, stacked }] = useSize();
  const small = props.compact && stacked;
  const gap = small ? 0.2 : 0.4;
  const focus = BigInt(trace.piece);
  const size = Math.min(
    props.cell,
    small ? Math.max(1.5, Math.min(2, (width + gap) / 11.02 - gap)) : Math.max(2, width / 13 - gap),
  );
  const digits = Math.max(heapLabel(focus).length, markOf(trace.evaluation).length);
  const pitch = Math.max(
    size + gap,
    Math.min((small && digits < 3 ? 0.5 * digits + 0.4 : 0.58 * digits + 0.7) + gap, width / 2),
  );
  const fitting = BigInt(Math.max(2, Math.floor((width + gap) / pitch)));
  const ahead = small ? 0n : bigMin(2n, fitting / 4n);
  const end = bigMin(bigMax(focus + ahead, fitting - 1n), last ?? focus + fitting);
  const first = bigMax(0n, end - fitting + 1n);
  const count = Number(end - first) + 1;

  const reached = props.covered ? [] : targets(trace, first, end);
  const known = useRun(width ? game : null, first, count).cells;
  const evaluationAt = (heap: bigint): Evaluation | null => {
    // A rule may move to a larger heap, whose value is then needed early.
    if (blankFrom !== undefined && heap >= blankFrom && !reached.includes(heap)) return null;
    if (props.covered) return null;
    if (heap === focus) return trace.evaluation;
    return known.find(({ place }) => place === heap)?.evaluation ?? null;
  };
  const heaps = times(count).map((offset) => first + BigInt(offset));
  useLayoutEffect(() => {
    onCells?.(heaps.map((place) => ({ piece: `${place}`, place, evaluation: evaluationAt(place) })));
  }, [known, first, count, blankFrom]);

  const row = useRef<HTMLDivElement>(null);
  const following = useRef(false);
  useLayoutEffect(() => {
    if (following.current) row.current?.querySelector<HTMLElement>(".focus")?.focus();
    following.current = false;
  }, [focus]);
  const walk = (event: KeyboardEvent): void => {
    const heap = focus + ({ ArrowLeft: -1n, ArrowRight: 1n }[event.key] ?? 0n) * (counted ? -1n : 1n);
    if (heap === focus || heap < 0n || heap > (goal ?? heap) || blankFrom !== undefined || props.covered) return;
    event.preventDefault();
    following.current = true;
    onPick(heap);
  };

  const rise = small ? 0.9 * unit : Math.min(size * 1.45, 1.2 + width / 12) * unit * (props.cell > 3 ? 1 : 0.8);
  const x = (heap: bigint): number => (Number(heap - first) + 0.5) * pitch * unit;
  const farthest = Math.max(...reached.map((heap) => Math.abs(x(heap) - x(focus))), 3 * pitch * unit);
  const isLit = (heap: bigint): boolean => reached.includes(heap) && (lit === "all" || !!lit?.includes(`${heap}`));
  return (
    <div
      class={`strip column ${counted ? "reversed" : ""}`}
      ref={measured}
      style={{ "--cell": `${size}rem`, "--gap": `${gap}rem`, "--pitch": `${pitch}rem` }}
    >
      <svg width={count * pitch * unit} height={rise} aria-hidden="true" key={focus}>
        {reached.map((heap) => {
          const [from, to, foot] = [x(focus), x(heap), rise - (small ? 0.3 : 0.5) * unit];
          const top = foot - (foot * 1.3 - 2) * Math.sqrt(Math.abs(from - to) / farthest);
          const tip = (small ? 0.2 : 0.3) * unit;
          return (
            <g key={heap} class={isLit(heap) && lit !== "all" ? "arc lit" : "arc"}>
              <path pathLength={1} d={`M${from} ${rise - 2}C${from} ${top} ${to} ${top} ${to} ${foot}`} />
              <path class="tip" d={`M${to - tip} ${foot - 1}h${2 * tip}L${to} ${rise - 1}z`} />
            </g>
          );
        })}
      </svg>
      <div class="cells" ref={row} role="toolbar" aria-label={t.table} onKeyDown={walk}>
        {heaps.map((heap) => {
          const value = nimberOf(evaluationAt(heap));
          const marks = `${heap === focus ? "focus" : ""} ${isLit(heap) ? "lit" : ""}`;
          return (
            <div key={heap} class={`cell ${heap === focus || reached.includes(heap) ? "named" : ""}`}>
              {props.covered ? (
                <button
                  type="button"
                  class="value covered"
                  tabIndex={-1}
                  aria-label={commonText.value.covered}
                  onClick={() => onPick(heap)}
                >
                  ?
                </button>
              ) : value === null ? (
                <span class={`value blank ${marks}`}>{heap === focus ? "?" : ""}</span>
              ) : (
                <Value
                  value={value}
                  of={printTerm(game, heap)}
                  class={`${marks} ${`${value}`.length > 2 ? "long" : ""}`}
                  label={t.cell(counted ? `${goal - heap}` : t.heap(`${heap}`), value)}
                  tab={heap === focus}
                  onClick={() => onPick(heap)}
                />
              )}
              <span aria-hidden="true">{heapLabel(counted ? goal - heap : heap)}</span>
            </div>
          );
        })}
      </div>
    </div>
  );
}
