// Why a node has its label, in one sentence.

import type { ComponentChildren, VNode } from "preact";
import { positionAt, shortNameOf } from "../../components/graph/nodes";
import { Value } from "../../components/Value";
import { nimberOf, outcomeOf } from "../../engine/evaluation";
import type { Chart } from "../../engine/messages";
import { graphText } from "../../text/graph";

interface ReasonProps {
  chart: Chart;
  node: number;
  pass: "outcome" | "value";
}

const VALUES_IN_A_SENTENCE = 14;

export function NodeValue({ chart, node }: { chart: Chart; node: number }): VNode | null {
  const evaluation = chart.nodes[node]?.evaluation;
  return evaluation ? <Value value={evaluation} of={positionAt(chart, node)} /> : null;
}

function sentence({ chart, node, pass }: ReasonProps): ComponentChildren {
  const t = graphText.value;
  const { options = [], more = false, evaluation } = chart.nodes[node] ?? {};
  const outcome = outcomeOf(evaluation);
  const valueAt = (index: number): bigint | null => nimberOf(chart.nodes[index]?.evaluation);
  const name = (index: number): VNode => <code class="named">{shortNameOf(chart, index)}</code>;
  const chip = (index: number): VNode => <NodeValue key={index} chart={chart} node={index} />;
  if (pass === "value" && evaluation?.kind === "valued") {
    if (more) return t.valueBeyond(name(node), chip(node));
    if (!options.length) return t.valueAtEnd(name(node), chip(node));
    const distinct = options.filter((option) => options.find((other) => valueAt(option) === valueAt(other)) === option);
    const listed = options.length > VALUES_IN_A_SENTENCE ? distinct : options;
    const values = listed.flatMap((option, index) => [index > 0 && " ", chip(option)]);
    return t.valueByMex(name(node), values, chip(node));
  }
  if (!outcome) return t.unsolved(name(node));
  if (!options.length && !more) return outcome === "win" ? t.misereEnd(name(node)) : t.deadEnd(name(node));
  if (outcome === "loss") return t.allWin(name(node));
  const lost = options.find((option) => outcomeOf(chart.nodes[option]?.evaluation) === "loss");
  return lost === undefined ? t.winsBeyond(name(node)) : t.reachesLoss(name(node), name(lost));
}

export function Reason(props: ReasonProps): VNode {
  return <span>{sentence(props)}</span>;
}
