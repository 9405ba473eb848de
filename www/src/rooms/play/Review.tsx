// After the game: where it was decided, and what to try next.

import type { VNode } from "preact";
import { endsOf, Value } from "../../components/Value";
import type { Board } from "../../engine/messages";
import { playText } from "../../text/play";
import { maker, mover, restart, winnerOf } from "./match";
import type { Game } from "./useGame";

/** Each brings one new idea: another period, copying, XOR, values that are not sizes, an uneven table, a sum. */
const LADDER = [
  ["bashFour", "bash(4): 17"],
  ["twoHeaps", "nim: 4 7"],
  ["threeHeaps", "nim: 3 4 5"],
  ["bashHeaps", "bash(3): 7 10 12"],
  ["sub", "sub(1,3,4): 12"],
  ["sum", "bash(3): 9 + bash(5): 10 + bash(7): 14"],
] as const;

export function Review({ game, board, onOpen }: { game: Game; board: Board; onOpen: (text: string) => void }): VNode {
  const t = playText.value;
  const { match } = game;
  const { blunder, history } = board;
  const played = blunder && history[blunder.index]?.change;
  const winner = winnerOf(match, board);
  const rung = LADDER.findIndex(([, position]) => position === board.start);
  const [next, position] = LADDER[(rung + 1) % LADDER.length] ?? LADDER[0];
  const swap = (): void => restart({ first: match.computerStarts ? "you" : "computer" });
  const ownGame = history.every((_, move) => maker(match, move) === mover(match, move));
  const own = winner === "computer" ? t.neverHadChance : winner === "you" ? t.youFlawless : null;
  const faultless = (ownGame && own) || t.flawless;
  return (
    <div class="review">
      <h2>{t.review}</h2>
      {blunder && played ? (
        <>
          <p>{t.thrownAway(blunder.index + 1, t.player[maker(match, blunder.index)], ...endsOf(played))}</p>
          <p class="preview">
            {played.total === null
              ? t.wonThere(...endsOf(blunder.better))
              : t.wonThereValues(
                  ...endsOf(blunder.better),
                  <Value value={blunder.better.total} of={blunder.better.leadsTo} />,
                  <Value value={played.total} of={played.leadsTo} />,
                )}
          </p>
          {mover(match, blunder.index) !== "computer" && (
            <button type="button" class="primary" onClick={() => game.rewind(blunder.index)}>
              {t.retry}
            </button>
          )}
        </>
      ) : (
        <p>{history.length > 0 ? faultless : t.noMoves}</p>
      )}
      {!blunder && history.length > 0 && winner === "computer" && match.opponent !== "human" && (
        <button type="button" class="primary" onClick={swap}>
          {t.swapSides}
        </button>
      )}
      <button type="button" class={winner === "you" ? "primary" : ""} onClick={() => onOpen(position)}>
        {t.tryNext(t.next[next])}
      </button>
    </div>
  );
}
