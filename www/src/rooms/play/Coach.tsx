// What the values say about the position, and about the move being considered.

import type { VNode } from "preact";
import { choiceProps, type Hand } from "../../components/boards/hand";
import { WorkedOut } from "../../components/KnownResult";
import { endsOf, leftBy, positionLeft, Value, Zero } from "../../components/Value";
import type { Board, Change } from "../../engine/messages";
import { printTerm } from "../../engine/notation";
import { useAsk } from "../../engine/useAsk";
import { isCovered } from "../../state/settings";
import { sentenceGap, shortened } from "../../text/language";
import { playText } from "../../text/play";
import type { Game } from "./useGame";

function Preview({ board, change }: { board: Board; change: Change }): VNode {
  const t = playText.value;
  const game = board.setting.parts[change.part]?.game ?? "";
  const view = board.pieces.find((piece) => piece.index === change.turn.piece)?.view;
  const [take, more] = change.turn.numbers;
  if (board.setting.misere || change.before.value === null || change.value === null)
    return <p class="preview">{t.previewPlain(shortened(leftBy(change)))}</p>;
  const from = <Value value={change.before.value} of={printTerm(game, change.before.text)} />;
  const to = <Value value={change.value} of={positionLeft(game, change)} />;
  return (
    <p class="preview">
      {view?.kind === "heap" && take && more === undefined
        ? t.previewTake(take, leftBy(change), from, to)
        : t.previewMove(shortened(leftBy(change)), from, to)}
      {board.pieceCount > 1 &&
        change.total !== null && [
          sentenceGap.value,
          t.previewTotal(<Value value={change.total} of={change.leadsTo} />),
        ]}
    </p>
  );
}

const WORKED_OUT = 12;

function WinningMoves({ board, hand }: { board: Board; hand: Hand }): VNode | null {
  const t = playText.value;
  const { answer } = useAsk("wins", { position: board.position });
  if (!answer?.changes.length) return null;
  return (
    <div class="winning">
      <h3>{t.winningMoves}</h3>
      <ul>
        {answer.changes.map((change, index) => {
          const { before, value } = change;
          const game = board.setting.parts[change.part]?.game ?? "";
          const label = endsOf(change).join(" → ");
          return (
            <li key={index}>
              <button
                type="button"
                {...choiceProps({ ...hand, showWins: false }, change, {
                  class: "",
                  label,
                  first: true,
                })}
                data-choice={undefined}
              >
                ★ {label}
              </button>
              {value !== null && before.value !== null && (
                <span>
                  <Value value={before.value} of={printTerm(game, before.text)} /> →{" "}
                  <Value value={value} of={positionLeft(game, change)} />{" "}
                  {value > before.value && <small>{t.raises}</small>}
                </span>
              )}
              {!board.setting.misere && change.after.length === 1 && index < WORKED_OUT && (
                <WorkedOut game={game} piece={change.after[0]?.text ?? ""} />
              )}
            </li>
          );
        })}
      </ul>
      {!answer.complete && <p class="muted">{t.moreWins}</p>}
    </div>
  );
}

export function Coach({ game, board, hand }: { game: Game; board: Board; hand: Hand }): VNode {
  const t = playText.value;
  if (game.match.help === "none") return <p class="muted">{game.match.challenge ? t.challenge : t.noHelp}</p>;
  if (isCovered(board.position)) return <p>{t.coveredVerdict}</p>;
  const total = <Value value={board.total} of={board.position} />;
  const [won, lost] = board.pieceCount > 1 ? [t.findZeroXor, t.xorIsZero] : [t.findZeroValue, t.valueIsZero];
  return (
    <>
      <h2>{(board.win ? t.canWin : t.isLost)[game.player]}</h2>
      {board.total !== null && <p class="muted">{board.win ? won(total, <Zero />) : lost(total)}</p>}
      {board.total === null && <p class="muted">{board.setting.misere ? t.misere : t.outcomeOnly}</p>}
      {game.match.help === "moves" && board.win && <WinningMoves board={board} hand={hand} />}
      {hand.shown && <Preview board={board} change={hand.shown} />}
    </>
  );
}
