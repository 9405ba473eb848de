// A table being computed: how far it has got, and stopping and continuing it.

import { signal } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ask, PATIENCE } from "../../engine/client";
import { type Problem, problemOf } from "../../engine/problem";

export interface Tabulation {
  status: "running" | "stopped" | "done";
  /** How many values are known. */
  count: bigint;
  /** Heaps a second, lately. */
  rate: number;
  problem: Problem | null;
  stop: () => void;
  resume: () => void;
}

type State = Pick<Tabulation, "status" | "count" | "rate" | "problem">;

const STARTING: State = { status: "running", count: 0n, rate: 0, problem: null };

/** Work that a link asked for stops after a few seconds, until the user says to go on. */
export function useTabulation(game: string, last: bigint, askedByUser: boolean): Tabulation {
  const scope = `${game} ${last}`;
  const state = useMemo(() => signal(STARTING), [scope]);
  const [attempt, setAttempt] = useState({ scope: "", number: 0 });
  const controller = useRef(new AbortController());
  const update = (change: Partial<State>): void => {
    state.value = { ...state.peek(), ...change };
  };
  useEffect(() => {
    const mine = new AbortController();
    controller.current = mine;
    let mark: { at: number; count: bigint } | null = null;
    const onProgress = (progress: [bigint, bigint] | null): void => {
      const [count] = progress ?? [0n];
      const at = performance.now();
      mark ??= { at, count };
      const due = at - mark.at > 700;
      update({ count, ...(due && { rate: (1000 * Number(count - mark.count)) / (at - mark.at) }) });
      if (due) mark = { at, count };
    };
    const patience = askedByUser || attempt.scope === scope ? Number.POSITIVE_INFINITY : PATIENCE;
    ask("tabulate", { game, last }, { signal: mine.signal, patience, onProgress, onPause: stop }).then(
      () => update({ status: "done", count: last + 1n }),
      (error) => mine.signal.aborted || update({ status: "stopped", problem: problemOf(error) }),
    );
    return () => mine.abort();
  }, [scope, attempt.number]);
  function stop(): void {
    controller.current.abort();
    update({ status: "stopped" });
  }
  const resume = (): void => {
    update({ status: "running", problem: null });
    setAttempt({ scope, number: attempt.number + 1 });
  };
  return { ...state.value, stop, resume };
}
