// Walking among a board's controls with the arrow keys.
import { ARROWS } from "../hooks";

/** Moves the focus to the nearest choice in the arrow's direction, or failing that the next in order. */
export function walkChoices(event: KeyboardEvent): void {
  const [from, direction] = [event.target, ARROWS[event.key]];
  if (!direction || !(from instanceof HTMLElement) || !from.matches("[data-choice]")) return;
  event.preventDefault();
  const all = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>("[data-choice]")];
  const centre = (element: Element): [number, number] => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [[dx, dy], [x0, y0]] = [direction, centre(from)];
  const distance = (element: Element): number => {
    const [x, y] = centre(element);
    const [along, across] = [(x - x0) * dx + (y - y0) * dy, Math.abs((x - x0) * dy + (y - y0) * dx)];
    // Sideways, only the same line counts, so that a wrapped heap is walked in order.
    return along < 4 || (dx !== 0 && across > 8) ? Number.POSITIVE_INFINITY : 3 * along + across;
  };
  const [nearest] = all
    .filter((element) => Number.isFinite(distance(element)))
    .sort((a, b) => distance(a) - distance(b));
  (nearest ?? all[all.indexOf(from) + dx])?.focus();
}
