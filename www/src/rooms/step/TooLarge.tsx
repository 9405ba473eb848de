// For a piece whose graph cannot be drawn: says so, and finds a smaller piece of the same game.

import type { VNode } from "preact";
import { ask } from "../../engine/client";
import type { Chart, Trace } from "../../engine/messages";
import { printTerm, splitTerm } from "../../engine/notation";
import { useWork } from "../../engine/useWork";
import { linkTo, paramsOf } from "../../state/routes";
import { sentenceGap, shorten } from "../../text/language";
import { stepText } from "../../text/step";
import { isClosed, pieceOf } from "./itinerary";
import { MOST_POSITIONS } from "./useItinerary";

const SMALL = 16;
const WORTH_STEPPING = 6;
const ROUNDS = 20;

/** Walks down from `start` until some position has a graph that is small but not trivial. */
async function findSmaller(game: string, start: string, signal: AbortSignal): Promise<string | null> {
  const unfold = (text: string, most: number): Promise<Chart> => ask("chart", { text, whole: false, most }, { signal });
  let from: string | undefined = start;
  let best: { position: string; size: number } | null = null;
  for (let round = 0; from && round < ROUNDS && (best?.size ?? 0) < WORTH_STEPPING; round++) {
    const near = await unfold(from, 2 * SMALL);
    from = undefined;
    for (const node of near.nodes.keys()) {
      const position = printTerm(game, pieceOf(near, node));
      const below = await unfold(position, SMALL);
      if (!isClosed(below)) from = position;
      else if (below.nodes.length > (best?.size ?? 1)) best = { position, size: below.nodes.length };
    }
  }
  return best?.position ?? null;
}

export function TooLarge({ game, trace }: { game: string; trace: Trace }): VNode {
  const t = stepText.value;
  const start = trace.twin && splitTerm(trace.twin).game === game ? trace.twin : printTerm(game, trace.piece);
  // The offer is a courtesy: without one, the sentence still says what is wrong.
  const offer = useWork(start, async (signal) => (await findSmaller(game, start, signal)) ?? trace.twin).result;
  const { mode, code } = paramsOf("step");
  return (
    <p class="too-large callout">
      {t.tooLarge(MOST_POSITIONS)}
      {sentenceGap.value}
      {offer && <a href={linkTo("step", { p: offer, mode, code })}>{t.smaller(shorten(offer))}</a>}
    </p>
  );
}
