import type { VNode } from "preact";
import type { Term } from "../../engine/messages";
import { presenting } from "../../state/settings";
import { gameRule } from "../../text/games";
import { shorten } from "../../text/language";

/** Presenting hides the game's bar, so the table says whose it is. */
export function Caption({ term }: { term: Term }): VNode | null {
  if (!presenting.value) return null;
  return (
    <p class="muted">
      <code>{shorten(term.game)}</code> · {gameRule(term.about)}
    </p>
  );
}
