// What the pictures of an itinerary have in common.

import { textsOf } from "../../components/Value";
import type { Cell, Term, Trace } from "../../engine/messages";
import type { Itinerary } from "./itinerary";
import type { Phase } from "./phases";

export interface Step {
  place: bigint;
  phase: Phase;
  trace: Trace;
}

export interface PictureProps {
  term: Term;
  itinerary: Itinerary;
  step: Step;
  onPick: (piece: string) => void;
  /** Told the values that are on show. */
  onCells: (cells: Cell[]) => void;
}

/** The first place whose value has not been written yet. */
export const blankFrom = ({ place, phase }: Step): bigint => place + (phase === "write" ? 1n : 0n);

export const lookingUp = ({ phase }: Step): boolean => phase === "lookup" || phase === "xor";

/** The pieces that one move can leave, alone or as a term. */
export const targetsOf = ({ options }: Trace): Set<string> => new Set(options?.flatMap(({ parts }) => textsOf(parts)));
