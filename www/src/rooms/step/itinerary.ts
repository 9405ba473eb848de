// The pieces that Step goes through, in order.
import type { Chart, Itinerary as Stops } from "../../engine/messages";

export interface Itinerary extends Stops {
  /** The unfolded game, where that gives the order. */
  chart?: Chart;
  /** Set where the piece has too many positions to unfold, and is stepped through alone. */
  tooLarge?: boolean;
}

export const pieceOf = (chart: Chart, node: number | undefined): string => chart.nodes[node ?? -1]?.pieces[0] ?? "";

/** Whether every move from every node is there. Vertices of a user's graph that no token reaches do not matter. */
export const isClosed = (chart: Chart): boolean => chart.nodes.every((node) => !node.more);

/** From the dead ends backwards, starting at the node `start`. */
export function followChart(chart: Chart, to: string | undefined, start?: number): Itinerary | null {
  const tooLarge = !isClosed(chart);
  const order = tooLarge ? [chart.tokens[0] ?? 0] : chart.order;
  const near = order.map((node, place) => ({ piece: pieceOf(chart, node), place: BigInt(place), pair: null }));
  const [at, last] = [near[Math.max(0, order.indexOf(start ?? -1))], near.at(-1)];
  return at && last ? { at, last, near, to: to ?? null, chart, tooLarge } : null;
}
