import type { VNode } from "preact";
import { practiceText } from "../../text/practice";
import "./Marks.css";

const SIGNS = { right: "✓", missed: "✗", answered: "•", open: "" };

interface MarksProps {
  marks: (keyof typeof SIGNS)[];
  current?: number;
  onPick: (place: number) => void;
}

/** A set's questions, and how each stands. */
export function Marks({ marks, current, onPick }: MarksProps): VNode {
  const t = practiceText.value;
  return (
    <ol class="drill-marks buttons">
      {marks.map((mark, place) => (
        <li key={place}>
          <button
            type="button"
            data-mark={mark}
            aria-label={t.marks[mark](place + 1)}
            aria-current={place === current ? "step" : undefined}
            onClick={() => onPick(place)}
          >
            {place + 1}
            {SIGNS[mark]}
          </button>
        </li>
      ))}
    </ol>
  );
}
