// The one sentence of each step, and the equation as far as it has got.

import type { ComponentChildren, VNode } from "preact";
import { firstOf } from "../../components/bounded";
import { pieceName, SourceNote, TwinLink } from "../../components/MexSentence";
import { times } from "../../components/numbers";
import { leftBy, OptionValues, Value } from "../../components/Value";
import { markOf } from "../../engine/evaluation";
import type { Term, Trace, TracedOption } from "../../engine/messages";
import { printTerm } from "../../engine/notation";
import { paramsOf } from "../../state/routes";
import { joinList, joinRanges, sentenceGap, shorten } from "../../text/language";
import { mexText } from "../../text/mex";
import { stepText } from "../../text/step";
import { type Phase, reached } from "./phases";
import type { PictureProps } from "./picture";
import "./Narration.css";

interface Moment {
  term: Term;
  trace: Trace;
  phase: Phase;
}

const FEW = 10;

export function optionsText({ options, summary }: Trace): string | null {
  if (options && options.length <= FEW)
    return joinList(
      options.map((option) => shorten(leftBy(option), 30)),
      "or",
    );
  const asRanges = summary?.heaps.reduce((count, [from, to]) => count + to - from + 1n, 0n) === summary?.count;
  return summary && !summary.splits && asRanges ? joinRanges(summary.heaps, "or") : null;
}

function sentence({ term, trace, phase }: Moment): ComponentChildren {
  const t = stepText.value;
  const { options, summary, evaluation } = trace;
  const piece = pieceName(term.layout, trace.piece);
  const mex = <Value value={evaluation} of={printTerm(term.game, trace.piece)} />;
  if (evaluation.kind !== "valued") return mexText.value.outcomeOnly;
  const { value, outcome } = evaluation;
  if (!summary) return mexText.value.tooMany(piece, mex);
  const none = summary.count === 0n;
  switch (phase) {
    case "options": {
      const listing = optionsText(trace);
      // Long pieces are easier to read in the picture.
      const text = term.layout === "heaps" || (listing?.length ?? 0) <= 70 ? listing : null;
      return none ? t.noOptions(piece) : text ? t.options(piece, text) : t.manyOptions(piece, summary.count);
    }
    case "lookup":
      if (none) return t.nothingToLookUp;
      if (summary.splits) return t.lookUpParts;
      return t.lookUp(
        options && options.length <= FEW ? (
          <OptionValues game={term.game} options={options} />
        ) : (
          joinRanges(summary.reached, "and")
        ),
      );
    case "xor":
      return t.xor;
    case "drop":
      return none ? t.nothingToDrop : t.drop;
    case "gap":
      return value === 0n
        ? t.gapAtZero
        : value === 1n
          ? t.gapAtOne
          : t.gap(joinRanges([[0n, value - 1n]], "and"), value);
    case "write":
      return outcome === "loss" ? t.writeLoss(piece, mex) : t.writeWin(piece, mex);
  }
}

/** The options' values. Of many, each is given once and in order, so that the first gap always shows. */
function valuesInBraces({ options, summary }: Trace): string[] {
  if (options && options.length <= FEW) return options.map(({ evaluation }) => markOf(evaluation));
  const run = ([from, to]: [bigint, bigint]): string =>
    to - from < FEW
      ? times(Number(to - from) + 1)
          .map((step) => from + BigInt(step))
          .join(", ")
      : `${from}, ${from + 1n}, …, ${to}`;
  return firstOf(summary?.reached ?? [], run, FEW);
}

function equationSides({ term, trace, phase }: Moment): string[] {
  const { options, summary } = trace;
  if (!summary) return [];
  const sg = (piece: string): string => (piece.startsWith("(") ? `SG${shorten(piece)}` : `SG(${shorten(piece)})`);
  const mex = (terms: string[]): string => `mex{${terms.join(", ")}}`;
  const xorOf = ({ parts }: TracedOption): string => parts.map(({ text }) => sg(text)).join(" ⊕ ") || "0";
  const named = options && mex(firstOf(options, xorOf, 4));
  const sides = [sg(trace.piece), ...(named && named.length < (term.layout === "heaps" ? 64 : 36) ? [named] : [])];
  if (summary.count > 0n && reached(phase, summary.splits ? "xor" : "lookup")) sides.push(mex(valuesInBraces(trace)));
  if (phase === "write") sides.push(markOf(trace.evaluation));
  return sides.length > 1 ? sides : [];
}

interface NarrationProps extends Pick<PictureProps, "term" | "itinerary" | "step"> {
  quiet: boolean;
  praise: boolean;
}

export function Narration({ term, itinerary, step: { trace, phase, place }, quiet, praise }: NarrationProps): VNode {
  const [step, { layout }, { later }] = [{ term, trace, phase }, term, trace];
  return (
    <div class="narration">
      <h1 aria-live={quiet ? "off" : "polite"}>
        {praise && (
          <span class="right">
            ✓ {stepText.value.right}
            {sentenceGap.value}
          </span>
        )}
        {sentence(step)}
      </h1>
      <p class="muted equation">
        {(paramsOf("step").level ? [] : equationSides(step)).map((side, index) => [
          index > 0 && " ",
          <span key={index}>{index > 0 ? `= ${side}` : side}</span>,
        ])}
      </p>
      {layout !== "heaps" && !itinerary.tooLarge && place === 0n && (
        <p class="muted">{layout === "unfolded" ? stepText.value.fromDeadEnds : stepText.value.byDiagonals}</p>
      )}
      {later && step.phase === "lookup" && <p class="muted">{stepText.value.comesLater(later)}</p>}
      {trace.twin && !itinerary.tooLarge && (
        <p class="muted">
          <SourceNote trace={trace} />
          {sentenceGap.value}
          <TwinLink twin={trace.twin} />
        </p>
      )}
    </div>
  );
}
