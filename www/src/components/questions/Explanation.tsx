// The engine's reasons in words, the likely slip, and where to see the working.

import type { ComponentChildren, VNode } from "preact";
import type { Grounds, Marking, Question, ValuedMove } from "../../engine/messages";
import { isMisere, printTerm } from "../../engine/notation";
import { linkTo } from "../../state/routes";
import { joinRanges } from "../../text/language";
import { reasonText } from "../../text/practiceReasons";
import { Slots } from "../Slots";
import { moveName, Value } from "../Value";
import "./Explanation.css";

const totalAfter = (move: ValuedMove): VNode => <Value value={move.after} of={move.leadsTo} tab />;

function putInWords(grounds: Grounds, question: Question): ComponentChildren {
  const t = reasonText.value;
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
    case "xor": {
      const total = <Value value={grounds.total} of={grounds.position} tab />;
      const summands = grounds.summands.map(({ game, piece, evaluation: value }, place) => [
        place > 0 && " ⊕ ",
        <Value key={place} value={value} of={printTerm(game, piece)} tab />,
      ]);
      return summands.length > 1 ? t.xor(summands, total) : t.worth(total);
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
      if (move.alone || move.after.kind !== "valued") return t.missedPlain(moveName(move));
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

function StepsLink({ question, marking }: { question: Question; marking: Marking }): VNode | null {
  const t = reasonText.value;
  if (!marking.steps) return null;
  const [p, at] = marking.steps;
  const far = marking.grounds.find((grounds) => grounds.kind === "breaks")?.heaps[1];
  if (question.kind === "period" || question.kind === "lasting")
    return <a href={linkTo("table", { p, ...(far && { to: BigInt(far + 100), at: BigInt(far) }) })}>{t.toTable}</a>;
  if (question.kind === "graph") return <a href={linkTo("graph", { p, mode: "steps" })}>{t.toSteps}</a>;
  return (
    <>
      {!isMisere(p) && <a href={linkTo("step", { p, at: at ?? undefined })}>{t.toSteps}</a>}
      {at === null && <a href={linkTo("play", { p, help: "moves" })}>{t.toPlay}</a>}
    </>
  );
}

export function Explanation({ question, marking }: { question: Question; marking: Marking }): VNode {
  const [first] = marking.grounds;
  return (
    <>
      {marking.slip && (
        <p class="drill-slip callout" data-slip={marking.slip}>
          {reasonText.value.slips[marking.slip]}
        </p>
      )}
      {marking.grounds.map((grounds, place) => (
        <p key={place}>{putInWords(grounds, question)}</p>
      ))}
      {first?.kind === "mex" && <Slots reached={first.reached} mex={first.mex} stage="gap" />}
      <StepsLink question={question} marking={marking} />
    </>
  );
}
