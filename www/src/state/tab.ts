// Work in progress that has no place in the address. It outlasts a change of room and a reload of this tab.
import { type Signal, signal } from "@preact/signals";
import { fromNotes, toNotes } from "./json";

/** Anything longer lasts only as long as the page. */
const LONGEST_STORED = 500_000;

const signals = new Map<string, Signal<unknown>>();

function inSession<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function tabSignal<Value>(name: string, initial: Value): Signal<Value> {
  const known = signals.get(name);
  if (known) return known as Signal<Value>;
  const key = `mexlab.tab.${name}`;
  const kept = signal((inSession(() => fromNotes(sessionStorage.getItem(key))) ?? initial) as Value);
  kept.subscribe((value) =>
    inSession(() => {
      const text = toNotes(value);
      sessionStorage.removeItem(key);
      if (value !== initial && text.length <= LONGEST_STORED) sessionStorage.setItem(key, text);
    }),
  );
  signals.set(name, kept);
  return kept;
}

/** The value last set under `name`, if that was for this `scope`, and otherwise `initial`. */
export function keptFor<Value>(name: string, scope: string, initial: Value): [Value, (value: Value) => void] {
  const kept = tabSignal<{ scope: string; value: Value } | null>(name, null);
  const set = (value: Value): void => {
    kept.value = { scope, value };
  };
  return [kept.value?.scope === scope ? kept.value.value : initial, set];
}
