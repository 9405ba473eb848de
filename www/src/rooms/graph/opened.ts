// Which position the room has open.
import { address, visit } from "../../state/address";
import type { Params } from "../../state/link";

export const EXAMPLE = "graph(a>b, a>c, b>d, b>e, c>e, c>f, d>g, e>g): a";
export const MOST_NODES = 300;

export const openText = (): string => address.value.params.p || EXAMPLE;

export const open = (text: string, params: Params = {}): void => visit("graph", { p: text, ...params });
