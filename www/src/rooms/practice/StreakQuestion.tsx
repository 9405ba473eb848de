// Three games against the perfect computer, with no values and no undo.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Offer } from "../../components/ActionBar";
import { howToMove } from "../../components/boards/PieceBoard";
import { PlayableBoard } from "../../components/boards/PlayableBoard";
import { RuleLine } from "../../components/boards/RuleLine";
import { useMoveInput } from "../../components/boards/useMoveInput";
import { Button } from "../../components/controls";
import { type Players, winnerOf } from "../../components/match/players";
import { useBoard } from "../../components/match/useBoard";
import { useMatch } from "../../components/match/useMatch";
import { Notice } from "../../components/Notice";
import { moveName } from "../../components/Value";
import { practiceText } from "../../text/practice";
import { type QuestionProps, useDraft } from "./draft";

const PLAYERS: Players = { opponent: "perfect" };

export function StreakQuestion({ question, scope, answer, submit }: QuestionProps<"streak">): VNode {
  const t = practiceText.value;
  const [won, setWon] = useDraft<string[][]>(scope, "won", []);
  const [moves, setMoves] = useDraft<string[]>(scope, "turns", []);
  const asked = useBoard(question.positions[won.length] ?? "", moves);
  // Everyone who is given a set meets the same replies.
  const match = useMatch({ ...asked, settled: asked.settled && !answer }, PLAYERS, setMoves, moves.length);
  const turn = answer ? "over" : match.settled ? match.turn : "computer";
  const input = useMoveInput({ ...match, turn });
  const { board } = match;
  const ended = match.settled && board?.over ? winnerOf(PLAYERS, board) : null;
  const between = ended === "you" && won.length + 1 < question.positions.length;
  useLayoutEffect(() => {
    if (ended && !between) submit({ moves: [...won.flat(), ...moves] });
  }, [ended]);

  const nextGame = (): void => {
    input.parkFocus(0);
    setWon([...won, moves]);
    setMoves([]);
  };
  const last = board?.history.at(-1)?.move;
  const status = (): string | null | undefined => {
    if (between) return t.wonGame;
    if (answer) return null;
    if (match.turn === "computer" && moves.length > 0) return t.computerMoves;
    return last ? t.computerMoved(moveName(last)) : board?.pieces[0] && howToMove(board.pieces[0]);
  };
  return (
    <>
      <Notice problem={match.problem} />
      {board && <RuleLine setting={board.setting} />}
      <PlayableBoard
        board={board}
        input={input}
        seating={match.seating}
        aside={<span class="badge">{t.gameOf(won.length + 1, question.positions.length)}</span>}
      />
      <div class="drill-answer">
        <p class="drill-chosen" aria-live="polite">
          {status()}
        </p>
      </div>
      {between && (
        <Offer>
          <Button next onClick={nextGame}>
            {t.nextGame}
          </Button>
        </Offer>
      )}
    </>
  );
}
