// Reading the engine's evaluations. Who wins is always the engine's word, and never worked out from a value.
import type { Evaluation, Outcome, ValuedMove } from "./messages";

const LETTERS: Record<Outcome, string> = { win: "N", loss: "P" };

export const nimberOf = (evaluation: Evaluation | null | undefined): bigint | null =>
  evaluation?.kind === "valued" ? evaluation.value : null;

export const outcomeOf = (evaluation: Evaluation | null | undefined): Outcome | null =>
  evaluation && evaluation.kind !== "unknown" ? evaluation.outcome : null;

export const letterOf = (outcome: Outcome | null | undefined): string => (outcome ? LETTERS[outcome] : "…");

/** The value, or failing that the outcome's letter. */
export const markOf = (evaluation: Evaluation): string => `${nimberOf(evaluation) ?? letterOf(outcomeOf(evaluation))}`;

export const isWinning = (move: ValuedMove): boolean => outcomeOf(move.after) === "loss";
