// A piece's mex in one sentence, and where to go to see it worked out.

import type { ComponentChildren, VNode } from "preact";
import type { Layout, Trace } from "../engine/messages";
import { printTerm, splitTerm } from "../engine/notation";
import { linkTo, paramsOf } from "../state/routes";
import { covering } from "../state/settings";
import { joinRanges, sentenceGap, shorten } from "../text/language";
import { mexText } from "../text/mex";
import { OptionValues, Value } from "./Value";

const VALUES_IN_A_SENTENCE = 12;

export const pieceName = (layout: Layout, piece: string): string =>
  layout === "heaps" ? mexText.value.heap(piece) : mexText.value.piece(shorten(piece));

export function SourceNote({ trace: { source, evaluation } }: { trace: Trace }): VNode | null {
  const t = mexText.value;
  if (source.kind === "definition" || evaluation.kind !== "valued") return null;
  return (
    <span>
      {sentenceGap.value}
      {source.kind === "formula" ? t.byFormula : t.byPeriod(source.period.period, source.period.preperiod)}
    </span>
  );
}

export function MexSentence({ game, layout, trace }: { game: string; layout: Layout; trace: Trace }): VNode {
  const t = mexText.value;
  const { options, summary } = trace;
  const piece = pieceName(layout, trace.piece);
  const mex = <Value value={trace.evaluation} of={printTerm(game, trace.piece)} />;
  const sentence = (): ComponentChildren => {
    if (trace.evaluation.kind !== "valued") return t.outcomeOnly;
    if (!summary) return t.tooMany(piece, mex);
    if (summary.count === 0n) return t.noMove(piece, mex);
    if (options && options.length <= VALUES_IN_A_SENTENCE)
      return t.reaches(piece, <OptionValues game={game} options={options} />, mex);
    return t.reachesMany(piece, summary.count, covering.value ? "?" : joinRanges(summary.reached, "and"), mex);
  };
  return (
    <p class="mex-sentence">
      {sentence()}
      <SourceNote trace={trace} />
    </p>
  );
}

export function TwinLink({ twin }: { twin: string }): VNode {
  return <a href={linkTo("step", { p: twin, at: splitTerm(twin).pieces })}>{mexText.value.twin(twin)}</a>;
}

interface StepLinkProps {
  game: string;
  trace: Trace;
  within?: { p: string; term: number };
}

/** `within` is a position to keep open, and the place of `game` in it. */
export function StepLink({ game, trace, within }: StepLinkProps): VNode {
  if (trace.twin) return <TwinLink twin={trace.twin} />;
  const params = { p: within?.p ?? printTerm(game, trace.piece), part: within?.term || undefined };
  return (
    <a href={linkTo("step", { ...params, at: trace.piece, xy: paramsOf("page").xy })}>{mexText.value.stepThrough}</a>
  );
}
