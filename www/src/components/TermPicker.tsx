import type { VNode } from "preact";
import type { Term } from "../engine/messages";
import { shorten } from "../text/language";
import { usePaged } from "./bounded";
import { Select } from "./controls";

interface TermPickerProps {
  label: string;
  terms: Term[];
  term: Term;
  onPick: (place: number) => void;
}

/** Chooses one game of a sum. */
export function TermPicker({ label, terms, term, onPick }: TermPickerProps): VNode | null {
  const { shown, pager } = usePaged(terms);
  const choices = shown.map(([place, { game }]): [number, string] => [place, shorten(game, 30)]);
  if (terms.length < 2) return null;
  return (
    <>
      <Select label={label} choices={choices} chosen={terms.indexOf(term)} onChoose={onPick} />
      {pager}
    </>
  );
}
