// Values against heaps. The engine reduces any stretch of the table to one picture's worth of dots.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../components/controls";
import { useSize } from "../../components/hooks";
import { useAsk } from "../../engine/useAsk";
import { amend, paramsOf } from "../../state/routes";
import { tableText } from "../../text/table";
import { palette } from "./palette";
import { openInStep, type Sheet } from "./sheet";
import "./Plot.css";

const FEWEST_HEAPS = 16;
/** In pixels: the least room for a dot, and the room from which one can be picked out. */
const [DOT, PICKABLE] = [3, 9];

export function Plot({ sheet: { game, last, known, at } }: { sheet: Sheet }): VNode {
  const t = tableText.value;
  const [measured, size] = useSize();
  const [width, height] = [Math.floor(size.width * size.unit), Math.floor(size.height * size.unit)];
  const span = Math.min(last + 1, Math.max(FEWEST_HEAPS, paramsOf("table").zoom ?? last + 1));
  const first = Math.max(0, Math.min(last + 1 - span, at - Math.floor(span / 2)));
  const end = Math.min(known, first + span - 1);
  const view = (centre: number, span: number): void =>
    amend("table", {
      at: BigInt(Math.max(0, Math.min(last, Math.round(centre)))),
      zoom: span > last ? undefined : Math.ceil(span),
    });

  // While the table grows, the next picture is asked for only once the last has come.
  const columns = Math.min(span, Math.floor(width / DOT));
  const busyWith = useRef<number | null>(null);
  const shownEnd = Math.min(end, busyWith.current ?? end);
  const grid: [number, number] = [Math.ceil((columns * (shownEnd - first + 1)) / span), Math.floor(height / DOT)];
  const asked = useAsk(
    "plot",
    width && shownEnd >= first ? { game, first: BigInt(first), last: BigInt(shownEnd), size: grid } : null,
  );
  useLayoutEffect(() => {
    busyWith.current = !asked.answer && width > 0 && shownEnd >= first ? shownEnd : null;
  });
  const [top = 0, dots] = asked.last?.answer ?? [];

  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context || !dots) return;
    const colours = palette();
    const [ink, accent] = [colours.named("ink"), colours.named("accent")];
    context.canvas.width = width * devicePixelRatio;
    context.canvas.height = height * devicePixelRatio;
    context.scale(devicePixelRatio, devicePixelRatio);
    const [across, up] = [width / columns, height / Math.min(grid[1], top + 1)];
    const side = Math.max(2, Math.min(across * 0.8, up * 0.8, 26));
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.font = `bold ${side * 0.55}px system-ui`;
    for (let index = 0; index < dots.length; index += 3) {
      const [column = 0, row = 0, value = 0] = [dots[index], dots[index + 1], dots[index + 2]];
      const [x, y] = [(column + 0.5) * across, height - (row + 0.5) * up];
      const labelled = side >= 20 && value < 1000;
      context.fillStyle = labelled ? colours.of(value) : value === 0 ? ink : accent;
      context.fillRect(x - side / 2, y - side / 2, side, side);
      if (!labelled) continue;
      context.fillStyle = colours.named(value === 0 ? "on-v0" : "on-value");
      context.fillText(`${value}`, x, y + 1);
    }
  }, [dots, width, height]);

  const centre = first + Math.floor(span / 2);
  const clicked = (event: MouseEvent): void => {
    const heap = first + Math.floor((event.offsetX / width) * span);
    if (width / span >= PICKABLE) openInStep(game, Math.min(heap, last));
    else view(heap, span / 4);
  };
  const viewButton = (text: string, possible: boolean, centre: number, span: number, label?: string): VNode => (
    <Button repeats label={label} onClick={possible ? () => view(centre, span) : undefined}>
      {text}
    </Button>
  );
  const description = t.plotOf(first, first + span - 1, top);
  return (
    <>
      <div class="buttons">
        {viewButton("←", first > 0, centre - span / 2, span, t.panLeft)}
        {viewButton(t.zoomIn, span > FEWEST_HEAPS, centre, span / 4)}
        {viewButton(t.zoomOut, span <= last, centre, span * 4)}
        {viewButton("→", first + span <= last, centre + span / 2, span, t.panRight)}
        <span class="muted" role="status">
          {description}
        </span>
      </div>
      <div class="plot">
        <div class="axis up">
          <span>{top}</span>
          <span>0</span>
        </div>
        <div class="plot-area" ref={measured}>
          <canvas ref={canvas} role="img" aria-label={description} onClick={clicked} />
        </div>
        <div class="axis across">
          <span>{first}</span>
          <span class="help">{t.plotHelp}</span>
          <span>{first + span - 1}</span>
        </div>
      </div>
    </>
  );
}
