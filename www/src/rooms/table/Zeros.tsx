// The heaps that the player to move loses, with the gaps between them.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useAsk } from "../../engine/useAsk";
import { tableText } from "../../text/table";
import { Scrolled } from "./Scrolled";
import { openInStep, type Sheet } from "./sheet";
import { inView, ROW, shift, stretch, useScroller } from "./useScroller";

export function Zeros({ sheet: { game, known } }: { sheet: Sheet }): VNode {
  const t = tableText.value;
  const scroller = useScroller();
  const [total, setTotal] = useState(0);
  const [chosen, setChosen] = useState(0);
  const { x, y } = scroller.useAxes({ count: 1, item: 1, heading: 0 }, total);
  const [skip, count] = stretch(y, total);
  const { last } = useAsk("zeros", known >= 0 ? { game, last: BigInt(known), skip, count } : null);
  useLayoutEffect(() => setTotal(last?.answer.total ?? 0), [last]);
  const heapAt = (row: number): number | undefined => last?.answer.heaps[row - last.args.skip];
  const move = (_: number, rows: number): void => {
    const row = Math.max(0, Math.min(total - 1, chosen + rows));
    setChosen(row);
    scroller.show(0, row);
  };
  const selected = heapAt(chosen);
  return (
    <>
      <p class="muted">{last ? t.zerosCount(last.answer.total) : "…"}</p>
      <Scrolled
        scroller={scroller}
        x={x}
        y={y}
        style={{ "--pitch": "6.5rem", "--margin": "6rem" }}
        onMove={move}
        onEnter={() => selected !== undefined && openInStep(game, selected)}
        selected={selected === undefined ? "" : t.cell(selected, 0)}
      >
        <div class="line headings">
          <span class="margin">{t.zeroColumns[0]}</span>
          <div class="run">
            <span>{t.zeroColumns[1]}</span>
            <span>{t.zeroColumns[2]}</span>
          </div>
        </div>
        <div class="lines" style={shift(y, ROW.item, "Y")}>
          {inView(y, total).map((row) => {
            const [heap, before] = [heapAt(row), heapAt(row - 1)];
            return (
              <div key={row} class="line">
                <span class="margin">{row + 1}</span>
                {heap !== undefined && (
                  <div class="run">
                    <button
                      type="button"
                      tabIndex={-1}
                      class={row === chosen ? "selected" : ""}
                      onClick={() => openInStep(game, heap)}
                    >
                      {heap}
                    </button>
                    <span>{before !== undefined && `+${heap - before}`}</span>
                  </div>
                )}
              </div>
            );
          })}
        </div>
      </Scrolled>
    </>
  );
}
