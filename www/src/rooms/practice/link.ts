// A set as the address holds it. docs/api.md lists the parameters.

import { times } from "../../components/numbers";
import type { Topic } from "../../engine/messages";
import { linkBase } from "../../state/host";
import { printAddress } from "../../state/link";
import { writeParams } from "../../state/params";
import { type Params, SCHEMAS } from "../../state/schemas";
import { TOPICS } from "../../state/topics";

export interface Plan {
  topics: Topic[];
  count: number;
  level: number;
  seed: number;
  version: number;
}

export type Mark = "right" | "missed" | "open";

/** A link that is only partly understood is refused, or it would open some other set. */
export function planOf({ topics: named = [], n: count, level, seed, v: version }: Params<"practice">): Plan | null {
  const topics = TOPICS.filter((topic) => named.includes(topic));
  const understood = topics.length > 0 && topics.length === new Set(named).size;
  return understood && count && level && version && typeof seed === "number"
    ? { topics, count, level, seed, version }
    : null;
}

export const planParams = ({ topics, count: n, level, seed, version }: Plan): Partial<Params<"practice">> => ({
  topics,
  n,
  level,
  seed,
  // The names under which sets of the first version are stored have none.
  ...(version > 1 && { v: version }),
});

export const marksOf = ({ r }: Params<"practice">, count: number): Mark[] =>
  times(count).map((place) => r[place] ?? "open");

/** The link to hand out: without the marks, the language or the projector's settings. */
export const sharedLink = (plan: Plan): string =>
  linkBase() + printAddress({ room: "practice", params: writeParams(SCHEMAS.practice, planParams(plan)) });
