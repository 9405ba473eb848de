// Scrolling through more rows or columns than a browser can lay out.

import type { RefCallback } from "preact";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Size, useSize } from "../../components/hooks";
import { times } from "../../components/numbers";

/** Browsers cap an element's size, so a longer table is squeezed onto this many pixels of scrollbar. */
const MOST_PIXELS = 4_000_000;

export interface Axis {
  /** The first item in view, with the part of it that has scrolled out as a fraction. */
  at: number;
  visible: number;
  pixels: number;
}

interface Extent {
  count: number;
  /** The size of an item, and of the heading before the first, in rem. */
  item: number;
  heading: number;
}

export interface Scroller {
  ref: RefCallback<HTMLElement>;
  size: Size;
  useAxes: (columns: Extent, rows: number) => { x: Axis; y: Axis };
  /** Scrolls as little as brings this column and row into view, or centres them after a long jump. */
  show: (column: number, row: number) => void;
}

export const ROW = { item: 2.6, heading: 1.6 };
const SCROLLS = ["scrollLeft", "scrollTop"] as const;

export function useScroller(): Scroller {
  const [measured, size] = useSize();
  const [, redraw] = useState(0);
  const element = useRef<HTMLElement | null>(null);
  const { current: tracks } = useRef(
    SCROLLS.map((key) => ({ key, at: 0, visible: 1, most: 0, perItem: 1, item: 1, set: -1 })),
  );

  const moveTo = (track: (typeof tracks)[number], at: number): void => {
    track.at = Math.max(0, Math.min(track.most, at));
    if (!element.current) return;
    element.current[track.key] = track.at * track.perItem;
    track.set = element.current[track.key];
    redraw((count) => count + 1);
  };
  const ref = useCallback((frame: HTMLElement | null) => {
    element.current = frame;
    const scrolled = (): void => {
      // The scrollbar is coarser than the place kept here, so its echo of our own move is ignored.
      for (const track of tracks)
        if (frame && frame[track.key] !== track.set)
          Object.assign(track, { at: frame[track.key] / track.perItem, set: -1 });
      redraw((count) => count + 1);
    };
    const wheeled = (event: WheelEvent): void => {
      if (event.ctrlKey || tracks.every((track) => track.perItem > 0.99 * track.item)) return;
      event.preventDefault();
      for (const [axis, track] of tracks.entries())
        moveTo(track, track.at + (axis ? event.deltaY : event.deltaX) / (event.deltaMode ? 1 : track.item));
    };
    frame?.addEventListener("scroll", scrolled);
    frame?.addEventListener("wheel", wheeled, { passive: false });
    return measured(frame);
  }, []);

  const useAxis = (index: number, extent: Extent, room: number): Axis => {
    const track = tracks[index] as (typeof tracks)[number];
    const item = extent.item * size.unit;
    const visible = Math.max(1, (room - extent.heading) / extent.item);
    const most = extent.count - visible > 0.05 ? extent.count - visible : 0;
    const [at, pixels] = [Math.min(track.at, most), Math.floor(Math.min(MOST_PIXELS, most * item))];
    useLayoutEffect(
      () => void Object.assign(track, { at, item, visible, most, perItem: pixels ? pixels / most : item }),
    );
    return { at, visible, pixels };
  };
  return {
    ref,
    size,
    useAxes: (across, count) => ({ x: useAxis(0, across, size.width), y: useAxis(1, { ...ROW, count }, size.height) }),
    show: (...place) => {
      for (const [index, track] of tracks.entries()) {
        const wanted = place[index] ?? 0;
        const nearest = Math.min(wanted, Math.max(track.at, wanted + 1 - track.visible));
        const far = Math.abs(nearest - track.at) > 2 * track.visible;
        moveTo(track, far ? wanted - Math.floor((track.visible - 1) / 2) : nearest);
      }
    },
  };
}

/** The items to fetch for an axis: those in view, rounded outwards so that most scrolls need no new ones. */
export function stretch({ at, visible }: Axis, count: number): [first: number, count: number] {
  const first = Math.max(0, Math.floor(at / 8) * 8 - 8);
  return [first, Math.max(0, Math.min(count - first, Math.ceil(visible) + 25))];
}

/** The items in view. */
export function inView({ at, visible }: Axis, count: number): number[] {
  const first = Math.floor(at);
  return times(Math.max(0, Math.min(count, Math.ceil(at + visible)) - first)).map((index) => first + index);
}

/** Shifts items of `size` rem by the part that has scrolled out. A CSS variable would restyle every cell. */
export function shift({ at }: Axis, size: number, direction: "X" | "Y"): { transform: string } {
  return { transform: `translate${direction}(${-(at % 1) * size}rem)` };
}
