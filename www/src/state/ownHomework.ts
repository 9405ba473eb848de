// The teacher's own sets of homework, each under its own key.
import { computed } from "@preact/signals";
import { decodeSet, encodeSet, type OwnSet } from "./homework";
import { makeId } from "./storage";
import { makeCollection } from "./store";

export const ownHomework = makeCollection<OwnSet>("homework.", {
  parse: (text) => {
    const set = decodeSet(JSON.parse(text));
    return typeof set === "string" ? undefined : set;
  },
  print: (set) => JSON.stringify(encodeSet(set)),
  vital: true,
});

/** Those that are not deleted, the latest first. */
export const keptSets = computed(() => [...ownHomework.items.value].filter(([, set]) => !set.deleted).reverse());

export function changeOwnSet(id: string, change: (old: OwnSet) => Partial<OwnSet>): void {
  const old = ownHomework.items.peek().get(id);
  if (old) ownHomework.set(id, { ...old, ...change(old) });
}

const identityOf = ({ seed, varied, questions, handedOut }: OwnSet): string =>
  JSON.stringify([seed, varied, questions, handedOut], ["topic", "level", "ask", "positions"]);

/** Keeps a set, and gives its id. If it is here already, that one gains its codes. */
export function addSet(set: OwnSet): string {
  const [id = makeId(), old = set] =
    [...ownHomework.items.peek()].find(([, other]) => identityOf(other) === identityOf(set)) ?? [];
  ownHomework.set(id, { ...old, deleted: undefined, codes: [...new Set([...old.codes, ...set.codes])] });
  return id;
}
