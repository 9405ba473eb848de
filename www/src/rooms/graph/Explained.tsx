import type { ComponentChildren, VNode } from "preact";
import { Covered } from "../../components/Covered";
import { ChartView, type ChartViewProps } from "../../components/graph/ChartView";
import { commonText } from "../../text/common";
import "./Explained.css";

/** The graph with its tokens, over one sentence about it. */
export function Explained({ children, ...view }: ChartViewProps & { children: ComponentChildren }): VNode {
  return (
    <section class="card fill drawing">
      <ChartView tokens={view.chart.tokens} {...view} />
      <div class="narration" aria-live="polite">
        <Covered asks={commonText.value.asks.working}>
          <h1>{children}</h1>
        </Covered>
      </div>
    </section>
  );
}
