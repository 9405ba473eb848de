// The board on which a proof is played against, with the same mouse, touch and keyboard moves as in Play.

import type { VNode } from "preact";
import type { ProofScene } from "../../engine/messages";
import { linkTo } from "../../state/routes";
import { playText } from "../../text/play";
import { proofText } from "../../text/proofs";
import { PlayableBoard } from "../boards/PlayableBoard";
import { useMoveInput } from "../boards/useMoveInput";
import { Button } from "../controls";
import { useKeys } from "../hooks";
import { Notice } from "../Notice";
import { Brackets } from "./Brackets";
import { remark } from "./remark";
import type { MatchAgainstProof } from "./useProofMatch";
import "./ProofBoard.css";

export function ProofBoard({ match, scene }: { match: MatchAgainstProof; scene: ProofScene }): VNode {
  const [t, play] = [proofText.value, playText.value];
  const { turn, exchange, intended } = match;
  const input = useMoveInput(match, { afterwards: ".proof-restart" });
  useKeys({ "Ctrl+z": match.undo });
  const youWon = !!exchange && !exchange.reply;
  const first = match.proof?.computerStarts ? "computer" : "you";
  return (
    <PlayableBoard
      class="card board proof-board"
      board={scene.board}
      input={input}
      showValues
      markedBit={intended && exchange?.bit}
      markedPiece={intended?.piece}
      drawing={match.argument === "nim" ? undefined : <Brackets scene={scene} input={input} />}
      header={
        <>
          <header>
            <h2 aria-live="polite">{turn === "over" ? play.won[youWon ? "you" : "computer"] : play.turn[turn]}</h2>
            <p class="muted">{play.lastWins}</p>
            <a href={linkTo("play", { p: scene.board.start, first, m: match.moves })}>{t.openInPlay}</a>
          </header>
          <Notice problem={match.problem} />
        </>
      }
    >
      <p class={`remark ${exchange ? "proof-lit" : ""}`} aria-live="polite">
        {remark(match)}
      </p>
      <Button repeats onClick={match.undo}>
        {play.undo}
      </Button>
      <Button onClick={match.restart} class={`proof-restart ${input.tapped ? "yields" : ""}`}>
        {t.restart}
      </Button>
    </PlayableBoard>
  );
}
