import { useRef } from "preact/hooks";
import { useScoped } from "../base/stateHooks";
import type { Problem } from "./problem";

export interface LastGood {
  /** What the room should show: the address's text, unless that was refused. */
  text: string;
  /** Why the address's text was refused. */
  problem: Problem | null;
  /** Tells how the engine took `text`. Call it in an effect, after every render. */
  report: (answered: boolean, problem: Problem | null) => void;
}

/** Keeps the last good game on screen when the address names one that cannot be opened. */
export function useLastGood(wanted: string, fallback: string): LastGood {
  const good = useRef(fallback);
  const [problem, refuse] = useScoped<Problem | null>(wanted, null);
  const text = problem ? good.current : wanted;
  const report = (answered: boolean, problem: Problem | null): void => {
    if (answered) good.current = text;
    else if (problem && text !== good.current) refuse(problem);
  };
  return { text, problem, report };
}
