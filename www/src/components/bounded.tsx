// A link can name a list of any length, so no list is drawn whole: it is paged, or cut short.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { commonText } from "../text/common";
import { Button } from "./controls";

/** The most items of one list that are on the page at once. */
const MOST_DRAWN = 100;

/** The first of `items` as `draw` makes them, and then dots if there are more. */
export function firstOf<Item, Drawn>(
  items: readonly Item[],
  draw: (item: Item, index: number) => Drawn,
  most = MOST_DRAWN,
): (Drawn | "…")[] {
  const drawn = items.slice(0, most).map(draw);
  return items.length > most ? [...drawn, "…"] : drawn;
}

interface PagerProps {
  earlier: (() => void) | undefined;
  later: (() => void) | undefined;
  children?: ComponentChildren;
}

export function Pager({ earlier, later, children }: PagerProps): VNode {
  const t = commonText.value;
  return (
    <div class="pager buttons">
      <Button repeats onClick={earlier}>
        {t.earlier}
      </Button>
      {children}
      <Button repeats onClick={later}>
        {t.later}
      </Button>
    </div>
  );
}

interface Paged<Item> {
  /** The items on the page, each with its place in the whole list. */
  shown: [place: number, item: Item][];
  pager: VNode | null;
  /** Turns to the page that has this place. */
  turnTo: (place: number) => void;
}

/** One page of `items`: until it is turned, the first, or with `fromEnd` the last. */
export function usePaged<Item>(items: readonly Item[], fromEnd = false): Paged<Item> {
  const pageOf = (place: number): number => Math.max(0, Math.floor(place / MOST_DRAWN));
  const [turned, setTurned] = useState<number | null>(null);
  const last = pageOf(items.length - 1);
  const page = Math.min(last, turned ?? (fromEnd ? last : 0));
  const first = page * MOST_DRAWN;
  const shown = items.slice(first, first + MOST_DRAWN).map((item, index): [number, Item] => [first + index, item]);
  const turn = (to: number): (() => void) | undefined =>
    to < 0 || to > last ? undefined : () => setTurned(fromEnd && to === last ? null : to);
  const pager = (
    <Pager earlier={turn(page - 1)} later={turn(page + 1)}>
      <span>{commonText.value.range(first + 1, first + shown.length, items.length)}</span>
    </Pager>
  );
  return { shown, pager: last > 0 ? pager : null, turnTo: (place) => setTurned(pageOf(place)) };
}
