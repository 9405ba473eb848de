// The drawing surface: turns clicks, drags and keys into edits.

import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { arrowBetween } from "../../components/graph/arrows";
import { ChartView, type Control } from "../../components/graph/ChartView";
import { type Box, nameOf } from "../../components/graph/nodes";
import type { Point } from "../../components/graph/places";
import { ARROWS } from "../../components/hooks";
import type { Scene } from "./opened";
import { addArrow, addVertex, moveVertex, removeArrow, removeVertex } from "./sketch";
import type { Editing } from "./useEditing";

export type Tool = "draw" | "move" | "erase";

interface CanvasProps {
  scene: Scene;
  editing: Editing;
  tool: Tool;
  selected: string | null;
  onSelect: (name: string | null) => void;
}

const NUDGE = 20;
/** A finger wobbles by this many pixels during a tap. */
const WOBBLE = 8;
/** A vertex stays this far from the edge, so that the view need not change to hold it. */
const INSET = 42;

function pointOf(event: MouseEvent): Point {
  const svg = (event.currentTarget as Element).closest(".chart-sheet")?.querySelector("svg");
  if (!svg) return { x: 0, y: 0 };
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  const view = svg.viewBox.baseVal;
  const inside = (at: number, from: number, size: number): number =>
    Math.max(from + INSET, Math.min(from + size - INSET, at));
  return { x: inside(x, view.x, view.width), y: inside(y, view.y, view.height) };
}

export function Canvas({ scene: { chart, places }, editing, tool, selected, onSelect }: CanvasProps): VNode {
  const { edit, laidOut, refusal } = editing;
  const cycle = typeof refusal === "object" && refusal?.cause.kind === "graphCycle" ? refusal.cause.vertices : [];
  const names = chart.nodes.map((_, node) => nameOf(chart, node));
  const press = useRef<(Point & { dragged: boolean; over: boolean }) | null>(null);
  const [drag, setDrag] = useState<{ name: string; at: Point } | null>(null);
  const moved = tool === "move" ? drag : null;
  const shownPlaces = useMemo(
    () => (moved ? new Map(laidOut.current).set(moved.name, moved.at) : places),
    [moved, places],
  );

  const pick = (name: string): void => {
    if (tool === "erase") void edit(removeVertex(name));
    else if (tool === "draw" && selected !== null) {
      if (selected !== name) void edit(addArrow(selected, name));
      onSelect(null);
    } else onSelect(name);
  };
  const drop = async (name: string, event: PointerEvent): Promise<void> => {
    const at = pointOf(event);
    const head = document.elementFromPoint(event.clientX, event.clientY)?.getAttribute("data-vertex");
    onSelect(tool === "move" ? name : null);
    if (tool === "move") await edit(moveVertex(name, () => at));
    else if (head !== name) await edit(head ? addArrow(name, head) : addVertex(at, name));
    setDrag(null);
  };
  const control = (node: number): Control => {
    const name = names[node] ?? "";
    return {
      "data-vertex": name,
      "aria-pressed": name === selected,
      onPointerDown: (event) => {
        if (event.button !== 0) return;
        press.current = { x: event.clientX, y: event.clientY, dragged: false, over: tool === "erase" };
        event.currentTarget.setPointerCapture(event.pointerId);
      },
      onPointerMove: (event) => {
        const start = press.current;
        if (!start || start.over) return;
        start.dragged ||= Math.hypot(event.clientX - start.x, event.clientY - start.y) > WOBBLE;
        if (start.dragged) setDrag({ name, at: pointOf(event) });
      },
      onPointerUp: (event) => {
        if (press.current?.dragged) void drop(name, event);
        if (press.current) press.current.over = true;
      },
      onPointerCancel: () => {
        press.current = null;
        setDrag(null);
      },
      // A drag ends in a click too. One made with a key has no `detail`.
      onClick: (event) => (event.detail && press.current?.dragged) || pick(name),
      onKeyDown: (event) => {
        const nudge = ARROWS[event.key];
        if (nudge) void edit(moveVertex(name, ({ x, y }) => ({ x: x + NUDGE * nudge[0], y: y + NUDGE * nudge[1] })));
        else if (event.key === "Delete" || event.key === "Backspace") void edit(removeVertex(name));
        else return;
        event.preventDefault();
      },
    };
  };
  const clickSheet = (event: MouseEvent): void => {
    if (!(event.target instanceof SVGElement)) return;
    const [tail, head] = event.target.dataset.arrow?.split(" ").map((node) => names[Number(node)]) ?? [];
    if (tool === "erase" && tail && head) void edit(removeArrow(tail, head));
    else if (tool === "draw" && selected === null && !cycle.length) void edit(addVertex(pointOf(event)));
    onSelect(null);
  };

  const links = cycle.map((name, index) => [name, cycle[(index + 1) % cycle.length] ?? ""]);
  const overlay = (boxes: Box[]): VNode | undefined => {
    const exists = ([tail = "", head = ""]: string[]): boolean =>
      !!chart.nodes[names.indexOf(tail)]?.options.includes(names.indexOf(head));
    const [tail, head] = (links.find((link) => !exists(link)) ?? []).map((name) => boxes[names.indexOf(name)]);
    const from = drag && tool === "draw" && boxes[names.indexOf(drag.name)];
    const arrow = from
      ? arrowBetween(from, { ...drag.at, width: 0, height: 0 }, [])
      : tail && head && arrowBetween(tail, head, boxes, cycle.length === 2);
    return (
      arrow && (
        <g class={`arrow wanted ${from ? "lit" : "cycle"}`}>
          <path d={arrow.line} />
          <path class="tip" d={arrow.tip} />
        </g>
      )
    );
  };
  return (
    <ChartView
      chart={chart}
      places={shownPlaces}
      tokens={chart.tokens}
      focus={selected === null ? null : names.indexOf(selected)}
      control={control}
      nodeClass={(node) => cycle.includes(names[node] ?? "") && "cycle"}
      arrowClass={(from, to) => links.some(([tail, head]) => tail === names[from] && head === names[to]) && "cycle"}
      overlay={overlay}
      surface={{ onClick: clickSheet }}
      onLayout={(boxes) => {
        if (!moved) laidOut.current = new Map(boxes.map(({ x, y }, node) => [names[node] ?? "", { x, y }]));
      }}
    />
  );
}
