// The order in which a game's pieces are worked out.

import { bigMax } from "../../components/numbers";
import type { Chart, Part } from "../../engine/messages";
import { printPair } from "../../engine/notation";
import { whole } from "../../state/params";
import type { Params } from "../../state/schemas";

export interface Course {
  last: bigint;
  pieceAt: (place: bigint) => string;
  placeOf: (piece: string | undefined) => bigint;
  /** What `to` must say for the course to stay the same once `at` has moved. */
  to: string | undefined;
  /** The unfolded game, where that gives the order. */
  chart?: Chart;
  /** Set where the piece has too many positions to unfold, and is stepped through alone. */
  tooLarge?: boolean;
}

export type Pair = [bigint, bigint];

const USUAL_LAST_HEAP = 12n;
const USUAL_LAST_DIAGONAL = 7n;

/** A course that runs as far as `to`, or else the game's largest piece, and in any case reaches `at`. */
function counted(
  part: Part,
  params: Params<"step">,
  usual: bigint,
  order: Pick<Course, "pieceAt" | "placeOf">,
): Course {
  const { pieceAt, placeOf } = order;
  const planned = placeOf(params.to) || (part.pieces ?? []).map(placeOf).reduce(bigMax, usual);
  const last = bigMax(planned, placeOf(params.at));
  return { ...order, last, to: last > planned ? pieceAt(last) : params.to };
}

export function heapCourse(part: Part, params: Params<"step">): Course {
  return counted(part, params, USUAL_LAST_HEAP, { pieceAt: String, placeOf: (piece) => whole.read(piece) ?? 0n });
}

export function pairOf(piece: string | undefined): Pair | null {
  const [, a, b] = piece?.match(/^\(\s*(\d{1,19})\s*,\s*(\d{1,19})\s*\)$/) ?? [];
  return a && b ? [BigInt(a), BigInt(b)] : null;
}

/** The least number that a pair of this game can hold. */
export const originOf = (part: Part): bigint => (part.layout === "positivePairs" ? 1n : 0n);

const triangle = (side: bigint): bigint => (side * (side + 1n)) / 2n;

/** Diagonal by diagonal, and along each by the first number. */
export function pairCourse(part: Part, params: Params<"step">): Course {
  const origin = originOf(part);
  const placeOf = (piece: string | undefined): bigint => {
    const [a = 0n, b = 0n] = pairOf(piece)?.map((number) => bigMax(0n, number - origin)) ?? [];
    return triangle(a + b) + a;
  };
  const pieceAt = (place: bigint): string => {
    let diagonal = 0n;
    for (let bit = 1n << 65n; bit > 0n; bit >>= 1n) if (triangle(diagonal + bit) <= place) diagonal += bit;
    const a = place - triangle(diagonal);
    return printPair([origin + a, origin + diagonal - a]);
  };
  return counted(part, params, triangle(USUAL_LAST_DIAGONAL + 1n) - 1n, { pieceAt, placeOf });
}

export const pieceOf = (chart: Chart, node: number | undefined): string => chart.nodes[node ?? -1]?.pieces[0] ?? "";

/** Whether every move from every node is there. Parts of a user's graph that no token reaches do not matter. */
export const isClosed = (chart: Chart): boolean => chart.nodes.every((node) => !node.more);

/** From the dead ends backwards. A piece that is not in the chart stands for `otherwise`. */
export function chartCourse(chart: Chart, to: string | undefined, otherwise?: number): Course {
  const tooLarge = !isClosed(chart);
  const order = tooLarge ? [chart.tokens[0] ?? 0] : chart.order;
  const pieces = order.map((node) => pieceOf(chart, node));
  const placeOf = (piece: string | undefined): bigint => {
    const place = pieces.indexOf(piece ?? "");
    return BigInt(place >= 0 ? place : Math.max(0, order.indexOf(otherwise ?? -1)));
  };
  const pieceAt = (place: bigint): string => pieces[Number(place)] ?? "";
  return { last: BigInt(pieces.length - 1), pieceAt, placeOf, to, chart, tooLarge };
}
