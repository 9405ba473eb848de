// The engine's reasons in words, the likely slip, and where to see the working.

import type { ComponentChildren, VNode } from "preact";
import type { Board, Grounds, Marking, Question, ValuedMove } from "../../engine/messages";
import { isMisere, printTerm } from "../../engine/notation";
import { useAsk } from "../../engine/useAsk";
import { linkTo } from "../../state/routes";
import { furtherText } from "../../text/further";
import { joinRanges, sentenceGap } from "../../text/language";
import { reasonText } from "../../text/practiceReasons";
import { reasonText as classicText } from "../../text/reasons";
import { CHAPTERS } from "../reasons/topics";
import { describeMove } from "../reasons/words";
import { Slots } from "../Slots";
import { Value } from "../Value";
import { wordProduct } from "./answers";
import { moveName } from "./moveName";
import { wordMove } from "./moveWords";
import "./Explanation.css";

const totalAfter = (move: ValuedMove): VNode => <Value value={move.after} of={move.leadsTo} tab />;

const xorOf = (terms: VNode[]): ComponentChildren => terms.map((term, place) => [place > 0 && " ⊕ ", term]);

const sentences = (...all: ComponentChildren[]): ComponentChildren =>
  all.filter(Boolean).map((sentence, place) => [place > 0 && sentenceGap.value, sentence]);

/** `classic` is the question's board, where a known result decides it. */
function putInWords(grounds: Grounds, question: Question, classic: Board | null): ComponentChildren {
  const [t, known] = [reasonText.value, classicText.value];
  if (classic && (grounds.kind === "wins" || grounds.kind === "fails")) {
    const verdict = grounds.kind === "wins" ? t.winsBy : t.failsBy;
    return sentences(verdict(wordMove(grounds.move, classic)), describeMove(classic, grounds.move));
  }
  switch (grounds.kind) {
    case "mex": {
      const { piece, given, present } = grounds;
      const [mex, reached] = [<Value key="mex" value={grounds.mex} />, joinRanges(grounds.reached, "and")];
      if (piece === null) return t.mexOfSet(mex);
      const name = question.kind === "graph" ? t.vertex(piece) : t.heap(piece);
      if (!reached) return t.noMove(name, mex);
      return present ? t.mexPresent(name, reached, given, mex) : t.mexNotLeast(name, reached, given, mex);
    }
    case "label":
      if (grounds.lostOption) return t.labelN(grounds.vertex, grounds.lostOption);
      return grounds.deadEnd ? t.labelEnd(grounds.vertex) : t.labelP(grounds.vertex);
    case "holds":
      return t.holds(grounds.vertex, grounds.option);
    case "leftOver":
      return t.leftOver(grounds.vertices);
    case "heaps": {
      const { disguise, heaps } = grounds.unmasked;
      const total = <Value value={grounds.total} of={grounds.position} tab />;
      const sizes = heaps.map(({ size }, place) => <Value key={place} value={size} />);
      const because = { ...known.because, products: furtherText.value.products, stalks: t.fused }[disguise];
      return sentences(
        because,
        sizes.length > 1 ? t.heaps(known.heading[disguise], xorOf(sizes), total) : t.worth(total),
      );
    }
    case "known": {
      const { working, win } = grounds;
      if (working.kind === "golden") return t.lostPair(working.difference, working.lost, working.smaller);
      if (working.kind !== "zeckendorf") return null;
      const smallest = known.smallest(working.terms.at(-1) ?? 0n, working.most, win);
      return sentences(known.because.fibonacci, t.groups(working.terms), smallest);
    }
    case "expands": {
      const products = grounds.terms.map((term) => `(${wordProduct(term)})`).join(" ⊕ ");
      const terms = grounds.terms.map(({ product }, place) => <Value key={place} value={product} />);
      return t.expands(products, xorOf(terms), <Value value={grounds.total} />);
    }
    case "xor": {
      const total = <Value value={grounds.total} of={grounds.position} tab />;
      const summands = grounds.summands.map(({ game, piece, evaluation: value }, place) => (
        <Value key={place} value={value} of={printTerm(game, piece)} tab />
      ));
      return summands.length > 1 ? t.xor(xorOf(summands), total) : t.worth(total);
    }
    case "wins": {
      const { move } = grounds;
      return move.after.kind !== "valued" ? t.winsMisere(moveName(move)) : t.wins(moveName(move), totalAfter(move));
    }
    case "fails": {
      const { move } = grounds;
      return move.after.kind !== "valued" ? t.failsUnvalued(moveName(move)) : t.fails(moveName(move), totalAfter(move));
    }
    case "missed": {
      const { move } = grounds;
      if (move.alone || move.after.kind !== "valued") return t.missedPlain(wordMove(move, classic));
      return t.missed(moveName(move), <Value value={move.before.evaluation} />, <Value value={move.option} />);
    }
    case "noMoveWins":
    case "onlyLastMoves":
      return t[grounds.kind];
    case "threw":
      return t.threw(grounds.number, moveName(grounds.move), totalAfter(grounds.move), <code>{grounds.from}</code>);
    case "stillWinning":
    case "alreadyLost":
    case "lostGame":
      return t[grounds.kind](grounds.number);
    case "repeats":
      return question.kind === "lasting" ? t.lasts(grounds.period) : t.repeats(grounds.start, grounds.period);
    case "breaks":
      return t.breaks(...grounds.heaps, <Value value={grounds.values[0]} />, <Value value={grounds.values[1]} />);
  }
}

interface ExplanationProps {
  question: Question;
  marking: Marking;
}

/** The chapter and the screen that explain these grounds, if they are of the course's second part. */
function findChapter(grounds: Grounds): [chapter: string, screen: string] | undefined {
  if (grounds.kind === "leftOver") return ["draws", "idea"];
  if (grounds.kind === "expands") return ["coins", "products"];
  if (grounds.kind === "known") return [grounds.working.kind === "golden" ? "wythoff" : "fibonacci", "idea"];
  return grounds.kind === "heaps" ? CHAPTERS[grounds.unmasked.disguise] : undefined;
}

function StepsLink({ question, marking, classic }: ExplanationProps & { classic: boolean }): VNode | null {
  const t = reasonText.value;
  if (!marking.steps) return null;
  const [p, at] = marking.steps;
  const far = marking.grounds.find((grounds) => grounds.kind === "breaks")?.heaps[1];
  if (question.kind === "period" || question.kind === "lasting")
    return <a href={linkTo("table", { p, ...(far && { to: BigInt(far + 100), at: BigInt(far) }) })}>{t.toTable}</a>;
  if (question.kind === "graph") return <a href={linkTo("graph", { p, mode: "steps" })}>{t.toSteps}</a>;
  return (
    <>
      {!isMisere(p) && !classic && <a href={linkTo("step", { p, at: at ?? undefined })}>{t.toSteps}</a>}
      {at === null && <a href={linkTo("play", { p, help: "moves" })}>{t.toPlay}</a>}
    </>
  );
}

export function Explanation({ question, marking }: ExplanationProps): VNode | null {
  const [first] = marking.grounds;
  const decided = marking.grounds.some(({ kind }) => kind === "heaps" || kind === "known");
  const start = decided && "position" in question ? question.position : null;
  const classic = useAsk("board", start ? { start, moves: [], page: 0 } : null).answer ?? null;
  const [chapter, screen] = marking.grounds.map(findChapter).find(Boolean) ?? [];
  if (start && !classic) return null;
  return (
    <>
      {marking.slip && (
        <p class="drill-slip callout" data-slip={marking.slip}>
          {reasonText.value.slips[marking.slip]}
        </p>
      )}
      {marking.grounds.map((grounds, place) => (
        <p key={place}>{putInWords(grounds, question, classic)}</p>
      ))}
      {first?.kind === "mex" && <Slots reached={first.reached} mex={first.mex} stage="gap" />}
      {chapter && <a href={linkTo(`learn/${chapter}`, { s: screen })}>{classicText.value.idea}</a>}
      <StepsLink question={question} marking={marking} classic={decided} />
    </>
  );
}
