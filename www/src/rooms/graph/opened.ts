// Which position the room has open.
import type { Places } from "../../components/graph/places";
import type { Chart } from "../../engine/messages";
import { paramsOf, visit } from "../../state/routes";

export interface Scene {
  chart: Chart;
  places: Places;
  /** The position that is charted. It may have more tokens than the chart. */
  text: string;
  misere: boolean;
  /** Whether the nodes are the vertices of a graph, and not whole positions. */
  plain: boolean;
}

export const EXAMPLE = "graph(a>b, a>c, b>d, b>e, c>e, c>f, d>g, e>g): a";
export const MOST_NODES = 300;

export const openText = (): string => paramsOf("graph").p ?? EXAMPLE;

export const open = (p: string): void => visit("graph", { p });
