import type { VNode } from "preact";
import type { ValuedMove } from "../../engine/messages";
import type { MoveInput } from "./input";
import { actionLabel } from "./labels";

/** The button that makes a move which has been chosen. */
export function Confirm({ move, input }: { move: ValuedMove; input: MoveInput }): VNode {
  return (
    <button
      type="button"
      class="primary confirm"
      data-next
      data-move={move.leadsTo ?? undefined}
      onClick={() => input.play(move)}
    >
      {actionLabel(move, input.look)}
    </button>
  );
}
