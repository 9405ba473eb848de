import type { VNode } from "preact";
import type { Part } from "../engine/messages";
import { shortened } from "../text/language";
import { usePaged } from "./bounded";

interface PartPickerProps {
  label: string;
  parts: Part[];
  part: Part;
  onPick: (place: number) => void;
}

/** Chooses one game of a sum. */
export function PartPicker({ label, parts, part, onPick }: PartPickerProps): VNode | null {
  const { shown, pager } = usePaged(parts);
  if (parts.length < 2) return null;
  return (
    <>
      <select
        aria-label={label}
        value={parts.indexOf(part)}
        onChange={(event) => onPick(Number(event.currentTarget.value))}
      >
        {shown.map(([place, { game }]) => (
          <option key={place} value={place}>
            {shortened(game, 30)}
          </option>
        ))}
      </select>
      {pager}
    </>
  );
}
