// The steps that one piece's mex takes.

import type { Trace } from "../../engine/messages";
import { PHASES } from "../../state/schemas";

export type Phase = (typeof PHASES)[number];

export const splits = (trace: Trace): boolean => !!trace.summary?.splits;

export function phasesOf(trace: Trace): Phase[] {
  // With too many options to go through, the steps between would all say the same.
  if (!trace.summary) return ["options", "write"];
  return PHASES.filter((phase) => phase !== "xor" || splits(trace));
}

export const reached = (phase: Phase, mark: Phase): boolean => PHASES.indexOf(phase) >= PHASES.indexOf(mark);
