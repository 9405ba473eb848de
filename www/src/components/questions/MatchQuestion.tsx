// One game or three against the perfect computer, with no values and no undo.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { levelText } from "../../text/levels";
import { practiceText } from "../../text/practice";
import { Offer } from "../ActionBar";
import { howToMove } from "../boards/PieceBoard";
import { PlayableBoard } from "../boards/PlayableBoard";
import { RuleLine } from "../boards/RuleLine";
import { useMoveInput } from "../boards/useMoveInput";
import { Button } from "../controls";
import { type Players, winnerOf } from "../match/players";
import { useBoard } from "../match/useBoard";
import { useMatch } from "../match/useMatch";
import { Notice } from "../Notice";
import { type QuestionProps, useDraft } from "./draft";
import { moveName } from "./moveName";

export function MatchQuestion(props: QuestionProps<"streak" | "beat">): VNode {
  const { question, draft, answer, submit, playAgain } = props;
  const t = practiceText.value;
  const [won, setWon] = useDraft<string[][]>(draft, "won", []);
  const [moves, setMoves] = useDraft<string[]>(draft, "turns", []);
  const [starts, setStarts] = useDraft<boolean | null>(draft, "starts", null);
  const positions = question.kind === "beat" ? [question.position] : question.positions;
  const choosing = question.kind === "beat" && question.choose && starts === null && !answer;
  const players: Players = { opponent: "perfect", computerStarts: starts === false };
  const asked = useBoard(positions[won.length] ?? "", moves);
  // Everyone who is given a set meets the same replies.
  const match = useMatch({ ...asked, settled: asked.settled && !answer && !choosing }, players, setMoves, moves.length);
  const turn = answer ? "over" : match.settled || choosing ? match.turn : "computer";
  const input = useMoveInput({ ...match, turn }, { waitingFor: choosing ? levelText.value.chooseFirst : undefined });
  const { board } = match;
  const ended = match.settled && board?.over ? winnerOf(players, board) : null;
  const between = ended === "you" && won.length + 1 < positions.length;
  useLayoutEffect(() => {
    if (ended && !between)
      submit({
        numbers: question.kind === "beat" ? [starts === false ? 0n : 1n] : [],
        moves: [...won.flat(), ...moves],
      });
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
    if (choosing) return levelText.value.choose;
    if (ended) return ended === "you" ? t.wonGame : t.lostGame;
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
        seating={choosing || (answer && moves.length === 0) ? { ...match.seating, lit: null } : match.seating}
        aside={positions.length > 1 && <span class="badge">{t.gameOf(won.length + 1, positions.length)}</span>}
      />
      <div class="drill-answer">
        <p class="drill-chosen" aria-live="polite">
          {status()}
        </p>
        {ended === "computer" && playAgain && <Button onClick={playAgain}>{t.playAgain}</Button>}
        {choosing &&
          (["you", "computer"] as const).map((first) => (
            <Button
              key={first}
              class="primary"
              onClick={() => {
                input.parkFocus(0);
                setStarts(first === "you");
              }}
            >
              {levelText.value.starts[first]}
            </Button>
          ))}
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
