// The table folded into rows, or with a width of 1, as a list.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { colourOf, OutcomeLetter } from "../../components/Value";
import { nimberOf } from "../../engine/evaluation";
import { printTerm } from "../../engine/notation";
import { useAsk } from "../../engine/useAsk";
import { isCovered, reveal, tableOf } from "../../state/cover";
import { tableText } from "../../text/table";
import { Scrolled } from "./Scrolled";
import { openInStep, type Sheet, select } from "./sheet";
import { inView, ROW, shift, stretch, useScroller } from "./useScroller";

interface FoldedProps {
  sheet: Sheet;
  width: number;
  largest: number;
  list?: boolean;
}

export function Folded({ sheet, width, largest, list }: FoldedProps): VNode {
  const t = tableText.value;
  const { game, last, known, pattern, at } = sheet;
  const scroller = useScroller();
  const rows = Math.floor(last / width) + 1;
  const margin = list ? 6.5 : 0.6 * `${last}`.length + 1;
  const narrowest = Math.max(2, 0.62 * `${largest}`.length + 0.9, 0.62 * `+${width - 1}`.length);
  const pitch = list ? 5 : Math.max(narrowest, Math.min(4.2, (scroller.size.width - margin) / width));
  const { x, y } = scroller.useAxes({ count: width, item: pitch, heading: margin }, rows);
  useLayoutEffect(() => scroller.show(at % width, Math.floor(at / width)), [at, width, scroller.size.height > 0]);

  const [[firstRow, rowCount], [firstColumn, columns]] = [stretch(y, rows), stretch(x, width)];

  const frame = { width, firstRow, rows: rowCount, firstColumn, columns };
  const { preperiod = 0, period = 0 } = pattern?.repeat ?? {};
  const repeat: [number, number, number] | null = pattern && [preperiod, period, pattern.step];
  // Values beyond the frame make no difference to it, so their arrival does not ask for it again.
  const needed = Math.min(known, Math.max((firstRow + rowCount) * width, preperiod + period));
  const region = { fold: { last: BigInt(needed), frame, repeat } };
  const fold = useAsk("values", needed >= 0 && scroller.size.width ? { game, region } : null).last?.answer;
  const evaluations = useMemo(
    () => new Map(fold?.cells.map(({ place, evaluation }) => [Number(place), evaluation])),
    [fold],
  );
  const valueAt = (heap: number): bigint | null => nimberOf(evaluations.get(heap));
  const exceptions = new Set(fold?.exceptions);

  const covered = (heap: number): boolean => isCovered(tableOf(game)) && isCovered(printTerm(game, heap));
  const choose = (heap: number): void => (covered(heap) ? reveal(printTerm(game, heap)) : openInStep(game, heap));
  const cell = (row: number, column: number): VNode | null => {
    const heap = row * width + column;
    const value = valueAt(heap);
    if (heap > last) return null;
    const look = value === null ? "blank" : covered(heap) ? "covered" : colourOf(value);
    return (
      <button
        key={column}
        type="button"
        tabIndex={-1}
        data-heap={heap}
        class={`value ${look} ${exceptions.has(heap) ? "exception" : ""} ${heap === at ? "selected" : ""}`}
        onClick={() => choose(heap)}
      >
        {covered(heap) ? "?" : (value ?? "·")}
      </button>
    );
  };
  const across = x.at % 1 ? shift(x, pitch, "X") : undefined;
  const selected = valueAt(at);
  return (
    <Scrolled
      scroller={scroller}
      x={x}
      y={y}
      style={{ "--pitch": `${pitch}rem`, "--margin": `${margin}rem` }}
      onMove={(columns, rows) => select(at + columns + rows * width, last)}
      onEnter={() => choose(at)}
      selected={selected === null || covered(at) ? "" : t.cell(at, Number(selected))}
    >
      <div class="line headings">
        <span class="margin">{list && t.listColumns[0]}</span>
        <div class="run" style={across}>
          {list
            ? t.listColumns.slice(1).map((name) => <span key={name}>{name}</span>)
            : inView(x, width).map((column) => <span key={column}>+{column}</span>)}
        </div>
      </div>
      <div class="lines" style={shift(y, ROW.item, "Y")}>
        {inView(y, rows).map((row) => {
          const listed = list && !covered(row) ? evaluations.get(row) : null;
          return (
            <div key={row} class="line">
              <span class="margin">{row * width}</span>
              <div class="run" style={across}>
                {inView(x, width).map((column) => cell(row, column))}
                {listed?.kind === "valued" && [
                  <code key="binary">{listed.value.toString(2)}</code>,
                  <span key="outcome">
                    <OutcomeLetter evaluation={listed} />
                  </span>,
                ]}
              </div>
            </div>
          );
        })}
      </div>
    </Scrolled>
  );
}
