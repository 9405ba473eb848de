// One node: its name, below that its value, and on its corner its tokens.

import type { VNode } from "preact";
import { letterOf, markOf, nimberOf, outcomeOf } from "../../engine/evaluation";
import type { Node } from "../../engine/messages";
import { hasStates } from "../../engine/notation";
import { colourOf } from "../Value";
import { type Box, LETTER, stackedRows } from "./nodes";
import "./NodeShape.css";

/** The value (or P or N where there is none), only P or N, an empty place for either, or the name alone. */
type Form = "value" | "outcome" | "blank" | "name";

/** One of those, or other writing in its colour. */
export type Shown = Form | { mark: string; like: Form };

/** What is written in a node, and the class that colours it. */
export function nodeMark(node: Node, shown: Shown | "covered", focus = false): [string, string] {
  if (typeof shown === "object") return [shown.mark, nodeMark(node, shown.like)[1]];
  const { evaluation } = node;
  const [value, outcome] = [nimberOf(evaluation), outcomeOf(evaluation)];
  if (shown === "covered") return ["?", "unknown"];
  if (shown === "blank" || shown === "name") return [focus && shown === "blank" ? "?" : "", "blank"];
  if (shown === "value" && value !== null) return [`${value}`, colourOf(value)];
  return [shown === "value" ? markOf(evaluation) : letterOf(outcome), outcome === "loss" ? "v0" : "unknown"];
}

interface NodeShapeProps {
  node: Node;
  name: string;
  box: Box;
  shown: Shown | "covered";
  focus: boolean;
  tokens: number;
  class: string;
}

export function NodeShape({ node, name, box, shown, focus, tokens, ...props }: NodeShapeProps): VNode {
  const [mark, colour] = nodeMark(node, shown, focus);
  const [x, y] = [box.width / 2, box.height / 2];
  const lines = stackedRows(name) ?? [name];
  const lower = ((lines.length - 1) * LETTER) / 2;
  return (
    <g class={`node ${props.class}`} data-node={name} transform={`translate(${box.x} ${box.y})`}>
      {node.more && <path class="more" d={`M${x} ${y - 14}l15 -3M${x} ${y - 6}l15 5M${x - 4} ${y - 1}l11 11`} />}
      <rect class="frame" x={-x} y={-y} width={box.width} height={box.height} rx={12} />
      {lines.map((line, place) => (
        <text
          key={place}
          class={hasStates(name) ? "name cells" : "name"}
          y={(shown === "name" ? 6 : -10) + place * LETTER - lower}
        >
          {line.replaceAll(" ", hasStates(name) ? "\u00a0" : " ")}
        </text>
      ))}
      {shown !== "name" && (
        <g class={`mark ${colour}`}>
          <rect x={4 - x} y={lower - 3} width={box.width - 8} height={y - lower - 1} rx={8} />
          <text y={lower + 18}>{mark}</text>
        </g>
      )}
      {tokens > 0 && (
        <g class="token" transform={`translate(${-x} ${-y})`}>
          <circle r={tokens > 99 ? 16 : 12} />
          {tokens > 1 && <text y={5}>{tokens}</text>}
        </g>
      )}
    </g>
  );
}
