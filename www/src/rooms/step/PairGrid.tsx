// A window on the table of a game of pairs, with the options of one pair marked.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useLastKnown } from "../../base/stateHooks";
import { useSize } from "../../components/hooks";
import { bigMax, bigMin, times } from "../../components/numbers";
import { Value } from "../../components/Value";
import { nimberOf } from "../../engine/evaluation";
import { printPair, printTerm } from "../../engine/notation";
import { useAsk } from "../../engine/useAsk";
import { keyOf } from "../../engine/useWork";
import { mexText } from "../../text/mex";
import { stepText } from "../../text/step";
import { blankFrom, lookingUp, type PictureProps, targetsOf } from "./picture";
import "./PairGrid.css";

/** In rem: the least that a finger can hit, with the gap. */
const PITCH = 1.8;
const LARGEST_NUMBER = 10n ** 18n;

const label = (number: bigint): string => `${number}`.replace(/^\d{2,}(?=\d{2}$)/, "…");

export function PairGrid({ term, itinerary, step, onPick, onCells }: PictureProps): VNode {
  const { game } = term;
  const { trace } = step;
  const [measured, { width, height }] = useSize();
  const origin = term.layout === "positivePairs" ? 1n : 0n;
  // For a moment after a jump, the step on show is one that the itinerary has left behind.
  const focus = useLastKnown(itinerary.near.find(({ place }) => place === step.place)?.pair ?? null) ?? [
    origin,
    origin,
  ];
  const [lastA = origin, lastB = origin] = itinerary.last.pair ?? [];
  const fitting = BigInt(Math.max(5, Math.min(13, Math.floor(Math.min(width, height) / PITCH) - 1)));
  const side = bigMin(fitting, lastA + lastB - 2n * origin + 1n);
  // Options mostly lie above and to the left, so the window keeps the pair near its far corner.
  const [rows = [], columns = []] = focus.map((number) => {
    const first = bigMax(origin, bigMin(number + 1n, LARGEST_NUMBER) - side + 1n);
    return times(Number(side)).map((offset) => first + BigInt(offset));
  });
  const targets = targetsOf(trace);
  // A rule may move to a pair that comes later, whose value is then needed early.
  const rectangle = {
    corner: [rows[0] ?? origin, columns[0] ?? origin] as [bigint, bigint],
    rows: rows.length,
    columns: columns.length,
    before: step.place + 1n,
    also: [...targets],
  };
  const known = useAsk("values", { game, region: { rectangle } }).last?.answer.cells ?? [];
  const cells = known.map(({ piece, place, evaluation }) => {
    const written = place < blankFrom(step) || targets.has(piece);
    return { piece, place, evaluation: !written ? null : piece === trace.piece ? trace.evaluation : evaluation };
  });
  useLayoutEffect(() => onCells(cells.filter(({ evaluation }) => evaluation)), [keyOf(cells)]);

  const cell = (pair: bigint[]): VNode => {
    const piece = printPair(pair);
    const { place = step.place, evaluation } = cells.find((cell) => cell.piece === piece) ?? {};
    const [value, current] = [nimberOf(evaluation), piece === trace.piece];
    const marks = current ? "focus" : targets.has(piece) ? `target ${lookingUp(step) ? "lit" : ""}` : "";
    return (
      <td key={piece} data-piece={piece}>
        {evaluation ? (
          <Value
            value={evaluation}
            of={printTerm(game, piece)}
            class={`${marks} ${(value ?? 0n) > 99n ? "long" : ""}`}
            label={
              value !== null
                ? mexText.value.cell(mexText.value.piece(piece), value)
                : evaluation.kind === "outcomeOnly"
                  ? stepText.value.winOnly(piece)
                  : undefined
            }
            tab={current}
            onClick={() => onPick(piece)}
          />
        ) : (
          place <= itinerary.last.place && <span class={`value blank ${marks}`}>{current ? "?" : ""}</span>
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
