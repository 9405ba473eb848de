// The table of a game of heaps, with what can be concluded from it.

import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useCarried } from "../../base/stateHooks";
import { Covered } from "../../components/Covered";
import { Button, Counter, Segmented } from "../../components/controls";
import { Notice } from "../../components/Notice";
import { NumberField } from "../../components/NumberField";
import { bigMax, bigMin } from "../../components/numbers";
import type { Term } from "../../engine/messages";
import { useAsk } from "../../engine/useAsk";
import { covering, tableOf } from "../../state/cover";
import { amend, paramsOf } from "../../state/routes";
import { commonText } from "../../text/common";
import { tableText } from "../../text/table";
import { Caption } from "./Caption";
import { Conclusion } from "./Conclusion";
import { Folded } from "./Folded";
import { Plot } from "./Plot";
import { AnyHeap, FormulaTest } from "./questions";
import { type Sheet, select } from "./sheet";
import { Tools } from "./tools/Tools";
import { type Tabulation, useTabulation } from "./useTabulation";
import { Zeros } from "./Zeros";
import "./HeapTable.css";

const LONGEST = 2n ** 25n;
const USUAL_WIDTH = 10;
const REDRAW_MS = 500;

/** `value`, but changing at most once in `ms` milliseconds. It catches up on a later render. */
function useEvery(value: number, ms: number): number {
  const now = performance.now();
  return useCarried<{ value: number; at: number }>((last = { value, at: Number.NEGATIVE_INFINITY }) =>
    value !== last.value && now - last.at >= ms ? { value, at: now } : last,
  ).value;
}

function Progress({ tabulation, last }: { tabulation: Tabulation; last: bigint }): VNode | null {
  const t = tableText.value;
  const { status, count, rate, problem } = tabulation;
  if (problem) return <Notice problem={problem} />;
  if (status === "done" || (status === "running" && count === 0n)) return null;
  const running = status === "running";
  const speed = rate > 0 ? `${t.rate(Number(rate.toPrecision(2)))} · ${t.timeLeft(Number(last - count) / rate)}` : "…";
  return (
    <div class="table-progress buttons">
      <progress aria-label={commonText.value.working} value={Number(count)} max={Number(last) + 1} />
      <span role={running ? undefined : "status"}>
        {running ? t.progress(count, last + 1n) : t.stopped(count)}
        {running && <small>{speed}</small>}
      </span>
      <Button class={running ? "" : "primary"} onClick={running ? tabulation.stop : tabulation.resume}>
        {running ? commonText.value.cancel : t.continue}
      </Button>
    </div>
  );
}

interface HeapTableProps {
  term: Term;
  last: bigint;
  askedByUser: boolean;
  onLast: (last: bigint) => void;
  /** Shown at the foot of the side. */
  children: ComponentChildren;
}

export function HeapTable({ term, last, askedByUser, onLast, children }: HeapTableProps): VNode {
  const t = tableText.value;
  const { view, ...params } = paramsOf("table");
  const [{ game }, { asks }] = [term, commonText.value];
  const tabulation = useTabulation(game, last, askedByUser);
  const checked = tabulation.status !== "running" && tabulation.count > 0n ? tabulation.count - 1n : null;
  const { answer: findings, problem } = useAsk("findings", checked === null ? null : { game, last: checked });

  const shown = bigMin(last, LONGEST);
  // Folding at the period, or outlining its exceptions, would give it away.
  const pattern = (!covering.value && findings?.pattern) || null;
  const period = pattern && pattern.repeat.period > 1 ? pattern.repeat.period : USUAL_WIDTH;
  const width = bigMax(1n, bigMin(params.w ?? BigInt(period), shown + 1n));
  const at = bigMin(params.at ?? 0n, shown);
  const sheet: Sheet = { game, last: Number(shown), known: Number(tabulation.count) - 1, pattern, at: Number(at) };
  // Progress is reported many times a second, and most reports change nothing in view.
  const [list, largest] = [view === "list", findings?.largest ?? 99];
  const restedKnown = useEvery(sheet.known, tabulation.status === "running" ? REDRAW_MS : 0);
  const folded = useMemo(
    () => (
      <Folded
        key={view}
        sheet={{ ...sheet, known: Math.min(restedKnown, sheet.known) }}
        list={list}
        width={list ? 1 : Number(width)}
        largest={largest}
      />
    ),
    [view, width, largest, pattern, at, shown, restedKnown, sheet.known < restedKnown],
  );
  const longer = bigMin(LONGEST, 10n * bigMax(last, 1n));
  const further = tabulation.status === "done" && last < LONGEST ? () => onLast(longer) : undefined;
  const setWidth = (w: bigint): void => amend("table", { w });
  const columns = <NumberField label={t.columns} value={width} onChange={setWidth} />;
  return (
    <div class="room table">
      <section class="card table-card">
        <Caption term={term} />
        <header>
          <Segmented label={t.view} choices={t.views} chosen={view} onChoose={(view) => amend("table", { view })} />
          {view !== "zeros" && (
            <div class="buttons">
              <span class="muted">{t.goTo}</span>
              <NumberField label={t.goToHeap} value={at} onChange={(heap) => select(Number(heap), sheet.last)} />
            </div>
          )}
          {view === "folded" && (
            <Counter label={t.columns} value={width} least={1n} onChange={setWidth} field={columns} />
          )}
        </header>
        <Progress tabulation={tabulation} last={last} />
        {view === "plot" || view === "zeros" ? (
          <Covered name={tableOf(game)} asks={asks[view === "plot" ? "values" : "lost"]}>
            {view === "plot" ? <Plot sheet={sheet} /> : <Zeros sheet={sheet} />}
          </Covered>
        ) : (
          folded
        )}
      </section>
      <div class="side">
        <Covered asks={asks.pattern}>
          <section class="card conclusion" aria-live="polite">
            {findings && checked !== null ? (
              <Conclusion term={term} findings={findings} checked={checked} onFurther={further} />
            ) : problem ? (
              <Notice problem={problem} />
            ) : (
              <h1 class="muted">{tabulation.status !== "running" && checked === null ? t.noValues : t.working}</h1>
            )}
          </section>
          {(pattern?.proof || findings?.known) && term.layout === "heaps" && <AnyHeap game={game} />}
          <FormulaTest game={game} last={checked} pairs={false} />
          <section class="card rest unprojected">
            <h2>{t.tools}</h2>
            <Tools term={term} last={checked ?? shown} misere={false} />
            {children}
          </section>
        </Covered>
      </div>
    </div>
  );
}
