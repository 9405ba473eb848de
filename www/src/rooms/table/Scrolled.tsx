import type { ComponentChildren, CSSProperties, VNode } from "preact";
import { bindKeys, type Moves } from "./keys";
import { type Axis, ROW, type Scroller } from "./useScroller";
import "./Scrolled.css";

const LINE_HEIGHTS = { "--row": `${ROW.item}rem`, "--heading": `${ROW.heading}rem` };

interface ScrolledProps {
  scroller: Scroller;
  x: Axis;
  y: Axis;
  style: CSSProperties;
  /** Moves the selection by this many columns and rows. */
  onMove: (columns: number, rows: number) => void;
  onEnter: () => void;
  /** What a screen reader hears of the selection. */
  selected: string;
  children: ComponentChildren;
}

/** A window that stays put over a large empty area, which gives it its scrollbars. */
export function Scrolled({ scroller, x, y, style, onMove, onEnter, selected, children }: ScrolledProps): VNode {
  const { width, height } = scroller.size;
  const page = Math.floor(y.visible);
  const jumps: Moves = { PageUp: [0, -page], PageDown: [0, page], Home: [0, -(2 ** 26)], End: [0, 2 ** 26] };
  return (
    <>
      <div class="scrolled" ref={scroller.ref} {...bindKeys(onMove, onEnter, jumps)}>
        <div style={{ width: `calc(100% + ${x.pixels}px)`, height: `calc(100% + ${y.pixels}px)` }}>
          <div class="window" style={{ ...LINE_HEIGHTS, ...style, width: `${width}rem`, height: `${height}rem` }}>
            {children}
          </div>
        </div>
      </div>
      <p class="unseen" aria-live="polite">
        {selected}
      </p>
    </>
  );
}
