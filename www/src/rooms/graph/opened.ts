// Which position the room has open.
import { paramsOf, visit } from "../../state/routes";

export const EXAMPLE = "graph(a>b, a>c, b>d, b>e, c>e, c>f, d>g, e>g): a";
export const MOST_NODES = 300;

export const openText = (): string => paramsOf("graph").p ?? EXAMPLE;

export const open = (p: string): void => visit("graph", { p });
