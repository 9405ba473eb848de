// What the pictures of a course have in common.

import type { Cell } from "../../components/MexStrip";
import { textsOf } from "../../components/Value";
import type { Part, Trace } from "../../engine/messages";
import type { Course } from "./course";
import type { Phase } from "./phases";

export interface Step {
  place: bigint;
  phase: Phase;
  trace: Trace;
}

export interface PictureProps {
  part: Part;
  course: Course;
  step: Step;
  onPick: (place: bigint) => void;
  /** Told the values that are on show. */
  onCells: (cells: Cell[]) => void;
}

/** The first place whose value has not been written yet. */
export const blankFrom = ({ place, phase }: Step): bigint => place + (phase === "write" ? 1n : 0n);

export const lookingUp = ({ phase }: Step): boolean => phase === "lookup" || phase === "xor";

/** The pieces that one move can leave, alone or as a part. */
export const targetsOf = ({ options }: Trace): Set<string> => new Set(options?.flatMap(({ parts }) => textsOf(parts)));
