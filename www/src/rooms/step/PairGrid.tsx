// A window on the table of a game of pairs, with the options of one pair marked.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useSize } from "../../components/hooks";
import { bigMax, bigMin, times } from "../../components/numbers";
import { Value } from "../../components/Value";
import { printPair, printTerm } from "../../engine/notation";
import { useAsk } from "../../engine/useAsk";
import { mexText } from "../../text/mex";
import { stepText } from "../../text/step";
import { originOf, type Pair, pairOf } from "./course";
import { blankFrom, lookingUp, type PictureProps, targetsOf } from "./picture";

/** In rem: the least that a finger can hit, with the gap. */
const PITCH = 1.8;
const LARGEST_NUMBER = 10n ** 18n;
/** Up to here, the whole square from the corner costs less than the window's pairs one by one. */
const NEAR = 64n;

const label = (number: bigint): string => `${number}`.replace(/^\d{2,}(?=\d{2}$)/, "…");

function useValues(game: string, origin: bigint, pairs: Pair[]): (pair: Pair) => bigint | null | undefined {
  const reach = pairs.flat().reduce(bigMax, origin) - origin + 1n;
  const square = useAsk("grid", reach <= NEAR ? { game, side: Math.ceil(Number(reach) / 8) * 8 } : null);
  // A rule may fail on a pair of the square that is not on show.
  const oneByOne = reach > NEAR || !!square.problem;
  const [near, far] = [square.last, useAsk("traces", oneByOne ? { game, pieces: pairs.map(printPair) } : null).last];
  return (pair) => {
    const [a, b, side] = [pair[0] - origin, pair[1] - origin, BigInt(near?.args.side ?? 0)];
    if (a < side && b < side) return near?.answer[Number(a * side + b)];
    return far?.answer[far.args.pieces.indexOf(printPair(pair))]?.value;
  };
}

export function PairGrid({ part, course, step, onPick, onCells }: PictureProps): VNode {
  const { game } = part;
  const { trace } = step;
  const [measured, { width, height }] = useSize();
  const origin = originOf(part);
  const focus = pairOf(trace.piece) ?? [origin, origin];
  const [lastA, lastB] = pairOf(course.pieceAt(course.last)) ?? focus;
  const fitting = BigInt(Math.max(5, Math.min(13, Math.floor(Math.min(width, height) / PITCH) - 1)));
  const side = bigMin(fitting, lastA + lastB - 2n * origin + 1n);
  // Options mostly lie above and to the left, so the window keeps the pair near its far corner.
  const [rows = [], columns = []] = focus.map((number) => {
    const first = bigMax(origin, bigMin(number + 1n, LARGEST_NUMBER) - side + 1n);
    return times(Number(side)).map((offset) => first + BigInt(offset));
  });
  const targets = targetsOf(trace);
  const pairs = rows.flatMap((a) => columns.map((b): Pair => [a, b]));
  const isWritten = (pair: Pair): boolean => course.placeOf(printPair(pair)) < blankFrom(step);
  // A rule may move to a pair that comes later, whose value is then needed early.
  const shown = pairs.filter((pair) => isWritten(pair) || targets.has(printPair(pair)));
  const lookUp = useValues(game, origin, shown);
  const cells = shown.flatMap((pair) => {
    const piece = printPair(pair);
    const value = piece === trace.piece ? trace.value : lookUp(pair);
    return value === undefined ? [] : [{ piece, value }];
  });
  const values = new Map(cells.map(({ piece, value }) => [piece, value]));
  useLayoutEffect(() => onCells(cells), [cells.map(({ piece, value }) => `${piece}${value}`).join()]);

  const cell = (pair: Pair): VNode => {
    const piece = printPair(pair);
    const [value, place, current] = [values.get(piece), course.placeOf(piece), piece === trace.piece];
    const marks = current ? "focus" : targets.has(piece) ? `target ${lookingUp(step) ? "lit" : ""}` : "";
    return (
      <td key={piece} data-piece={piece}>
        {value === undefined ? (
          place <= course.last && <span class={`value blank ${marks}`}>{current ? "?" : ""}</span>
        ) : (
          <Value
            value={value}
            of={printTerm(game, piece)}
            class={`${marks} ${(value ?? 0n) > 99n ? "long" : ""}`}
            label={
              value === null ? stepText.value.winOnly(piece) : mexText.value.cell(mexText.value.piece(piece), value)
            }
            tab={current}
            onClick={() => onPick(place)}
          />
        )}
      </td>
    );
  };
  const pitch = Math.min(width, height) / (Number(side) + 1);
  return (
    <div class="pair-grid" ref={measured} style={{ "--pitch": `${Math.min(3.2, pitch)}rem` }}>
      <table aria-label={stepText.value.picture} class={trace.options && step.phase !== "write" ? "marking" : ""}>
        <tbody>
          <tr>
            <td class="axes">a\b</td>
            {columns.map((b) => (
              <th key={b} scope="col" aria-current={b === focus[1]}>
                {label(b)}
              </th>
            ))}
          </tr>
          {rows.map((a) => (
            <tr key={a}>
              <th scope="row" aria-current={a === focus[0]}>
                {label(a)}
              </th>
              {columns.map((b) => cell([a, b]))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
