// Which part of the plane a drawing shows, and how large.
import { useCarried } from "../../base/stateHooks";
import type { Size } from "../hooks";
import type { Box } from "./nodes";
import type { Point } from "./places";

export interface View {
  left: number;
  top: number;
  width: number;
  height: number;
  /** Pixels on the screen for one of the layout. */
  scale: number;
  /** The scale at which everything would fit. */
  fitting: number;
}

const MARGIN = 22;

interface Wanted {
  boxes: Box[];
  /** Further points that must be in view. */
  points: Point[];
  size: Size;
  least: number;
  largest: number;
  /** A scale that the user chose. */
  zoom: number | null;
  /** Keeps the view for as long as everything is inside it, so that nothing shifts while one draws. */
  steady: boolean;
}

export function useView({ boxes, points, size, least, largest, zoom, steady }: Wanted): View {
  const xs = [...boxes.flatMap(({ x, width }) => [x - width / 2, x + width / 2]), ...points.map(({ x }) => x)];
  const ys = [...boxes.flatMap(({ y, height }) => [y - height / 2, y + height / 2]), ...points.map(({ y }) => y)];
  const ends = (all: number[]): [number, number] => (all.length ? [Math.min(...all), Math.max(...all)] : [0, 0]);
  const [[left, right], [top, bottom]] = [ends(xs), ends(ys)];
  const [across, down] = [right - left + 2 * MARGIN, bottom - top + 2 * MARGIN];
  const [roomAcross, roomDown] = [size.width * size.unit - 2, size.height * size.unit - 2];
  const fitting = Math.max(0.01, Math.min(roomAcross / across, roomDown / down));
  const text = size.unit / 16;
  const scale = zoom ?? Math.min(largest * text, Math.max(least * text, fitting));
  // A drawing that scrolls one way leaves room for the scroll bar, lest it scroll both ways.
  const bar = scale > fitting ? 16 : 0;
  const [width, height] = [Math.max(across, (roomAcross - bar) / scale), Math.max(down, (roomDown - bar) / scale)];
  const fresh = { left: (left + right - width) / 2, top: (top + bottom - height) / 2, width, height, scale, fitting };

  const scope = `${size.width} ${size.height} ${zoom}`;
  const holds = (old: View): boolean =>
    left >= old.left && top >= old.top && right <= old.left + old.width && bottom <= old.top + old.height;
  return useCarried<{ scope: string; view: View }>((last) =>
    steady && last?.scope === scope && holds(last.view) ? last : { scope, view: fresh },
  ).view;
}
