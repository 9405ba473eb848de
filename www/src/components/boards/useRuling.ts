// A move that is put together from clicks or fields, and the referee's word on it.

import { useLayoutEffect } from "preact/hooks";
import { useScoped } from "../../base/stateHooks";
import type { ValuedMove } from "../../engine/messages";
import type { Problem } from "../../engine/problem";
import { problemOf } from "../../engine/problem";
import type { MoveInput, Referee } from "./input";

export interface Ruling {
  move?: ValuedMove;
  problem?: Problem;
  /** The field that the problem points into. */
  text?: string;
}

type Ask = (referee: Referee, signal: AbortSignal) => Promise<Ruling>;

/** Asks again whenever `draft` changes, and shows the move if it is legal. With no `ask`, nothing is drafted yet. */
export function useRuling({ position, referee, point }: MoveInput, draft: string, ask: Ask | null): Ruling {
  const scope = `${position} ${draft} ${!ask}`;
  const [ruling, setRuling] = useScoped<Ruling>(scope, {});
  useLayoutEffect(() => {
    if (!ask || !referee) return void point(null);
    const controller = new AbortController();
    ask(referee, controller.signal)
      .catch((error): Ruling => ({ problem: problemOf(error) }))
      .then((ruling) => {
        if (controller.signal.aborted) return;
        setRuling(ruling);
        point(ruling.move ?? null);
      });
    return () => controller.abort();
  }, [scope]);
  return ruling;
}
