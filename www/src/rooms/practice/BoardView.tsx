// A position on the real board, with its values hidden until the answer is in.

import type { VNode } from "preact";
import { useScoped } from "../../base/stateHooks";
import type { Hand } from "../../components/boards/hand";
import { Pieces } from "../../components/boards/Pieces";
import { leftBy } from "../../components/Value";
import type { Board, Change } from "../../engine/messages";
import { gameRule } from "../../text/games";
import { sentenceGap } from "../../text/language";
import { practiceText } from "../../text/practice";

export const moveName = (change: Change): string =>
  practiceText.value.move(change.turn.piece + 1, change.before.text, leftBy(change));

interface BoardViewProps {
  board: Board;
  revealed: boolean;
  shown?: Change | null;
  /** Without it the board is a picture. A first tap only holds a move. */
  input?: Pick<Hand, "active" | "hold" | "move">;
  turn?: string;
}

export function BoardView({ board, revealed, shown = null, input, turn }: BoardViewProps): VNode {
  const t = practiceText.value;
  const [pointed, point] = useScoped<Change | null>(board.position, null);
  const { parts, misere } = board.setting;
  const [only, second] = parts;
  const hand: Hand = {
    position: board.position,
    picture: !input,
    active: !!input?.active,
    shown: (input?.active && pointed) || shown,
    showWins: false,
    showGroups: false,
    point,
    hold: (change) => input?.active && input.hold(change),
    move: (change) => input?.active && input.move(change),
  };
  return (
    <div class="drill-board" data-position={board.position} data-turn={turn}>
      <p class="muted">
        {only && !second ? gameRule(only.about) : t.oneOfSum}
        {sentenceGap.value}
        {misere ? <b>{t.lastLoses}</b> : t.lastWins}
      </p>
      <Pieces board={board} hand={hand} showValues={revealed && !misere} />
    </div>
  );
}
