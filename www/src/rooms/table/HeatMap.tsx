// A game of pairs, one square for each.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Checkbox } from "../../components/controls";
import { useSize } from "../../components/hooks";
import { Notice } from "../../components/Notice";
import { times } from "../../components/numbers";
import { printPair } from "../../engine/notation";
import { useAsk } from "../../engine/useAsk";
import { tableText } from "../../text/table";
import { bindKeys } from "./keys";
import { palette } from "./palette";
import { openPieceInStep } from "./sheet";
import "./HeatMap.css";

function rgb(hex: string): number[] {
  const digits = hex.length === 4 ? [...hex.slice(1)].map((digit) => digit + digit) : (hex.match(/\w\w/g) ?? []);
  return [...digits.map((pair) => Number.parseInt(pair, 16)), 255];
}

/** `first` and `last` are the least and the greatest number in a pair. */
export function HeatMap({ game, first, last }: { game: string; first: number; last: number }): VNode {
  const t = tableText.value;
  const [measured, size] = useSize();
  const [onlyLost, setOnlyLost] = useState(false);
  const [[a, b], point] = useState<[number, number]>([0, 0]);
  const side = last - first + 1;
  const { answer, problem } = useAsk("values", { game, region: { square: { side } } });
  const values = answer?.packed;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context || !values) return;
    const { of, named } = palette();
    const bytes = times(9).flatMap((value) => rgb(onlyLost && value ? named("nonzero") : of(value)));
    const colours = new Uint32Array(Uint8Array.from(bytes).buffer);
    const image = new ImageData(side, side);
    const pixels = new Uint32Array(image.data.buffer);
    for (let index = 0; index < values.length; index++) {
      const value = values[index] ?? 0;
      pixels[(side - 1 - (index % side)) * side + Math.floor(index / side)] =
        colours[value && ((value - 1) % 8) + 1] ?? 0;
    }
    context.putImageData(image, 0, 0);
  }, [values, onlyLost]);

  const within = (place: number): number => Math.max(0, Math.min(side - 1, Math.floor(place)));
  const pair = (a: number, b: number): string => printPair([within(a) + first, within(b) + first]);
  const pixels = Math.min(size.width, size.height) * size.unit;
  const under = (event: MouseEvent): [number, number] => [
    within((event.offsetX / pixels) * side),
    within((1 - event.offsetY / pixels) * side),
  ];
  const hovered = (event: MouseEvent): void => point(under(event));
  const clicked = (event: MouseEvent): void => openPieceInStep(game, pair(...under(event)));
  const move = (across: number, down: number): void => point([within(a + across), within(b - down)]);
  const keys = bindKeys(move, () => openPieceInStep(game, pair(a, b)));
  const value = values?.[within(a) * side + within(b)];
  const percent = (count: number): string => `${(100 * count) / side}%`;
  return (
    <>
      <header>
        <p class="muted">{t.heatOf(last)}</p>
        <Checkbox checked={onlyLost} onChange={() => setOnlyLost(!onlyLost)}>
          {t.onlyLost}
        </Checkbox>
      </header>
      <Notice problem={problem} />
      <div class="heat-frame" ref={measured}>
        <div class="heat" style={{ width: `${pixels}px`, height: `${pixels}px` }} {...keys}>
          <canvas ref={canvas} width={side} height={side} onPointerMove={hovered} onClick={clicked} />
          <i style={{ left: percent(within(a)), bottom: percent(within(b)), width: percent(1), height: percent(1) }} />
        </div>
      </div>
      <p class="readout" role="status">
        {value !== undefined && t.pair(pair(a, b), value)}
      </p>
    </>
  );
}
