// A chart as a picture. The picture is SVG; what can be clicked is a real button laid over it.

import type { ButtonHTMLAttributes, ComponentChildren, HTMLAttributes, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { later } from "../../base/later";
import type { Chart } from "../../engine/messages";
import { covering, isCovered, reveal } from "../../state/cover";
import { graphText } from "../../text/graph";
import { Button } from "../controls";
import { useSize } from "../hooks";
import { arrowBetween, loopAt, roughArrow } from "./arrows";
import { NodeShape, nodeMark, type Shown } from "./NodeShape";
import { type Box, LETTER, nameOf, positionAt, shortNameOf } from "./nodes";
import type { Places } from "./places";
import { useView } from "./useView";
import "./ChartView.css";

const arranger = later(async () => (await import("./layout")).arrange);

export type Control = ButtonHTMLAttributes<HTMLButtonElement> & Record<`data-${string}`, unknown>;

export interface ChartViewProps {
  chart: Chart;
  misere?: boolean;
  /** What each node shows. By default, its value. */
  shown?: (node: number) => Shown;
  /** This node is ringed and kept in sight, and its arrows and options stand out. */
  focus?: number | null;
  /** A node is listed once for each token on it. */
  tokens?: number[];
  /** Makes every node a button. A covered value is uncovered instead. */
  onPick?: (node: number) => void;
  /** A node's own button, in place of the one that `onPick` makes. */
  control?: (node: number) => Control | undefined;
  nodeClass?: (node: number) => string | false;
  arrowClass?: (from: number, to: number) => string | false;
  places?: Places;
  /** Whether it would rather be small than scroll, as a board would. */
  shrinks?: boolean;
  /** Given for a drawing that is being edited: the handlers of its surface. */
  surface?: HTMLAttributes<HTMLDivElement>;
  onLayout?: (boxes: Box[]) => void;
  /** More SVG, drawn on top. */
  overlay?: (boxes: Box[]) => ComponentChildren;
}

/** With more nodes and arrows than this, arrows are faint and no longer steer around nodes. */
const CROWD = 260;
const ZOOM_STEP = 1.4;
/** Below this scale a name is hard to read, so the drawing scrolls instead. */
const READABLE = 0.72;

export function ChartView(props: ChartViewProps): VNode {
  const { chart, places, focus = null, tokens = [], onPick } = props;
  const t = graphText.value;
  const [measured, size] = useSize();
  const [zoom, setZoom] = useState<number | null>(null);
  const arrange = arranger.value;
  const ready = size.width > 0 && arrange !== null;
  const downwards = size.width < 30 && size.height > 0.7 * size.width;
  const arrowCount = chart.nodes.reduce((sum, node) => sum + node.options.length, 0);
  const crowded = chart.nodes.length + arrowCount > CROWD;
  const { boxes, arrows } = useMemo(() => {
    const boxes = ready ? arrange(chart, downwards, places) : [];
    const arrows = boxes.flatMap((tail, from) =>
      (chart.nodes[from]?.options ?? []).map((to) => {
        const head = boxes[to] ?? tail;
        const twoWay = chart.nodes[to]?.options.includes(from);
        return {
          from,
          to,
          ...(from === to ? loopAt(tail, downwards) : (crowded ? roughArrow : arrowBetween)(tail, head, boxes, twoWay)),
        };
      }),
    );
    return { boxes, arrows };
  }, [chart, ready, downwards, places, crowded]);
  useLayoutEffect(() => props.onLayout?.(boxes), [boxes]);
  // Arranging a crowd and drawing it would be one long stall, so the first drawing waits for the next frame.
  const [isDue, setDue] = useState(!crowded);
  useEffect(() => void (ready && setDue(true)), [ready]);
  const [points, steady] = [arrows.map(({ middle }) => middle), !!props.surface];
  const view = useView({
    boxes,
    points,
    size,
    least: props.shrinks ? 0.36 : READABLE,
    largest: steady ? 1.2 : 1.6,
    zoom,
    steady: steady && !!places?.size,
  });
  const pixels = (box: Box): Record<"left" | "top" | "width" | "height", number> => ({
    left: (box.x - box.width / 2 - view.left) * view.scale,
    top: (box.y - box.height / 2 - view.top) * view.scale,
    width: box.width * view.scale,
    height: box.height * view.scale,
  });

  const scroller = useRef<HTMLElement>(null);
  const followed = focus ?? tokens[0] ?? 0;
  useLayoutEffect(() => {
    const [frame, box] = [scroller.current, boxes[followed]];
    if (!frame || !box) return;
    const { left, top, width, height } = pixels(box);
    const [x, y] = [left - frame.scrollLeft, top - frame.scrollTop];
    if (x < 0 || x + width > frame.clientWidth) frame.scrollLeft = left + (width - frame.clientWidth) / 2;
    if (y < 0 || y + height > frame.clientHeight) frame.scrollTop = top + (height - frame.clientHeight) / 2;
  }, [steady ? focus : followed, view.scale, steady || boxes]);

  const shownAt = (node: number): Shown | "covered" => {
    const shown = props.shown?.(node) ?? "value";
    const known = shown !== "blank" && shown !== "name";
    return known && covering.value && isCovered(positionAt(chart, node, props.misere)) ? "covered" : shown;
  };
  const tokensOn = (node: number): number => tokens.filter((token) => token === node).length;
  const labelOf = (index: number): string => {
    const node = chart.nodes[index];
    const options = node?.options.slice(0, 12).map((option) => shortNameOf(chart, option)) ?? [];
    return t.node(nameOf(chart, index), node ? nodeMark(node, shownAt(index))[0] : "", tokensOn(index), options);
  };
  const controlOf = (node: number): Control | undefined => {
    const own = props.control?.(node);
    if (own) return own;
    if (shownAt(node) === "covered") return { onClick: () => reveal(positionAt(chart, node, props.misere)) };
    return onPick && { onClick: () => onPick(node) };
  };
  const controls = boxes.map((_, node) => controlOf(node));
  // A node's button says where its arrows lead. For a screen reader, the other nodes are listed.
  const untold = controls.flatMap((control, node) => (control && !control["aria-label"] ? [] : node));
  const options = focus === null ? [] : (chart.nodes[focus]?.options ?? []);
  const drawn = (isDue ? arrows : []).map((arrow) => ({
    ...arrow,
    look: props.arrowClass?.(arrow.from, arrow.to) || (arrow.from === focus ? "lit" : ""),
  }));
  const plain = drawn.filter(({ look }) => !look);
  // Thousands of elements would stall the page, so a crowd's plain arrows are drawn as one, unless each can be gripped.
  const whole = (part: "line" | "tip"): string => plain.map((arrow) => arrow[part]).join("");
  const under =
    crowded && isDue && !steady ? [{ from: -1, to: -1, look: "", line: whole("line"), tip: whole("tip") }] : plain;
  return (
    <div
      class={`chart ${crowded ? "crowded" : ""} ${view.scale <= view.fitting ? "fits" : ""}`}
      style={{ "--letter": `${LETTER}px` }}
      ref={measured}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard */}
      <section class="chart-scroll" ref={scroller} aria-label={t.picture} tabIndex={0}>
        <div class="chart-sheet" {...props.surface}>
          <svg
            role="img"
            aria-label={t.size(chart.nodes.length, arrowCount)}
            width={view.width * view.scale}
            height={view.height * view.scale}
            viewBox={`${view.left} ${view.top} ${view.width} ${view.height}`}
          >
            {[...under, ...drawn.filter(({ look }) => look)].map((arrow) => (
              <g key={`${arrow.from} ${arrow.to}`} class={`arrow ${arrow.look}`}>
                <path d={arrow.line} />
                <path class="tip" d={arrow.tip} />
                {steady && <path class="grip" d={arrow.line} data-arrow={`${arrow.from} ${arrow.to}`} />}
              </g>
            ))}
            {chart.nodes.map((node, index) => {
              const [box, role] = [boxes[index], index === focus ? "focus" : options.includes(index) ? "lit" : ""];
              return (
                box &&
                isDue && (
                  <NodeShape
                    key={index}
                    node={node}
                    name={shortNameOf(chart, index)}
                    box={box}
                    shown={shownAt(index)}
                    focus={index === focus}
                    tokens={tokensOn(index)}
                    class={props.nodeClass?.(index) || role}
                  />
                )
              );
            })}
            {props.overlay?.(boxes)}
          </svg>
          {boxes.map((box, node) => {
            const control = controls[node];
            return (
              control && (
                <button
                  key={nameOf(chart, node)}
                  type="button"
                  aria-label={labelOf(node)}
                  {...control}
                  class={`node-button ${control.class ?? ""}`}
                  style={Object.fromEntries(Object.entries(pixels(box)).map(([side, at]) => [side, `${at}px`]))}
                />
              )
            );
          })}
        </div>
      </section>
      {untold.length > 0 && (
        <ul class="unseen">
          {untold.map((node) => (
            <li key={node}>{labelOf(node)}</li>
          ))}
        </ul>
      )}
      {ready && (zoom !== null || view.scale > view.fitting * 1.001) && (
        <div class="chart-zoom">
          <Button
            repeats
            label={t.zoomOut}
            onClick={
              view.scale > view.fitting ? () => setZoom(Math.max(view.fitting, view.scale / ZOOM_STEP)) : undefined
            }
          >
            −
          </Button>
          <Button repeats label={t.zoomIn} onClick={view.scale < 2 ? () => setZoom(view.scale * ZOOM_STEP) : undefined}>
            +
          </Button>
        </div>
      )}
    </div>
  );
}
