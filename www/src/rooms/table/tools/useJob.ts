// Work that a button starts, and whose result holds only while the question stays the same.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../../../engine/problem";
import { problemOf } from "../../../engine/problem";

interface Outcome<Result> {
  result: Result | null;
  problem: Problem | null;
  running: boolean;
}

export interface Job<Result> extends Outcome<Result> {
  start: (work: (signal: AbortSignal) => Promise<Result>) => void;
}

const IDLE = { result: null, problem: null, running: false };

export function useJob<Result>(question: unknown[]): Job<Result> {
  const [outcome, setOutcome] = useState<Outcome<Result>>(IDLE);
  const controller = useRef<AbortController | null>(null);
  const cancel = (): void => {
    controller.current?.abort();
    setOutcome(IDLE);
  };
  useLayoutEffect(() => cancel, question);
  const start: Job<Result>["start"] = (work) => {
    controller.current?.abort();
    controller.current = new AbortController();
    const { signal } = controller.current;
    setOutcome({ ...IDLE, running: true });
    work(signal).then(
      (result) => signal.aborted || setOutcome({ ...IDLE, result }),
      (error) => signal.aborted || setOutcome({ ...IDLE, problem: problemOf(error) }),
    );
  };
  return { ...outcome, start };
}
