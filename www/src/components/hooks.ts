import type { RefCallback } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { useLatest } from "../base/stateHooks";

export interface Size {
  width: number;
  height: number;
  /** Pixels in a rem. Asking for it during a render would make the browser work out styles early. */
  unit: number;
  /** Whether the window is so narrow that the styles stack the room in one column. */
  stacked: boolean;
}

function rem(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** The size of an element in rem, so that a layout made from it scales with the text. */
export function useSize(): [RefCallback<HTMLElement>, Size] {
  const [size, setSize] = useState<Size>({ width: 0, height: 0, unit: 16, stacked: false });
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element) return;
    const measure = (): void => {
      const unit = rem();
      const stacked = !!getComputedStyle(element).getPropertyValue("--stacked");
      setSize({ width: element.clientWidth / unit, height: element.clientHeight / unit, unit, stacked });
    };
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}

/** Where each arrow key points, across and down. */
export const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Handles keys pressed anywhere in the room, except where the focused control has its own use for them. */
export function useKeys(handlers: Record<string, (() => void) | undefined>): void {
  const latest = useLatest(handlers);
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
      const command = event.ctrlKey || event.metaKey;
      const name = command ? `Ctrl+${event.shiftKey ? "Shift+" : ""}${event.key.toLowerCase()}` : event.key;
      const owners =
        name === " " ? "input:not([type=range]), textarea, select, button, summary" : "input, textarea, select";
      if (event.target instanceof Element && event.target.closest(owners)) return;
      const handle = latest.current[name];
      if (!handle) return;
      event.preventDefault();
      handle();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

/** As a `ref`, gives an element the focus when it appears. */
export function focused(element: HTMLElement | null): void {
  element?.focus();
}
