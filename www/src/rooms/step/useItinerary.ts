import { useLastKnown } from "../../base/stateHooks";
import type { Args } from "../../engine/client";
import type { Term } from "../../engine/messages";
import { printOpenTerm, printTerm } from "../../engine/notation";
import type { Problem } from "../../engine/problem";
import { useAsk } from "../../engine/useAsk";
import type { Params } from "../../state/schemas";
import { followChart, type Itinerary, isClosed, pieceOf } from "./itinerary";

export const MOST_POSITIONS = 200;

interface Planned {
  itinerary: Itinerary | null;
  problem: Problem | null;
}

/** The graph below `to` or the game's own pieces, unless `at` lies outside it and needs one of its own. */
function useUnfolded(term: Term | null, { at, to }: Params<"step">): Planned {
  const game = term?.game ?? "";
  const unfold = (text: string): Args<"chart"> => ({ text, whole: false, most: MOST_POSITIONS });
  const pieces = to || term?.text;
  const dealt = useAsk("deal", term && !pieces ? { text: game, seed: 0 } : null);
  const start = term && (pieces ? printTerm(game, pieces) : dealt.answer);
  const main = useAsk("chart", start ? unfold(start) : null);
  const chart = main.answer;
  const holdsAt = chart && isClosed(chart) && chart.order.some((node) => pieceOf(chart, node) === at);
  const own = useAsk("chart", at && (chart || main.problem) && !holdsAt ? unfold(printTerm(game, at)) : null);

  let itinerary: Itinerary | null = null;
  if (own.answer) itinerary = followChart(own.answer, at, own.answer.tokens[0]);
  else if (chart && (!at || holdsAt || own.problem)) itinerary = followChart(chart, to);
  return {
    itinerary: useLastKnown(itinerary),
    problem: own.problem ?? (itinerary ? null : (main.problem ?? dealt.problem)),
  };
}

export function useItinerary(term: Term, params: Params<"step">): Planned {
  const { to = null, at = null } = params;
  const charted = term.layout === "unfolded";
  const unfolded = useUnfolded(charted ? term : null, params);
  const { last, problem } = useAsk("itinerary", charted ? null : { text: printOpenTerm(term.game, term.text), to, at });
  return charted ? unfolded : { itinerary: last?.answer ?? null, problem };
}
