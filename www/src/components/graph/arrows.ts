// The shape of an arrow: straight where it can be, and otherwise bowed around the nodes in its way.
import type { Box } from "./nodes";
import type { Point } from "./places";

export interface Arrow {
  line: string;
  tip: string;
  middle: Point;
  /** Points all along it. */
  course: Point[];
}

const TIP = 11;
const APART = 16;
const LOOP = 17;
const BOWS = [0, 24, 46, 68, 90, 112];
/** The points of an arrow in a crowd. */
const ROUGH = 12;

const within = (box: Box, { x, y }: Point, margin: number): boolean =>
  Math.abs(x - box.x) < box.width / 2 + margin && Math.abs(y - box.y) < box.height / 2 + margin;

const written = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** Points along a curve from one centre to the other, which strays by `bow` to one side. */
function course(from: Point, to: Point, bow: number, step: number, most = 120): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  const count = Math.min(most, Math.ceil(length / step) + 2);
  return Array.from({ length: count + 1 }, (_, index) => {
    // Closer together at the ends, where the curve turns most.
    const along = (1 - Math.cos((Math.PI * index) / count)) / 2;
    const aside = (bow * (4 * along * (1 - along)) ** 0.75) / length;
    return { x: from.x + dx * along + dy * aside, y: from.y + dy * along - dx * aside };
  });
}

/** Where the step from `inside` to `outside` leaves the box. */
function border(box: Box, inside: Point, outside: Point): Point {
  let [near, far] = [inside, outside];
  for (let round = 0; round < 6; round++) {
    const middle = { x: (near.x + far.x) / 2, y: (near.y + far.y) / 2 };
    [near, far] = within(box, middle, 1) ? [middle, far] : [near, middle];
  }
  return far;
}

/** Longer arrows bow further, so that arcs over one row of nodes nest. */
const extraBow = (from: Box, to: Box): number => Math.min(90, Math.hypot(to.x - from.x, to.y - from.y) ** 2 / 1500);

/** An arrow with another coming back always bows to its own left, so that the two lie apart. */
function clearestBow(from: Box, to: Box, others: Box[], twoWay: boolean): number {
  const [near, extra] = [others.filter((box) => box !== from && box !== to), extraBow(from, to)];
  let best = { bow: 0, hits: Number.POSITIVE_INFINITY };
  const bows = BOWS.flatMap((bow) => (twoWay ? [bow + APART] : bow ? [bow + extra, -bow - extra] : [0]));
  for (const bow of bows) {
    const points = course(from, to, bow, 14);
    const hits = near.filter((box) => points.some((point) => within(box, point, 6))).length;
    if (hits < best.hits) best = { bow, hits };
    if (hits === 0) break;
  }
  return best.bow;
}

export function arrowBetween(from: Box, to: Box, obstacles: Box[], twoWay = false): Arrow {
  const bow = clearestBow(from, to, obstacles, twoWay);
  return arrowAlong(course(from, to, bow, 9), from, to, bow !== 0);
}

/** One of a crowd, which bows only if some node lies straight in its way. */
export function roughArrow(from: Box, to: Box, boxes: Box[], twoWay = false): Arrow {
  const isBetween = (along: "x" | "y", across: "x" | "y"): boolean =>
    from[across] === to[across] &&
    boxes.some((box) => box[across] === from[across] && (box[along] - from[along]) * (box[along] - to[along]) < 0);
  const blocked = isBetween("x", "y") || isBetween("y", "x");
  const bow = (twoWay ? APART : 0) + (blocked ? from.height / 2 + APART + extraBow(from, to) : 0);
  return arrowAlong(course(from, to, bow, 9, ROUGH), from, to, bow !== 0);
}

/** An arrow from a node to itself, above it or else on its right. */
export function loopAt(box: Box, onRight: boolean): Arrow {
  const reach = (onRight ? box.width : box.height) / 2 + LOOP / 2;
  const points = Array.from({ length: 25 }, (_, index) => {
    const turn = (Math.PI * index) / 12;
    const [out, aside] = [reach - LOOP * Math.cos(turn), 0.8 * LOOP * Math.sin(turn)];
    return onRight ? { x: box.x + out, y: box.y - aside } : { x: box.x - aside, y: box.y - out };
  });
  return arrowAlong(points, box, box, true);
}

function arrowAlong(all: Point[], from: Box, to: Box, curved: boolean): Arrow {
  const first = all.findIndex((point) => !within(from, point, 1));
  const last = all.findLastIndex((point) => !within(to, point, 1));
  const start = border(from, all[first - 1] ?? from, all[first] ?? to);
  const end = border(to, all[last + 1] ?? to, all[last] ?? from);
  const between = all.slice(first, last + 1).filter(({ x, y }) => curved && Math.hypot(x - end.x, y - end.y) > TIP);
  const before = between.at(-1) ?? start;
  const angle = Math.atan2(end.y - before.y, end.x - before.x);
  const back = (turn: number, length: number): string =>
    written({ x: end.x - length * Math.cos(angle + turn), y: end.y - length * Math.sin(angle + turn) });
  return {
    line: `M${[start, ...between].map(written).join("L")}L${back(0, TIP / 2)}`,
    tip: `M${written(end)}L${back(0.42, TIP)}L${back(-0.42, TIP)}z`,
    middle: all[all.length >> 1] ?? start,
    course: all,
  };
}
