import type { VNode } from "preact";
import type { Term } from "../engine/messages";
import { shorten } from "../text/language";
import { usePaged } from "./bounded";

interface TermPickerProps {
  label: string;
  terms: Term[];
  term: Term;
  onPick: (place: number) => void;
}

/** Chooses one game of a sum. */
export function TermPicker({ label, terms, term, onPick }: TermPickerProps): VNode | null {
  const { shown, pager } = usePaged(terms);
  if (terms.length < 2) return null;
  return (
    <>
      <select
        aria-label={label}
        value={terms.indexOf(term)}
        onChange={(event) => onPick(Number(event.currentTarget.value))}
      >
        {shown.map(([place, { game }]) => (
          <option key={place} value={place}>
            {shorten(game, 30)}
          </option>
        ))}
      </select>
      {pager}
    </>
  );
}
