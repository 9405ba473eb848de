// A Nim position unfolded a level at a time, as nested sets beside its tree.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../components/controls";
import { nameOf } from "../../../components/graph/nodes";
import type { Chart } from "../../../engine/messages";
import { learnText } from "../../../text/learn";
import { type FigureProps, Frame } from "./Frame";
import { useChart } from "./graphs";
import "./Sets.css";

interface Branch {
  name: string;
  /** `null` until it is unfolded. */
  options: Branch[] | null;
}

function unfold(chart: Chart, node: number, depth: number): Branch {
  // The engine keeps one node for heaps in either order, so the name must not suggest an order.
  const name = `∗${nameOf(chart, node).split(" ").sort().join("+∗")}`;
  const options = depth ? (chart.nodes[node]?.options ?? []).map((option) => unfold(chart, option, depth - 1)) : null;
  return { name, options: options?.sort((a, b) => a.name.localeCompare(b.name)) ?? null };
}

const isWhole = ({ options }: Branch): boolean => !!options?.every(isWhole);

function Nested({ name, options }: Branch): VNode {
  if (!options) return <b>{name}</b>;
  return (
    <span class="learn-set">
      {"{"}
      {options.map((option, index) => [index > 0 && ", ", <Nested key={index} {...option} />])}
      {"}"}
    </span>
  );
}

function Tree({ name, options }: Branch): VNode {
  return (
    <li>
      <span class={options ? "" : "learn-folded"}>{name}</span>
      {!!options?.length && (
        <ul>
          {options.map((option, index) => (
            <Tree key={index} {...option} />
          ))}
        </ul>
      )}
    </li>
  );
}

export function Sets(props: FigureProps): VNode {
  const t = learnText.value;
  const { answer: chart, problem } = useChart(props.figure.args[0] ?? "");
  const [depth, setDepth] = useState(0);
  const root = chart && unfold(chart, chart.tokens[0] ?? 0, props.revealed ? Number.POSITIVE_INFINITY : depth);
  const whole = !!root && isWhole(root);
  return (
    <Frame
      of={props}
      done={whole && !props.revealed}
      problem={problem}
      says={whole ? t.onlyBraces : t.unfoldSays}
      controls={[
        <Button repeats key="fold" onClick={depth ? () => setDepth(depth - 1) : undefined}>
          {t.foldBack}
        </Button>,
        <Button repeats key="unfold" class="primary" onClick={whole ? undefined : () => setDepth(depth + 1)}>
          {t.unfold}
        </Button>,
      ]}
    >
      {root && (
        <div class="learn-centre fill">
          <p class="learn-sets" aria-live="polite">
            {root.options && `${root.name} = `}
            <Nested {...root} />
          </p>
          <ul class="learn-tree">
            <Tree {...root} />
          </ul>
        </div>
      )}
    </Frame>
  );
}
