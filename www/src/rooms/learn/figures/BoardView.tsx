// The Play room's board, in a figure: as a picture, or taking moves by mouse, touch and keyboard.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { moveLabel } from "../../../components/boards/hand";
import { Pieces } from "../../../components/boards/Pieces";
import { useHand } from "../../../components/boards/useHand";
import type { Board, Change, Turn } from "../../../engine/messages";
import { type Asked, useAsk } from "../../../engine/useAsk";
import { covering } from "../../../state/settings";

export const useBoard = (start: string, turns: Turn[] = []): Asked<"board"> =>
  useAsk("board", { moves: { start, turns }, page: 0 });

interface BoardViewProps {
  board: Board | undefined;
  values: boolean;
  /** Without it the board is a picture. */
  onMove?: (change: Change) => void;
  waiting?: boolean;
  /** The move that the computer is about to make. */
  intended?: Change | null;
  showWins?: boolean;
}

export function BoardView({ board, values, onMove, waiting, intended, showWins }: BoardViewProps): VNode {
  const active = !!onMove && !waiting && !!board && !board.over;
  // The control that made a move is gone afterwards, so the focus is handed to the next turn's.
  const frame = useRef<HTMLDivElement>(null);
  const byKeyboard = useRef(false);
  useLayoutEffect(() => {
    if (active && byKeyboard.current) frame.current?.querySelector<HTMLElement>('[data-choice][tabindex="0"]')?.focus();
  }, [active, board]);

  const [hand, held] = useHand(`${board?.position} ${waiting}`, {
    position: board?.position ?? "",
    picture: !onMove,
    active,
    intended,
    showWins: !!showWins,
    showGroups: values && !covering.value,
    move: (change) => {
      byKeyboard.current = !!frame.current?.querySelector(":focus-visible");
      hand.hold(null);
      onMove?.(change);
    },
  });
  if (!board) return <div class="learn-board" />;

  const turn = board.over ? "over" : waiting ? "computer" : "you";
  return (
    <div class="learn-board" ref={frame} data-position={board.position} data-turn={onMove && turn}>
      <Pieces board={board} hand={hand} showValues={values} />
      {held && (
        <button type="button" class="primary" onClick={() => hand.move(held)}>
          {moveLabel(held)}
        </button>
      )}
    </div>
  );
}
