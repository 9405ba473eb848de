// After the game: where it was decided, and what to try next.

import type { VNode } from "preact";
import { Button } from "../../components/controls";
import { makerOf, moverOf, winnerOf } from "../../components/match/players";
import { endsOf, Value } from "../../components/Value";
import type { Board } from "../../engine/messages";
import { openPosition } from "../../state/rooms";
import { playText } from "../../text/play";
import { restart } from "./settings";
import type { PlayMatch } from "./usePlayMatch";

/** Each brings one new idea: another period, copying, XOR, values that are not sizes, an uneven table, a sum. */
const LADDER = [
  ["bashFour", "bash(4): 17"],
  ["twoHeaps", "nim: 4 7"],
  ["threeHeaps", "nim: 3 4 5"],
  ["bashHeaps", "bash(3): 7 10 12"],
  ["sub", "sub(1,3,4): 12"],
  ["sum", "bash(3): 9 + bash(5): 10 + bash(7): 14"],
] as const;

export function Review({ match, board }: { match: PlayMatch; board: Board }): VNode {
  const t = playText.value;
  const { blunder, history } = board;
  const played = blunder && history[blunder.index]?.move;
  const winner = winnerOf(match.players, board);
  const rung = LADDER.findIndex(([, position]) => position === board.start);
  const [next, position] = LADDER[(rung + 1) % LADDER.length] ?? LADDER[0];
  const swap = (): void => restart({ first: match.players.computerStarts ? "you" : "computer" });
  const ownGame = history.every((_, move) => makerOf(match.players, move) === moverOf(match.players, move));
  const own = winner === "computer" ? t.neverHadChance : winner === "you" ? t.youFlawless : null;
  const faultless = (ownGame && own) || t.flawless;
  return (
    <div class="review stack">
      <h2>{t.review}</h2>
      {blunder && played ? (
        <>
          <p>{t.thrownAway(blunder.index + 1, t.player[makerOf(match.players, blunder.index)], ...endsOf(played))}</p>
          <p class="preview callout">
            {played.after.kind !== "valued"
              ? t.wonThere(...endsOf(blunder.better))
              : t.wonThereValues(
                  ...endsOf(blunder.better),
                  <Value value={blunder.better.after} of={blunder.better.leadsTo} />,
                  <Value value={played.after} of={played.leadsTo} />,
                )}
          </p>
          {moverOf(match.players, blunder.index) !== "computer" && (
            <Button class="primary" onClick={() => match.rewind(blunder.index)}>
              {t.retry}
            </Button>
          )}
        </>
      ) : (
        <p>{history.length > 0 ? faultless : t.noMoves}</p>
      )}
      {!blunder && history.length > 0 && winner === "computer" && match.params.vs !== "human" && (
        <Button class="primary" onClick={swap}>
          {t.swapSides}
        </Button>
      )}
      <Button class={winner === "you" ? "primary" : ""} onClick={() => openPosition("play", { p: position })}>
        {t.tryNext(t.next[next])}
      </Button>
    </div>
  );
}
