import { useLayoutEffect, useState } from "preact/hooks";
import { useLastKnown } from "../base/stateHooks";
import { type Problem, problemOf } from "./problem";

export interface Work<Result> {
  /** The result for the present key, once it has come. */
  result: Result | null;
  /** The latest result, kept until the next arrives. */
  last: Result | null;
  problem: Problem | null;
}

/** Starts `work` whenever `key` changes, and cancels it at the next change. With `null`, starts nothing. */
export function useWork<Result>(key: string, work: ((signal: AbortSignal) => Promise<Result>) | null): Work<Result> {
  const [done, setDone] = useState<{ key?: string; result?: Result; problem?: Problem }>({});
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    work?.(signal).then(
      (result) => signal.aborted || setDone({ key, result }),
      (error) => signal.aborted || setDone({ key, problem: problemOf(error) }),
    );
    return () => controller.abort();
  }, [key]);
  const { result = null, problem = null } = done.key === key ? done : {};
  return { result, last: useLastKnown(result), problem };
}

export const keyOf = (value: unknown): string =>
  JSON.stringify(value, (_, item) => (typeof item === "bigint" ? `${item}n` : item));
