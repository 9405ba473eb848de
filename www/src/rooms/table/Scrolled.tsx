import type { ComponentChildren, CSSProperties, VNode } from "preact";
import { ARROWS } from "../../components/hooks";
import { tableText } from "../../text/table";
import type { Axis, Scroller } from "./useScroller";
import "./Scrolled.css";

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
  const keyed = (event: KeyboardEvent): void => {
    const page = Math.floor(y.visible);
    const moves: Record<string, [number, number]> = {
      ...ARROWS,
      PageUp: [0, -page],
      PageDown: [0, page],
      Home: [0, -(2 ** 26)],
      End: [0, 2 ** 26],
    };
    const move = moves[event.key];
    if (event.key === "Enter") onEnter();
    if (!move) return;
    event.preventDefault();
    onMove(...move);
  };
  return (
    <>
      <div
        class="scrolled"
        ref={scroller.ref}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it has its own keys, as its role says
        tabIndex={0}
        aria-label={tableText.value.values}
        onKeyDown={keyed}
      >
        <div style={{ width: `calc(100% + ${x.pixels}px)`, height: `calc(100% + ${y.pixels}px)` }}>
          <div class="window" style={{ ...style, width: `${width}rem`, height: `${height}rem` }}>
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
