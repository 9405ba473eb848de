// What a student has entered for one question. It is kept with the set.
import { useRef } from "preact/hooks";
import type { Attempt, Question } from "../../engine/messages";
import { changeSet, sets } from "./sets";

export interface Scope {
  set: string;
  place: number;
}

export function forget({ set, place }: Scope): void {
  changeSet(set, ({ drafts }) => ({ drafts: { ...drafts, [place]: undefined } }));
}

export function useDraft<Value>({ set, place }: Scope, name: string, initial: Value): [Value, (value: Value) => void] {
  const blank = useRef(initial).current;
  const change = (value: Value): void =>
    changeSet(set, ({ drafts }) => ({ drafts: { ...drafts, [place]: { ...drafts[place], [name]: value } } }));
  return [(sets.items.value.get(set)?.drafts[place]?.[name] as Value | undefined) ?? blank, change];
}

export interface Asking {
  scope: Scope;
  /** The engine's answer, once the student's is in. Until then nothing may give it away. */
  answer: Attempt | null;
  submit: (attempt: Partial<Attempt>) => void;
}

export type QuestionProps<Kind extends Question["kind"]> = Asking & { question: Extract<Question, { kind: Kind }> };
