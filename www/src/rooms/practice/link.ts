// A set as the address holds it. docs/api.md lists the parameters.
import type { Topic } from "../../engine/messages";
import { linkBase } from "../../state/host";
import { type Params, wholeNumber } from "../../state/link";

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

export interface Plan {
  topics: Topic[];
  count: number;
  level: number;
  seed: number;
}

export type Mark = "right" | "missed" | "open";

function within(text: string | undefined, least: number, most: number): number | null {
  const number = Number(wholeNumber(text) ?? Number.NaN);
  return number >= least && number <= most ? number : null;
}

/** A link that is only partly understood is refused, or it would open some other set. */
export function planOf(params: Params): Plan | null {
  const named = params.topics?.split(",") ?? [];
  const topics = TOPICS.filter((topic) => named.includes(topic));
  const [count, level] = [within(params.n ?? "10", 1, 50), within(params.level ?? "1", 1, 5)];
  const seed = within(params.seed, 0, 2 ** 32 - 1);
  const understood = topics.length > 0 && topics.length === new Set(named).size;
  return understood && count && level && seed !== null ? { topics, count, level, seed } : null;
}

export const paramsOf = ({ topics, count, level, seed }: Plan): Params => ({
  topics: topics.join(),
  n: `${count}`,
  level: `${level}`,
  seed: `${seed}`,
});

export const marksOf = (written: string | undefined, count: number): Mark[] =>
  Array.from({ length: count }, (_, place) => {
    const letter = written?.[place];
    return letter === "1" ? "right" : letter === "0" ? "missed" : "open";
  });

export const marksParam = (marks: Mark[]): string =>
  marks.map((mark) => ({ right: "1", missed: "0", open: "_" })[mark]).join("");

/** The link to hand out: without the marks, the language or the projector's settings. */
export const sharedLink = ({ topics, count, level, seed }: Plan): string =>
  `${linkBase()}#/practice?topics=${topics.join()}&n=${count}&level=${level}&seed=${seed}`;
