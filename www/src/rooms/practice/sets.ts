// The sets that a student has opened: their marks, and what was entered. They outlast a reload and a restart.

import type { Draft } from "../../components/questions/draft";
import { isRecord, parseWithBigints, printWithBigints } from "../../state/json";
import type { RawParams } from "../../state/link";
import { paramsOf } from "../../state/routes";
import type { Params } from "../../state/schemas";
import { makeCollection } from "../../state/store";
import { marksOf, type Plan, planOf, planParams } from "./link";
import { upgradeDrafts } from "./oldDrafts";

const MOST_KEPT = 10;

export interface KeptSet {
  /** When it last changed. */
  at: number;
  params: RawParams;
  /** By the question's place, and then by name. */
  drafts: Record<number, Record<string, unknown> | undefined>;
}

export const setName = (plan: Plan): string => Object.values(planParams(plan)).join(".");

const isKept = (data: unknown): data is KeptSet =>
  isRecord(data) &&
  typeof data.at === "number" &&
  isRecord(data.drafts) &&
  isRecord(data.params) &&
  Object.values(data.params).every((value) => typeof value === "string");

export const sets = makeCollection<KeptSet>("set.", {
  parse: (text) => {
    const data = parseWithBigints(text);
    return isKept(data) ? { ...data, drafts: upgradeDrafts(data.drafts) } : undefined;
  },
  print: printWithBigints,
});

const listLatestFirst = (): [string, KeptSet][] =>
  [...sets.items.value].sort(([, one], [, other]) => other.at - one.at);

export function changeSet(name: string, change: (set: KeptSet) => Partial<KeptSet>): void {
  const old = sets.items.peek().get(name) ?? { at: 0, params: {}, drafts: {} };
  const others = listLatestFirst().filter(([other]) => other !== name);
  for (const [dropped] of others.slice(MOST_KEPT - 1)) sets.set(dropped, undefined);
  sets.set(name, { ...old, ...change(old), at: Math.max(Date.now(), old.at + 1) });
}

const changeDraft = (set: string, place: number, change: (old: Draft["entered"]) => Draft["entered"]): void =>
  changeSet(set, ({ drafts }) => ({ drafts: { ...drafts, [place]: change(drafts[place]) } }));

export const forget = (set: string, place: number): void => changeDraft(set, place, () => undefined);

export const draftOf = (set: string, place: number): Draft => ({
  entered: sets.items.value.get(set)?.drafts[place],
  enter: (name, value) => changeDraft(set, place, (old) => ({ ...old, [name]: value })),
});

export interface Unfinished {
  name: string;
  params: Params<"practice">;
  answered: number;
  count: number;
}

export const unfinishedSets = (): Unfinished[] =>
  listLatestFirst().flatMap(([name, set]) => {
    const params = paramsOf("practice", set.params);
    const marks = marksOf(params, planOf(params)?.count ?? 0);
    const answered = marks.filter((mark) => mark !== "open").length;
    return answered < marks.length ? [{ name, params, answered, count: marks.length }] : [];
  });
