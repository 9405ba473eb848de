// The sets that a student has opened: their marks, and what was entered. They outlast a reload and a restart.

import { signal } from "@preact/signals";
import { fromNotes, isRecord, toNotes } from "../../state/json";
import type { RawParams } from "../../state/link";
import { paramsOf } from "../../state/routes";
import type { Params } from "../../state/schemas";
import { followOtherTabs, forget, store, stored, storedKeys } from "../../state/storage";
import { marksOf, type Plan, planOf, planParams } from "./link";

const PREFIX = "set.";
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
  isRecord(data.drafts) &&
  isRecord(data.params) &&
  Object.values(data.params).every((value) => typeof value === "string");

/** A set that the browser would not store stays as it is in `known`. */
function read(known: ReadonlyMap<string, KeptSet>): ReadonlyMap<string, KeptSet> {
  const all = new Map(known);
  for (const key of storedKeys(PREFIX)) {
    const [name, data] = [key.slice(PREFIX.length), fromNotes(stored(key))];
    if (isKept(data) && data.at > (all.get(name)?.at ?? 0)) all.set(name, data);
  }
  return all;
}

export const sets = signal(read(new Map()));

followOtherTabs(() => {
  sets.value = read(sets.value);
});

const latestFirst = (all: ReadonlyMap<string, KeptSet>): [string, KeptSet][] =>
  [...all].sort(([, one], [, other]) => other.at - one.at);

export function changeSet(name: string, change: (set: KeptSet) => Partial<KeptSet>): void {
  const old = sets.peek().get(name) ?? { at: 0, params: {}, drafts: {} };
  const set = { ...old, ...change(old), at: Math.max(Date.now(), old.at + 1) };
  const all = latestFirst(new Map(sets.peek()).set(name, set));
  for (const [dropped] of all.slice(MOST_KEPT)) forget(PREFIX + dropped);
  store(PREFIX + name, toNotes(set));
  sets.value = new Map(all.slice(0, MOST_KEPT));
}

export interface Unfinished {
  name: string;
  params: Params<"practice">;
  answered: number;
  count: number;
}

export const unfinishedSets = (): Unfinished[] =>
  latestFirst(sets.value).flatMap(([name, set]) => {
    const params = paramsOf("practice", set.params);
    const marks = marksOf(params, planOf(params)?.count ?? 0);
    const answered = marks.filter((mark) => mark !== "open").length;
    return answered < marks.length ? [{ name, params, answered, count: marks.length }] : [];
  });
