// A field of several lines with one stretch underlined. A textarea cannot style its text, so a copy lies under it.

import type { VNode } from "preact";
import { bindCode } from "../controls";
import "./MarkedText.css";

interface MarkedTextProps {
  label: string;
  text: string;
  fault: [number, number] | null;
  describedBy: string;
  onInput: (text: string) => void;
  onSubmit: (() => void) | undefined;
}

export function MarkedText({ label, text, fault, describedBy, onInput, onSubmit }: MarkedTextProps): VNode {
  const [start, end] = fault ?? [text.length, text.length];
  return (
    <div class="marked-text">
      <div aria-hidden="true">
        {text.slice(0, start)}
        {fault && <mark>{text.slice(start, end)}</mark>}
        {`${text.slice(end)}\n`}
      </div>
      <textarea
        autocorrect="off"
        aria-label={label}
        aria-invalid={!!fault}
        aria-describedby={describedBy}
        onKeyDown={(event) =>
          event.key === "Enter" && !event.isComposing && (event.ctrlKey || event.metaKey) && onSubmit?.()
        }
        {...bindCode(text, onInput)}
      />
    </div>
  );
}
