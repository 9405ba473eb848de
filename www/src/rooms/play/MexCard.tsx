// The mex table of one piece: the one pointed at, or else the one last moved in.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useScoped } from "../../base/stateHooks";
import { MexSentence, StepLink } from "../../components/MexSentence";
import { MexStrip } from "../../components/MexStrip";
import { Notice } from "../../components/Notice";
import { OptionList } from "../../components/OptionList";
import { leftBy, textsOf } from "../../components/Value";
import type { Board, ValuedMove } from "../../engine/messages";
import { useAsk } from "../../engine/useAsk";
import { mexText } from "../../text/mex";
import "./MexCard.css";

interface ShownPiece {
  term: number;
  piece: string;
}

function lastMoved(board: Board): ShownPiece | null {
  const index = board.history.at(-1)?.move.piece;
  const live = board.pieces.filter((piece) => piece.choices?.length !== 0);
  const piece = live.find((piece) => piece.index === index) ?? live[0] ?? board.pieces[0];
  return piece ? { term: piece.term, piece: piece.text } : null;
}

export function MexCard({ board, shown }: { board: Board; shown: ValuedMove | null }): VNode | null {
  const [chosen, choose] = useScoped<ShownPiece | null>(`${board.start} ${board.position}`, null);
  const pointed = shown && { term: shown.term, piece: shown.before.text };
  useLayoutEffect(() => {
    if (pointed) choose(pointed);
  }, [shown]);
  const current = pointed ?? chosen ?? lastMoved(board);
  const wanted = current && board.setting.terms[current.term];
  const { last, problem } = useAsk("traces", wanted ? { game: wanted.game, pieces: [current.piece] } : null);
  const index = board.setting.terms.findIndex((term) => term.game === last?.args.game);
  const [term, trace] = [board.setting.terms[index], last?.answer[0]];
  return (
    <section class={term?.layout === "heaps" ? "card mex-card" : "card mex-card listed"}>
      <header>
        <h2>{mexText.value.table}</h2>
        {term && trace && <MexSentence game={term.game} layout={term.layout} trace={trace} />}
        {term && trace && <StepLink game={term.game} trace={trace} within={{ p: board.start, term: index }} />}
      </header>
      <Notice problem={problem} />
      {term && trace && term.layout !== "heaps" && (
        <OptionList game={term.game} trace={trace} lit={shown && leftBy(shown)} />
      )}
      {term?.layout === "heaps" && trace && (
        <MexStrip
          game={term.game}
          trace={trace}
          cell={2.4}
          lit={shown ? textsOf(shown.parts) : []}
          onPick={(heap) => choose({ term: index, piece: `${heap}` })}
        />
      )}
    </section>
  );
}
