// Every board is measured in stones. This finds the largest stone with which a drawing fits its frame.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSize } from "../hooks";
import { walkChoices } from "./arrowKeys";
import "./Fitted.css";

/** The stone's size in rem, and whether rows may go on in further lines. */
type Scale = [stone: number, wrap: boolean];

const STONES = [
  4.6, 4, 3.6, 3.2, 2.9, 2.7, 2.5, 2.3, 2.1, 2, 1.85, 1.7, 1.6, 1.5, 1.35, 1.2, 1.1, 1, 0.85, 0.7, 0.6, 0.5,
];
const scales = (wrap: boolean, most: number, least: number): Scale[] =>
  STONES.filter((stone) => least <= stone && stone <= most).map((stone) => [stone, wrap]);

/** In rem: the 24 px that a finger needs. */
const TOUCHABLE = 1.5;

/**
 * Runs of ever smaller scales. The first run in which one fits is used.
 * Unbroken rows are easier to compare, but being able to touch them comes first.
 */
const RUNS = {
  rows: [
    scales(false, 4.6, TOUCHABLE),
    scales(true, 2.5, TOUCHABLE),
    scales(false, 1.35, 1.2),
    scales(true, 1.35, 1),
    scales(false, 1.1, 1),
  ],
  picture: [scales(false, 1.7, 0.5)],
};
/** A drawing that must scroll anyway may as well be easy to touch. */
const SCROLLING: Scale = [TOUCHABLE, true];
/** In rem. A frame that grows by less keeps its scale, so that a sentence's extra line shifts nothing. */
const ROOM_TO_GROW = 3;

function fitsAt(frame: HTMLElement, [stone, wrap]: Scale): boolean {
  frame.style.setProperty("--stone", `${stone}rem`);
  frame.style.setProperty("--wrap", wrap ? "wrap" : "nowrap");
  frame.style.setProperty("--apart", wrap ? "0.4" : "0.14");
  return frame.scrollWidth <= frame.clientWidth && frame.scrollHeight <= frame.clientHeight;
}

function findScale(frame: HTMLElement, picture: boolean): Scale {
  const runs = RUNS[picture ? "picture" : "rows"];
  const run = runs.find((run) => fitsAt(frame, run.at(-1) ?? SCROLLING)) ?? (picture ? runs.flat() : [SCROLLING]);
  let [low, high] = [0, run.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (fitsAt(frame, run[middle] ?? SCROLLING)) high = middle;
    else low = middle + 1;
  }
  return run[low] ?? SCROLLING;
}

function bringIntoView(frame: HTMLElement, selector: string): void {
  const [box, view] = [frame.querySelector(selector)?.getBoundingClientRect(), frame.getBoundingClientRect()];
  const beyond = (over: number, under: number): number => (under < 0 ? under : Math.max(0, over));
  if (box)
    frame.scrollBy(
      beyond(box.right - view.right, box.left - view.left),
      beyond(box.bottom - view.bottom, box.top - view.top),
    );
}

interface FittedProps {
  /** While this stays, the drawing never grows or shifts, so that nothing moves under the pointer. */
  scope: string;
  /** Changes whenever the drawing may have changed its size. */
  moment: unknown;
  /** What a drawing that has to scroll keeps in view. */
  inView?: string | false;
  picture?: boolean;
  class: string;
  children: ComponentChildren;
}

export function Fitted({ scope, moment, inView, picture, children, class: look }: FittedProps): VNode {
  const [measured, { width, height }] = useSize();
  // The drawing can also grow by itself, as when a typed move is refused.
  const [observed, drawn] = useSize();
  const frame = useRef<HTMLDivElement>(null);
  const last = useRef<{ scope: string; height: number; scale: Scale } | null>(null);
  useLayoutEffect(() => {
    const [view, drawing] = [frame.current, frame.current?.firstElementChild];
    if (!view || !(drawing instanceof HTMLElement) || !width) return;
    const { scrollLeft, scrollTop } = view;
    // A scroll bar would take room while sizes are tried, and flash while a new one is waited for.
    view.classList.remove("scrolls");
    const [old, key] = [last.current, `${scope} ${width}`];
    if (old?.scope !== key || height > old.height + ROOM_TO_GROW || !fitsAt(view, old.scale)) {
      drawing.style.minWidth = drawing.style.minHeight = "";
      last.current = { scope: key, height, scale: findScale(view, !!picture) };
    }
    if (last.current && fitsAt(view, last.current.scale)) {
      const box = drawing.getBoundingClientRect();
      Object.assign(drawing.style, { minWidth: `${box.width}px`, minHeight: `${box.height}px` });
    } else if (!picture) {
      view.classList.add("scrolls");
      view.scrollTo(scrollLeft, scrollTop);
    }
  }, [scope, moment, width, height, drawn.height]);
  useLayoutEffect(() => {
    if (frame.current && inView) bringIntoView(frame.current, inView);
  }, [moment, inView, width, height]);
  return (
    <div class="fitted" ref={measured}>
      <div ref={frame}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it only routes arrow keys among the buttons inside */}
        <div class={look} ref={observed} onKeyDown={walkChoices}>
          {children}
        </div>
      </div>
    </div>
  );
}
