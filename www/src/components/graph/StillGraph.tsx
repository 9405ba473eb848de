import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Chart } from "../../engine/messages";
import { graphText } from "../../text/graph";
import { arrowBetween } from "./arrows";
import { arrange } from "./layout";
import { NodeShape } from "./NodeShape";
import { LETTER, shortNameOf } from "./nodes";
import { placesInGrid } from "./places";
import "./StillGraph.css";

const MARGIN = 8;

/** A whole graph with blank labels. Nothing in it depends on the screen, so it prints alike from any. */
export function StillGraph({ chart, grid }: { chart: Chart; grid?: string[][] }): VNode {
  const boxes = useMemo(() => arrange(chart, false, grid && placesInGrid(grid)), [chart, grid]);
  const arrows = boxes.flatMap((tail, from) =>
    (chart.nodes[from]?.options ?? []).map((to) =>
      arrowBetween(tail, boxes[to] ?? tail, boxes, chart.nodes[to]?.options.includes(from)),
    ),
  );
  const corners = boxes.flatMap(({ x, y, width, height }) =>
    [-0.5, 0.5].map((side) => ({ x: x + side * width, y: y + side * height })),
  );
  const points = [...corners, ...arrows.flatMap(({ course }) => course)];
  const span = (axis: "x" | "y"): [number, number] => {
    const all = points.map((point) => point[axis]);
    return [Math.min(...all) - MARGIN, Math.max(...all) - Math.min(...all) + 2 * MARGIN];
  };
  const [[left, width], [top, height]] = [span("x"), span("y")];
  return (
    <svg
      class="still-graph"
      role="img"
      aria-label={graphText.value.size(boxes.length, arrows.length)}
      viewBox={`${left} ${top} ${width} ${height}`}
      style={{ "--letter": `${LETTER}px`, width: `${0.8 * width}px` }}
    >
      {arrows.map(({ line, tip }) => (
        <g key={line} class="arrow">
          <path d={line} fill="none" />
          <path d={tip} />
        </g>
      ))}
      {chart.nodes.map((node, index) => {
        const [box, name] = [boxes[index], shortNameOf(chart, index)];
        return (
          box && (
            <NodeShape key={name} node={node} name={name} box={box} shown="blank" focus={false} tokens={0} class="" />
          )
        );
      })}
    </svg>
  );
}
