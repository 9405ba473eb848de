// Where a chart's nodes go. Sizes are pixels at a scale of 1, at which a name is set in 16.

import { Graph, layout } from "@dagrejs/dagre";
import { hasValue, markOf } from "../../engine/evaluation";
import type { Chart } from "../../engine/messages";
import { hasStates, isLoopy } from "../../engine/notation";
import { type Box, LETTER, nameOf, shortNameOf, stackedRows } from "./nodes";
import type { Places } from "./places";

const NODE_HEIGHT = 58;
const MONO_WIDTH = 10;
/** Above this many nodes, dagre would stall the page for the sake of a few crossings. */
const MANY = 60;
const FEW = 16;
const GAP = 20;
const LAYER_GAP = 40;
const SWEEPS = 6;

const textWidth = (text: string): number =>
  [...text].reduce(
    (sum, letter) => sum + (letter > "\u2e7f" || /[mwMW]/.test(letter) ? LETTER : letter > "9" ? 11 : 9),
    0,
  );

function sizeOf(chart: Chart, node: number): { width: number; height: number } {
  // With cycles all boxes have room for the longest value, or a wide one would give its ∞ away.
  const marked = chart.games.some(isLoopy) ? chart.nodes : chart.nodes.slice(node, node + 1);
  const marks = marked.map(({ evaluation }) => (hasValue(evaluation) ? 1.3 * textWidth(markOf(evaluation)) : 0));
  const name = shortNameOf(chart, node);
  const lines = stackedRows(name) ?? [name];
  const widest = Math.max(...lines.map(hasStates(name) ? (line) => line.length * MONO_WIDTH : textWidth), ...marks);
  return { width: Math.max(48, widest + 16), height: NODE_HEIGHT + (lines.length - 1) * LETTER };
}

/** The arrows that no longer path implies. The others would only slow the layout down and bend it. */
function skeleton({ nodes, order }: Chart): [number, number][] {
  const below: bigint[] = nodes.map(() => 0n);
  const kept: [number, number][] = [];
  const done = new Set<number>();
  for (const node of order) {
    // An arrow that closes a cycle runs against the layers.
    const options = nodes[node]?.options.filter((option) => done.has(option)) ?? [];
    done.add(node);
    const implied = options.reduce((set, option) => set | (below[option] ?? 0n), 0n);
    below[node] = options.reduce((set, option) => set | (1n << BigInt(option)), implied);
    options.filter((option) => !((implied >> BigInt(option)) & 1n)).forEach((option) => void kept.push([node, option]));
  }
  return kept;
}

function arrangeInLayers(chart: Chart, downwards: boolean): Box[] {
  const graph = new Graph();
  graph.setGraph({
    rankdir: downwards ? "TB" : "LR",
    nodesep: 44,
    edgesep: 8,
    ranksep: downwards || chart.nodes.length > 8 ? LAYER_GAP : 64,
  });
  // Dagre writes each node's place into the box that it is given.
  const boxes = chart.nodes.map((_, node) => ({ x: 0, y: 0, ...sizeOf(chart, node) }));
  for (const [node, box] of boxes.entries()) graph.setNode(`${node}`, box);
  for (const [from, to] of skeleton(chart)) graph.setEdge(`${from}`, `${to}`, {});
  if (chart.nodes.length) layout(graph);
  if (boxes.length > FEW) pack(boxes, downwards);
  return boxes;
}

/** A node's layer is its longest way to an end. In sweep after sweep, it moves to the middle of its neighbours. */
function arrangeMany(chart: Chart, downwards: boolean): Box[] {
  const [along, across, size] = downwards ? (["y", "x", "height"] as const) : (["x", "y", "width"] as const);
  const nodes = chart.nodes.map((_, node) => ({
    box: { x: 0, y: 0, ...sizeOf(chart, node) },
    layer: 0,
    neighbours: [] as Box[],
  }));
  // The arrows from a node come after those from its options.
  for (const [from, to] of skeleton(chart)) {
    const [tail, head] = [nodes[from], nodes[to]];
    if (!tail || !head) continue;
    tail.layer = Math.max(tail.layer, head.layer + 1);
    tail.neighbours.push(head.box);
    head.neighbours.push(tail.box);
  }
  const last = Math.max(...nodes.map(({ layer }) => layer));
  const layers = Array.from({ length: last + 1 }, (_, place) => nodes.filter(({ layer }) => layer === last - place));
  let edge = 0;
  for (const layer of layers) {
    const thickness = Math.max(...layer.map(({ box }) => box[size]));
    for (const { box } of layer) box[along] = edge + thickness / 2;
    edge += thickness + LAYER_GAP;
  }
  for (let sweep = 0; sweep < SWEEPS; sweep++, layers.reverse())
    for (const layer of layers) {
      for (const { box, neighbours } of layer)
        box[across] = neighbours.reduce((sum, other) => sum + other[across], 0) / Math.max(1, neighbours.length);
      pack(
        layer.map(({ box }) => box),
        downwards,
      );
    }
  return nodes.map(({ box }) => box);
}

/** Closes the gaps in each layer. They straighten arrows, but would spread a large graph over many screens. */
function pack(boxes: Box[], downwards: boolean): void {
  const [along, across, size] = downwards ? (["y", "x", "width"] as const) : (["x", "y", "height"] as const);
  for (const level of new Set(boxes.map((box) => box[along]))) {
    const layer = boxes.filter((box) => box[along] === level).sort((a, b) => a[across] - b[across]);
    let edge = -layer.reduce((sum, box) => sum + box[size] + GAP, 0) / 2;
    for (const box of layer) {
      box[across] = edge + (box[size] + GAP) / 2;
      edge += box[size] + GAP;
    }
  }
}

/** The hand-made places if every node has one, and otherwise layers that run across or down. */
export function arrange(chart: Chart, downwards: boolean, places?: Places): Box[] {
  const placed = chart.nodes.flatMap((_, node) => {
    const place = places?.get(nameOf(chart, node));
    return place ? [{ ...place, ...sizeOf(chart, node) }] : [];
  });
  if (placed.length === chart.nodes.length) return placed;
  return (chart.nodes.length > MANY ? arrangeMany : arrangeInLayers)(chart, downwards);
}
