import type { VNode } from "preact";
import type { Setting } from "../../engine/messages";
import { gameRule } from "../../text/games";
import { sentenceGap } from "../../text/language";

type Words = Record<"oneOfSum" | "lastWins" | "lastLoses", string>;

/** What a move is, and who wins. */
export function RuleLine({ setting: { terms, misere }, words }: { setting: Setting; words: Words }): VNode {
  const [only, second] = terms;
  return (
    <p class="muted">
      {only && !second ? gameRule(only.about) : words.oneOfSum}
      {sentenceGap.value}
      {misere ? <b>{words.lastLoses}</b> : words.lastWins}
    </p>
  );
}
