// Labels the nodes one by one from the dead ends backwards: all as P or N, and then all with values.

import type { ComponentChildren, VNode } from "preact";
import { ActionBar } from "../../components/ActionBar";
import { Button } from "../../components/controls";
import type { Shown } from "../../components/graph/NodeShape";
import type { Places } from "../../components/graph/places";
import { useKeys } from "../../components/hooks";
import type { Chart } from "../../engine/messages";
import { useSteps } from "../../state/clicker";
import { amend, paramsOf } from "../../state/routes";
import { graphText } from "../../text/graph";
import { Explained } from "./Explained";
import { Reason } from "./Reason";

interface LabellingProps {
  chart: Chart;
  places: Places;
  misere: boolean;
  /** The cards at the side, which give the answer away only once the labelling is done. */
  cards: (done: boolean) => ComponentChildren;
}

export function Labelling({ chart, places, misere, cards }: LabellingProps): VNode {
  const t = graphText.value;
  const { order } = chart;
  // A pass is an opening sentence and then one step a node. One more step closes the last pass.
  const length = order.length + 1;
  const valued = chart.nodes.every((node) => node.evaluation.kind === "valued");
  const last = (valued ? 2 : 1) * length;
  const step = Math.min(last, paramsOf("graph").s ?? 0);
  const pass = valued && step >= length ? "value" : "outcome";
  const start = pass === "value" ? length : 0;
  const focus = order[step - start - 1] ?? null;
  const goTo = (to: number): (() => void) | undefined =>
    to < 0 || to > last || to === step ? undefined : () => amend("graph", { s: to || undefined });
  const [back, next] = [goTo(step - 1), goTo(step + 1)];
  useKeys({ ArrowLeft: back, ArrowRight: next, Home: goTo(0), End: goTo(last) });
  useSteps({ reveals: [], place: `${step}`, next, back });
  const shown = (node: number): Shown =>
    order.indexOf(node) < step - start ? pass : pass === "value" ? "outcome" : "blank";
  const closing = valued ? t.closing : misere ? t.closingMisere : t.closingOutcomes;
  return (
    <div class="room graph">
      <div class="stage">
        <Explained
          chart={chart}
          places={places}
          misere={misere}
          shown={shown}
          focus={focus}
          onPick={(node) => goTo(start + order.indexOf(node) + 1)?.()}
        >
          {focus !== null && <Reason chart={chart} node={focus} pass={pass} />}
          {focus === null && (step === last ? closing : t.opening[pass])}
        </Explained>
        <div class="card tools">
          <ActionBar
            next={
              <Button repeats next onClick={next}>
                {t.next}
              </Button>
            }
          >
            <Button repeats onClick={back}>
              {t.back}
            </Button>
          </ActionBar>
          <Button onClick={goTo(start + length)}>{t.finishPass}</Button>
          <input
            type="range"
            aria-label={t.step}
            max={last}
            value={step}
            onInput={(event) => goTo(event.currentTarget.valueAsNumber)?.()}
          />
          <span class="muted">{t.progress[pass](Math.min(order.length, step - start), order.length)}</span>
        </div>
      </div>
      <div class="side">
        <section class="card">
          <h2>{t.method[pass].title}</h2>
          {t.method[pass].lines.map((line) => (
            <p key={line} class="muted">
              {line}
            </p>
          ))}
          {misere && <p class="muted">{t.misereRule}</p>}
        </section>
        {cards(step === last)}
      </div>
    </div>
  );
}
