// A chart's nodes, and what they are called.

import type { Chart } from "../../engine/messages";
import { hasStates, printMisere, printSum, printTerm, rowsOfGrid } from "../../engine/notation";
import { shorten } from "../../text/language";
import type { Point } from "./places";

/** A node: its centre and its size. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** The size of a node's name, in the drawing's units. */
export const LETTER = 16;

/** No more than this are charted. */
export const MOST_NODES = 300;

/** A node's pieces, with a plus between the games of a sum. */
export const nameOf = (chart: Chart, node: number): string =>
  chart.nodes[node]?.pieces.map((pieces) => pieces || "∅").join(" + ") ?? "";

const TALLEST_GRID = 8;
const WIDEST_GRID = 20;

/** The rows of a node that is one grid, if they are few enough to write under one another. */
export function stackedRows(name: string): string[] | undefined {
  const rows = rowsOfGrid(name);
  return rows && rows.length <= TALLEST_GRID && rows.every((row) => row.length <= WIDEST_GRID) ? rows : undefined;
}

/** Rows and lists get more room, since two of them may differ only at the end. */
export function shortNameOf(chart: Chart, node: number): string {
  const name = nameOf(chart, node);
  return stackedRows(name) ? name : shorten(name, hasStates(name) ? 48 : 22);
}

/** A node in the notation, which is how its value is asked about and uncovered. */
export function positionAt(chart: Chart, node: number, misere = false): string {
  const terms = chart.games.map((game, term) => printTerm(game, chart.nodes[node]?.pieces[term] ?? ""));
  return printMisere(printSum(...terms), misere);
}
