// Why a node has its label, in one sentence.
import type { ComponentChildren, VNode } from "preact";
import { positionAt, shortNameOf } from "../../components/graph/nodes";
import { Value } from "../../components/Value";
import type { Chart } from "../../engine/messages";
import { covering, isCovered } from "../../state/settings";
import { graphText } from "../../text/graph";

interface ReasonProps {
  chart: Chart;
  node: number;
  misere: boolean;
  pass: "outcome" | "value";
}

const VALUES_IN_A_SENTENCE = 14;

function sentence({ chart, node, misere, pass }: ReasonProps): ComponentChildren {
  const t = graphText.value;
  const { options = [], more = false, win = null, value = null } = chart.nodes[node] ?? {};
  const name = (index: number): VNode => <code class="named">{shortNameOf(chart, index)}</code>;
  const chip = (index: number): VNode => (
    <Value key={index} value={chart.nodes[index]?.value ?? null} of={positionAt(chart, index)} />
  );
  if (pass === "value" && value !== null) {
    if (more) return t.valueBeyond(name(node), chip(node));
    if (!options.length) return t.valueAtEnd(name(node), chip(node));
    const alike = (a: number, b: number): boolean => chart.nodes[a]?.value === chart.nodes[b]?.value;
    const distinct = options.filter((option) => options.find((other) => alike(option, other)) === option);
    const listed = options.length > VALUES_IN_A_SENTENCE ? distinct : options;
    const values = listed.flatMap((option, index) => [index > 0 && " ", chip(option)]);
    return t.valueByMex(name(node), values, chip(node));
  }
  if (covering.value && isCovered(positionAt(chart, node, misere))) return t.whichOutcome(name(node));
  if (win === null) return t.unsolved(name(node));
  if (!options.length && !more) return win ? t.misereEnd(name(node)) : t.deadEnd(name(node));
  if (!win) return t.allWin(name(node));
  const lost = options.find((option) => chart.nodes[option]?.win === false);
  return lost === undefined ? t.winsBeyond(name(node)) : t.reachesLoss(name(node), name(lost));
}

export function Reason(props: ReasonProps): VNode {
  return <span>{sentence(props)}</span>;
}
