import type { Topic } from "../engine/messages";

/** A link's topics are put in this order before the set is drawn, so new ones go at the end. */
export const TOPICS: Topic[] = [
  "mex",
  "outcome",
  "graph",
  "table",
  "sum",
  "move",
  "moves",
  "blunder",
  "period",
  "streak",
];
