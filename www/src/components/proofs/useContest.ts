// A game against a proof. The engine gives each reply at once, and this paces it so that it can be followed.

import { useLayoutEffect } from "preact/hooks";
import { useScoped } from "../../base/stateHooks";
import type { Change, Exchange, ProofContest, ProofScene, ProofSetUp, Turn } from "../../engine/messages";
import type { Problem } from "../../engine/problem";
import { keyOf, useAsk } from "../../engine/useAsk";
import { keptFor } from "../../state/tab";

const THINK_MS = 450;
const SHOW_MS = 1100;

type Stage = "thinking" | "showing" | "made";

export interface Contest {
  problem: Problem | null;
  /** `null` until the first answer, and while the set-up is refused. */
  state: ProofContest | null;
  argument: ProofSetUp["argument"];
  scene: ProofScene | null;
  /** Whether the heap beside S is not the mex, so that the proof can be beaten. */
  wrongM: boolean;
  turn: "you" | "computer" | "over";
  /** The exchange to explain, and its reply while that is only being shown. */
  exchange: Exchange | null;
  intended: Change | null;
  move: (change: Change) => void;
  undo: (() => void) | undefined;
  restart: (() => void) | undefined;
}

export function useContest(setup: ProofSetUp): Contest {
  // A reply that undo returns to has been seen already, so it is not played out again.
  const [line, setLine] = keptFor(`proof.${setup.argument}`, keyOf(setup), { turns: [] as Turn[], seen: false });
  const { turns } = line;
  const { last, answer, problem } = useAsk("proof", { setup, turns });
  const state = problem && turns.length === 0 ? null : (last?.answer ?? null);

  // Scoped by the answer on show, so that the board does not step back while the next is awaited.
  const moment = keyOf(last?.args ?? null);
  const [stage, setStage] = useScoped<Stage>(moment, state?.pending && !line.seen ? "thinking" : "made");
  useLayoutEffect(() => {
    if (stage === "made") return;
    const thinking = stage === "thinking";
    const timer = setTimeout(() => setStage(thinking ? "showing" : "made"), thinking ? THINK_MS : SHOW_MS);
    return () => clearTimeout(timer);
  }, [moment, stage]);

  const exchange = (stage !== "thinking" && state?.exchanges.at(-1)) || null;
  const waiting = !answer || stage !== "made";
  return {
    problem,
    state,
    argument: setup.argument,
    scene: state && (stage === "made" ? state.now : state.pending),
    wrongM: !!state?.m && state.m[0] !== state.m[1],
    turn: waiting ? "computer" : answer.now.board.over ? "over" : "you",
    exchange,
    intended: stage === "showing" ? (exchange?.reply?.change ?? null) : null,
    move: ({ turn }) => setLine({ turns: [...turns, turn], seen: false }),
    undo: turns.length > 0 ? () => setLine({ turns: turns.slice(0, -1), seen: true }) : undefined,
    restart: turns.length > 0 ? () => setLine({ turns: [], seen: false }) : undefined,
  };
}
