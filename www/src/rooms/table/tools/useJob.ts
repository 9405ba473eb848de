// Work that a button starts, and whose result holds only while the question stays the same.

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { useWork, type Work } from "../../../engine/useWork";

type Task<Result> = (signal: AbortSignal) => Promise<Result>;

interface Job<Result> extends Work<Result> {
  running: boolean;
  start: (task: Task<Result>) => void;
}

let lastJob = 0;

export function useJob<Result>(question: unknown[]): Job<Result> {
  const job = useMemo(() => signal<{ id: number; task: Task<Result> } | null>(null), question);
  const work = useWork(`${job.value?.id}`, job.value?.task ?? null);
  const start = (task: Task<Result>): void => {
    job.value = { id: ++lastJob, task };
  };
  return { ...work, running: !!job.value && !work.result && !work.problem, start };
}
