// The board on which a proof is played against, with the same mouse, touch and keyboard moves as in Play.

import type { VNode } from "preact";
import type { Board, ProofContest, ProofScene } from "../../engine/messages";
import { linkTo } from "../../state/routes";
import { playText } from "../../text/play";
import { proofText } from "../../text/proofs";
import { Confirm } from "../boards/Confirm";
import { turnKey } from "../boards/hand";
import { Pieces } from "../boards/Pieces";
import { useHand } from "../boards/useHand";
import { useTurnFocus } from "../boards/useTurnFocus";
import { Button } from "../controls";
import { useKeys } from "../hooks";
import { Notice } from "../Notice";
import { Brackets } from "./Brackets";
import { remark } from "./remark";
import type { Contest } from "./useContest";

function playLink({ start, history }: Board, computerStarts: boolean): string {
  const m = history.map(({ change }) => turnKey(change.turn));
  return linkTo("play", { p: start, first: computerStarts ? "computer" : "you", m });
}

interface ProofBoardProps {
  contest: Contest;
  state: ProofContest;
  scene: ProofScene;
}

export function ProofBoard({ contest, state, scene }: ProofBoardProps): VNode {
  const [t, play] = [proofText.value, playText.value];
  const { turn, exchange, intended } = contest;
  const { board } = scene;
  const { card, park } = useTurnFocus(board, turn !== "computer", ".proof-restart");

  const [hand, held] = useHand(`${board.position} ${turn}`, {
    position: board.position,
    active: turn === "you",
    intended,
    showWins: false,
    showGroups: false,
    move: (change) => {
      park(change);
      contest.move(change);
    },
  });
  useKeys({ "Ctrl+z": contest.undo });

  const youWon = !!exchange && !exchange.reply;
  return (
    <section
      class="card board proof-board"
      ref={card}
      tabIndex={-1}
      aria-label={play.board}
      data-position={board.position}
      data-turn={turn}
    >
      <header>
        <h2 aria-live="polite">{turn === "over" ? play.won[youWon ? "you" : "computer"] : play.turn[turn]}</h2>
        <p class="muted">{play.lastWins}</p>
        <a href={playLink(board, state.computerStarts)}>{t.openInPlay}</a>
      </header>
      <Notice problem={contest.problem} />
      {contest.argument === "nim" ? (
        <Pieces
          board={board}
          hand={hand}
          showValues
          markedBit={intended && (exchange?.bit ?? null)}
          markedPiece={intended?.turn.piece ?? null}
        />
      ) : (
        <Brackets scene={scene} hand={hand} />
      )}
      <footer>
        <p class={`remark ${exchange ? "proof-lit" : ""}`} aria-live="polite">
          {remark(contest)}
        </p>
        <Button repeats onClick={contest.undo}>
          {play.undo}
        </Button>
        <Button onClick={contest.restart} class={`proof-restart ${held ? "yields" : ""}`}>
          {t.restart}
        </Button>
        {held && <Confirm board={board} held={held} onMove={hand.move} />}
      </footer>
    </section>
  );
}
