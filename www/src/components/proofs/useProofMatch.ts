// A match against a proof, which answers each move as its argument says.

import { useLastKnown } from "../../base/stateHooks";
import type { Exchange, ProofMatch, ProofScene, ProofSetUp } from "../../engine/messages";
import { useAsk } from "../../engine/useAsk";
import { keyOf } from "../../engine/useWork";
import { keptFor } from "../../state/tab";
import { type Players, stepFrom } from "../match/players";
import { type Match, useMatch } from "../match/useMatch";

export interface MatchAgainstProof extends Match {
  argument: ProofSetUp["argument"];
  /** `null` until the first answer, and while the set-up is refused. */
  proof: ProofMatch | null;
  scene: ProofScene | null;
  /** Whether the heap beside S is not the mex, so that the proof can be beaten. */
  wrongM: boolean;
  /** The exchange to explain, once its reply is on show. */
  exchange: Exchange | null;
  undo: (() => void) | undefined;
  restart: (() => void) | undefined;
}

export function useProofMatch(setup: ProofSetUp): MatchAgainstProof {
  const [line, setLine] = keptFor(`proof-moves.${setup.argument}`, keyOf(setup), {
    moves: [] as string[],
    computerStarts: false,
  });
  const own = line.moves.filter((_, move) => move % 2 === Number(line.computerStarts));
  const { answer, problem } = useAsk("proofMatch", { setup, moves: own });
  // The engine replies at once, so until the computer has made its move the board stays one behind.
  const last = useLastKnown(answer && { proof: answer, replying: answer.now.board.history.length > line.moves.length });
  const { proof = null, replying = false } = problem && own.length === 0 ? {} : (last ?? {});
  const scene = proof && (replying ? proof.pending : proof.now);
  const exchange = proof?.exchanges.at(-1) ?? null;

  const computerStarts = !!proof?.computerStarts;
  const players: Players = { computerStarts, opponent: () => exchange?.reply?.move ?? null };
  const setMoves = (moves: string[]): void => setLine({ moves, computerStarts });
  const match = useMatch({ board: scene?.board ?? null, settled: !!answer, problem }, players, setMoves);
  const back = stepFrom(players, line.moves.length, -1);
  return {
    ...match,
    argument: setup.argument,
    proof,
    scene,
    wrongM: !!proof?.m && proof.m[0] !== proof.m[1],
    exchange: replying && !match.intended ? null : exchange,
    undo: back >= 0 ? () => setMoves(line.moves.slice(0, back)) : undefined,
    restart: back >= 0 ? () => setMoves([]) : undefined,
  };
}
