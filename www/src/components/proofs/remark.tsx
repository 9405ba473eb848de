// The sentence under the board: how to begin, or how the proof answered the last move.
import type { ComponentChildren } from "preact";
import type { Exchange, ProofContest, TermMove } from "../../engine/messages";
import { type Sentence, sentenceGap, shortened } from "../../text/language";
import { proofText, type Said } from "../../text/proofs";
import { howToMove } from "../boards/PieceBoard";
import { leftBy, Value } from "../Value";
import { bracketName, letterName } from "./names";
import type { Contest } from "./useContest";

const arrow = (move: TermMove | null): string =>
  move ? `${shortened(move.change.before.text, 24)}\u00a0→\u00a0${shortened(leftBy(move.change), 24)}` : "";

function explained(exchange: Exchange, state: ProofContest, equivalence: boolean): (Sentence | string | null)[] {
  const t = proofText.value;
  const { moved, reply, bit } = exchange;
  const said: Said = {
    move: arrow(moved),
    reply: arrow(reply),
    here: moved ? letterName(moved.letter) : "",
    there: reply ? letterName(reply.letter) : "",
    left: moved && <Value value={moved.to} />,
    restored: reply && <Value value={reply.to} />,
  };
  const bracket = state.now.brackets.find(({ terms }) =>
    terms.some(({ parts }) => parts.some((part) => part === reply?.change.part)),
  );
  const part = bracket ? bracketName(bracket) : "";
  switch (exchange.case) {
    case "inFirst":
    case "inSecond":
      return [equivalence ? t.said.equivalent(said) : t.said.copied(said)];
    case "opening":
      return [t.said.opening(said, part)];
    case "inRest":
    case "inLost":
      return [t.said.answered(said, part)];
    case "lower":
    case "higher":
    case "inHeap":
      return [t.said[exchange.case](said)];
    case "equal":
    case "missing":
      return [t.said[exchange.case](said), reply && t.anyMove(said.reply, said.there)];
    case "oneHeap":
    case "severalHeaps":
      if (!reply || !bit) return [];
      return [
        moved ? t.said.fromZero(said, said.left) : t.computerBegins,
        t.said.cleared(<Value value={reply.from} />, bit, reply.change.before.text, leftBy(reply.change)),
      ];
  }
}

function sentences({ state, argument, exchange, turn, wrongM }: Contest): (Sentence | string | null)[] {
  const t = proofText.value;
  if (!state) return [];
  if (exchange) {
    const ending = turn === "over" ? (exchange.reply ? (wrongM ? t.missed : t.held) : t.broken) : null;
    return [...explained(exchange, state, argument === "lemma2Converse"), ending];
  }
  if (state.exchanges.length > 0) return [state.exchanges.at(-1)?.moved ? null : t.computerBegins];
  const piece = state.now.board.pieces.find(({ choices }) => choices?.length !== 0);
  if (!piece) return [t.noMove];
  return state.m && wrongM ? [t.wrongM(...state.m)] : [t.begin, howToMove(piece)];
}

export function remark(contest: Contest): ComponentChildren {
  return sentences(contest)
    .filter(Boolean)
    .map((sentence, index) => [index > 0 && sentenceGap.value, sentence]);
}
