// The mex table of the piece in hand: the one pointed at, or else the one last moved in.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useScoped } from "../../base/stateHooks";
import { MexSentence, StepLink } from "../../components/MexSentence";
import { MexStrip } from "../../components/MexStrip";
import { Notice } from "../../components/Notice";
import { OptionList } from "../../components/OptionList";
import { leftBy, textsOf } from "../../components/Value";
import type { Board, Change } from "../../engine/messages";
import { useAsk } from "../../engine/useAsk";
import { mexText } from "../../text/mex";

interface InHand {
  part: number;
  piece: string;
}

function lastMoved(board: Board): InHand | null {
  const index = board.history.at(-1)?.change.turn.piece;
  const live = board.pieces.filter((piece) => piece.choices?.length !== 0);
  const piece = live.find((piece) => piece.index === index) ?? live[0] ?? board.pieces[0];
  return piece ? { part: piece.part, piece: piece.text } : null;
}

export function MexCard({ board, shown }: { board: Board; shown: Change | null }): VNode | null {
  const [chosen, choose] = useScoped<InHand | null>(`${board.start} ${board.position}`, null);
  const pointed = shown && { part: shown.part, piece: shown.before.text };
  useLayoutEffect(() => {
    if (pointed) choose(pointed);
  }, [shown]);
  const inHand = pointed ?? chosen ?? lastMoved(board);
  const wanted = inHand && board.setting.parts[inHand.part];
  const { last, problem } = useAsk("traces", wanted ? { game: wanted.game, pieces: [inHand.piece] } : null);
  const index = board.setting.parts.findIndex((part) => part.game === last?.args.game);
  const [part, trace] = [board.setting.parts[index], last?.answer[0]];
  return (
    <section class={part?.layout === "heaps" ? "card mex-card" : "card mex-card listed"}>
      <header>
        <h2>{mexText.value.table}</h2>
        {part && trace && <MexSentence game={part.game} layout={part.layout} trace={trace} />}
        {part && trace && <StepLink game={part.game} trace={trace} within={{ p: board.start, part: index }} />}
      </header>
      <Notice problem={problem} />
      {part && trace && part.layout !== "heaps" && (
        <OptionList game={part.game} trace={trace} lit={shown && leftBy(shown)} />
      )}
      {part?.layout === "heaps" && trace && (
        <MexStrip
          game={part.game}
          trace={trace}
          cell={2.4}
          lit={shown ? textsOf(shown.after) : []}
          onPick={(heap) => choose({ part: index, piece: `${heap}` })}
        />
      )}
    </section>
  );
}
