import type { ComponentChildren, VNode } from "preact";
import { times } from "./numbers";
import "./Fanfare.css";

const SPARKS = 12;

/** A win, announced over the board. The seat has told a screen reader already. */
export function Fanfare({ children }: { children?: ComponentChildren }): VNode {
  return (
    <div class="fanfare" aria-hidden="true">
      {times(SPARKS).map((spark) => (
        <i key={spark} style={{ "--turn": spark / SPARKS }}>
          ★
        </i>
      ))}
      {children && <b>{children}</b>}
    </div>
  );
}
