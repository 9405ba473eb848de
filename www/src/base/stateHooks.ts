// Values that outlast a render. None of them changes while rendering: that is left to events and effects.
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

/** State that goes back to `initial` whenever `scope` changes. Setting it late, for an earlier scope, does nothing. */
export function useScoped<Value>(scope: string, initial: Value): [Value, (value: Value) => void] {
  const state = useMemo(() => signal(initial), [scope]);
  const set = (value: Value): void => {
    state.value = value;
  };
  return [state.value, set];
}

/** The value of the last render, for a listener or a timer that was set up earlier. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}

/** A value that `derive` makes from the one in the last render. */
export function useCarried<Value>(derive: (last: Value | undefined) => Value): Value {
  const last = useRef<Value | undefined>(undefined);
  const value = derive(last.current);
  useLayoutEffect(() => {
    last.current = value;
  });
  return value;
}

/** `value`, or while it is `null`, the last that was not: what to draw until an answer comes. */
export const useLastKnown = <Value>(value: Value | null): Value | null =>
  useCarried<Value | null>((last) => value ?? last ?? null);

/** `value`, once it has stayed the same for `delay` milliseconds. */
export function useRested<Value>(value: Value, delay: number): Value {
  const [rested, setRested] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setRested(value), delay);
    return () => clearTimeout(timer);
  }, [value, delay]);
  return rested;
}
