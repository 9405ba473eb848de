// What a question is told, and what a student has entered for it so far.
import { useRef } from "preact/hooks";
import type { Attempt, Question } from "../../engine/messages";

/** The room keeps it. Its names are part of what is stored. */
export interface Draft {
  entered: Record<string, unknown> | undefined;
  enter: (name: string, value: unknown) => void;
}

export function useDraft<Value>(
  { entered, enter }: Draft,
  name: string,
  initial: Value,
): [Value, (value: Value) => void] {
  const blank = useRef(initial).current;
  return [(entered?.[name] as Value | undefined) ?? blank, (value) => enter(name, value)];
}

export interface Asking {
  draft: Draft;
  /** The engine's answer, once it may be shown. Until then nothing may give it away. */
  answer: Attempt | null;
  submit: (attempt: Partial<Attempt>) => void;
  /** Told of the answer at each change, or `null` while it is incomplete, for a room that keeps it unasked. */
  keep?: (attempt: Partial<Attempt> | null) => void;
  /** Given if a lost game may be played again. */
  playAgain?: () => void;
  /** The words on the button that submits. */
  submitLabel: string;
}

export type QuestionProps<Kind extends Question["kind"]> = Asking & { question: Extract<Question, { kind: Kind }> };
