// The one sentence of each step, and the equation as far as it has got.

import type { ComponentChildren, VNode } from "preact";
import { firstOf } from "../../components/bounded";
import { pieceName, SourceNote, TwinLink } from "../../components/MexSentence";
import { times } from "../../components/numbers";
import { leftBy, OptionValues, Value } from "../../components/Value";
import type { Part, Trace, TracedOption } from "../../engine/messages";
import { printTerm } from "../../engine/notation";
import { covering } from "../../state/settings";
import { listed, listedRanges, sentenceGap, shortened } from "../../text/language";
import { mexText } from "../../text/mex";
import { stepText } from "../../text/step";
import type { Course } from "./course";
import { type Phase, reached } from "./phases";
import { targetsOf } from "./picture";

interface Step {
  part: Part;
  trace: Trace;
  phase: Phase;
}

const FEW = 10;

export function optionsText({ options, summary }: Trace): string | null {
  if (options && options.length <= FEW)
    return listed(
      options.map((option) => shortened(leftBy(option), 30)),
      "or",
    );
  const asRanges = summary?.heaps.reduce((count, [from, to]) => count + to - from + 1n, 0n) === summary?.count;
  return summary && !summary.splits && asRanges ? listedRanges(summary.heaps, "or") : null;
}

function sentence({ part, trace, phase }: Step): ComponentChildren {
  const t = stepText.value;
  const { options, summary, value } = trace;
  const piece = pieceName(part.layout, trace.piece);
  const mex = <Value value={value} of={printTerm(part.game, trace.piece)} />;
  if (value === null) return mexText.value.outcomeOnly;
  if (!summary) return mexText.value.tooMany(piece, mex);
  const none = summary.count === 0n;
  switch (phase) {
    case "options": {
      const listing = optionsText(trace);
      // Long pieces are easier to read in the picture.
      const text = part.layout === "heaps" || (listing?.length ?? 0) <= 70 ? listing : null;
      return none ? t.noOptions(piece) : text ? t.options(piece, text) : t.manyOptions(piece, summary.count);
    }
    case "lookup":
      if (none) return t.nothingToLookUp;
      if (summary.splits) return t.lookUpParts;
      return t.lookUp(
        options && (options.length <= FEW || covering.value) ? (
          <OptionValues game={part.game} options={options} />
        ) : (
          listedRanges(summary.reached, "and")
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
          : t.gap(listedRanges([[0n, value - 1n]], "and"), value);
    case "write":
      return value === 0n ? t.writeLoss(piece, mex) : t.writeWin(piece, mex);
  }
}

/** The options' values. Of many, each is given once and in order, so that the first gap always shows. */
function valuesInBraces({ options, summary }: Trace): string[] {
  if (options && options.length <= FEW) return options.map(({ value }) => `${value}`);
  const run = ([from, to]: [bigint, bigint]): string =>
    to - from < FEW
      ? times(Number(to - from) + 1)
          .map((step) => from + BigInt(step))
          .join(", ")
      : `${from}, ${from + 1n}, …, ${to}`;
  return firstOf(summary?.reached ?? [], run, FEW);
}

function equationSides({ part, trace, phase }: Step): string[] {
  const { options, summary } = trace;
  if (!summary) return [];
  const sg = (piece: string): string => (piece.startsWith("(") ? `SG${shortened(piece)}` : `SG(${shortened(piece)})`);
  const mex = (terms: string[]): string => `mex{${terms.join(", ")}}`;
  const term = ({ parts }: TracedOption): string => parts.map(({ text }) => sg(text)).join(" ⊕ ") || "0";
  const named = options && mex(firstOf(options, term, 4));
  const sides = [sg(trace.piece), ...(named && named.length < (part.layout === "heaps" ? 64 : 36) ? [named] : [])];
  if (
    summary.count > 0n &&
    reached(phase, summary.splits ? "xor" : "lookup") &&
    (!covering.value || reached(phase, "gap"))
  )
    sides.push(mex(valuesInBraces(trace)));
  if (phase === "write") sides.push(`${trace.value}`);
  return sides.length > 1 ? sides : [];
}

export function Narration(step: Step & { course: Course; quiet: boolean; praise: boolean }): VNode {
  const { trace, course } = step;
  const { layout } = step.part;
  const later = [...targetsOf(trace)].find((piece) => course.placeOf(piece) > course.placeOf(trace.piece));
  return (
    <div class="narration">
      <h1 aria-live={step.quiet ? "off" : "polite"}>
        {step.praise && (
          <span class="right">
            ✓ {stepText.value.right}
            {sentenceGap.value}
          </span>
        )}
        {sentence(step)}
      </h1>
      <p class="muted equation">
        {equationSides(step).map((side, index) => [
          index > 0 && " ",
          <span key={index}>{index > 0 ? `= ${side}` : side}</span>,
        ])}
      </p>
      {layout !== "heaps" && !course.tooLarge && course.placeOf(trace.piece) === 0n && (
        <p class="muted">{layout === "unfolded" ? stepText.value.fromDeadEnds : stepText.value.byDiagonals}</p>
      )}
      {later && step.phase === "lookup" && <p class="muted">{stepText.value.comesLater(later)}</p>}
      {trace.twin && !course.tooLarge && (
        <p class="muted">
          <SourceNote trace={trace} />
          {sentenceGap.value}
          <TwinLink twin={trace.twin} />
        </p>
      )}
    </div>
  );
}
