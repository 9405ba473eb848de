// Three games against the perfect computer, with no values and no undo.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useScoped } from "../../base/stateHooks";
import { howToMove } from "../../components/boards/PieceBoard";
import { Notice } from "../../components/Notice";
import type { Change, Turn } from "../../engine/messages";
import { useAsk } from "../../engine/useAsk";
import { practiceText } from "../../text/practice";
import { BoardView, moveName } from "./BoardView";
import { type QuestionProps, useDraft } from "./draft";

/** The computer's move stays on show for this long before it is made. */
const SHOW_MS = 900;

export function StreakQuestion({ question, scope, answer, submit }: QuestionProps<"streak">): VNode {
  const t = practiceText.value;
  const [won, setWon] = useDraft<Turn[][]>(scope, "won", []);
  const [turns, setTurns] = useDraft<Turn[]>(scope, "turns", []);
  const moment = `${won.length} ${turns.length}`;
  const [held, hold] = useScoped<Change | null>(moment, null);
  const asked = useAsk("board", { moves: { start: question.positions[won.length] ?? "", turns }, page: 0 });
  const [board, now] = [asked.last?.answer, answer ? null : asked.answer];
  const yours = turns.length % 2 === 0;
  const thinking = now && !now.over && !yours;
  const reply = useAsk("reply", thinking ? { position: now.position, strength: "perfect", seed: turns.length } : null);
  const intended = thinking ? reply.answer : null;
  const active = !!now && !now.over && yours;
  const between = !!now?.over && now.win === yours && won.length + 1 < question.positions.length;

  useLayoutEffect(() => {
    if (!intended) return;
    const timer = setTimeout(() => setTurns([...turns, intended.turn]), SHOW_MS);
    return () => clearTimeout(timer);
  }, [intended]);
  useLayoutEffect(() => {
    if (now?.over && !between) submit({ turns: [...won.flat(), ...turns] });
  }, [now]);

  // The control that made a move is gone afterwards, so a keyboard user's focus is handed on.
  const frame = useRef<HTMLDivElement>(null);
  const byKeyboard = useRef(false);
  const noteKeyboard = (): void => {
    byKeyboard.current = !!frame.current?.querySelector(":focus-visible");
  };
  useLayoutEffect(() => {
    const next = between ? ".primary" : active && '[data-choice][tabindex="0"]';
    if (next && byKeyboard.current) frame.current?.querySelector<HTMLElement>(next)?.focus();
  }, [active, between]);

  const move = (change: Change): void => {
    noteKeyboard();
    setTurns([...turns, change.turn]);
  };
  const nextGame = (): void => {
    noteKeyboard();
    setWon([...won, turns]);
    setTurns([]);
  };
  const last = board?.history.at(-1)?.change;
  const status = (): string | null | undefined => {
    if (between) return t.wonGame;
    if (answer) return null;
    if (!yours) return t.computerMoves;
    return last ? t.computerMoved(moveName(last)) : board?.pieces[0] && howToMove(board.pieces[0]);
  };
  return (
    <div class="drill-board" ref={frame}>
      <Notice problem={asked.problem ?? reply.problem} />
      {board && (
        <BoardView
          board={board}
          revealed={false}
          shown={intended ?? held}
          input={{ active, hold, move }}
          turn={active ? "you" : between || answer ? "over" : "computer"}
        />
      )}
      <div class="drill-answer">
        <span class="badge">{t.gameOf(won.length + 1, question.positions.length)}</span>
        <p class="drill-chosen" aria-live="polite">
          {status()}
        </p>
        {held && active && (
          <button type="button" class="primary" onClick={() => move(held)}>
            {t.confirm}
          </button>
        )}
        {between && (
          <button type="button" class="primary" onClick={nextGame}>
            {t.nextGame}
          </button>
        )}
      </div>
    </div>
  );
}
