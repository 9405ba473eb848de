import { useLastKnown } from "../../base/stateHooks";
import type { Part } from "../../engine/messages";
import { printTerm } from "../../engine/notation";
import type { Problem } from "../../engine/problem";
import { useAsk } from "../../engine/useAsk";
import type { Params } from "../../state/schemas";
import { type Course, chartCourse, heapCourse, isClosed, pairCourse, pieceOf } from "./course";

export const MOST_POSITIONS = 200;

/** The graph below `to` or the game's own pieces, unless `at` lies outside it and needs one of its own. */
function useUnfolded(
  part: Part | null,
  { at, to }: Params<"step">,
): { course: Course | null; problem: Problem | null } {
  const game = part?.game ?? "";
  const unfold = (text: string): { text: string; whole: boolean; most: number } => ({
    text,
    whole: false,
    most: MOST_POSITIONS,
  });
  const pieces = to || part?.text;
  const dealt = useAsk("random", part && !pieces ? { text: game, seed: 0 } : null);
  const start = part && (pieces ? printTerm(game, pieces) : dealt.answer);
  const main = useAsk("chart", start ? unfold(start) : null);
  const chart = main.answer;
  const holdsAt = chart && isClosed(chart) && chart.order.some((node) => pieceOf(chart, node) === at);
  const own = useAsk("chart", at && (chart || main.problem) && !holdsAt ? unfold(printTerm(game, at)) : null);

  let course: Course | null = null;
  if (own.answer) course = chartCourse(own.answer, at, own.answer.tokens[0]);
  else if (chart && (!at || holdsAt || own.problem)) course = chartCourse(chart, to);
  return { course: useLastKnown(course), problem: own.problem ?? (course ? null : (main.problem ?? dealt.problem)) };
}

export function useCourse(part: Part, params: Params<"step">): { course: Course | null; problem: Problem | null } {
  const unfolded = useUnfolded(part.layout === "unfolded" ? part : null, params);
  if (part.layout === "unfolded") return unfolded;
  return { course: (part.layout === "heaps" ? heapCourse : pairCourse)(part, params), problem: null };
}
