// The game in the address, played forward: the engine's board, the computer's turns, undo and redo.

import { useLayoutEffect, useRef } from "preact/hooks";
import { useScoped } from "../../base/stateHooks";
import { turnKey } from "../../components/boards/hand";
import { FIRST_GAME } from "../../components/GameBar";
import { seed } from "../../components/numbers";
import type { Board, Change, Turn } from "../../engine/messages";
import type { Problem } from "../../engine/problem";
import { problemOf } from "../../engine/problem";
import { askInView, foresee, useAsk } from "../../engine/useAsk";
import { useLastGood } from "../../engine/useLastGood";
import { amend, paramsOf } from "../../state/routes";
import { keptFor } from "../../state/tab";
import { type Match, matchOf, mover, type Player, turnsOf, turnsParam } from "./match";

/** The computer waits, and then shows its move for a while before making it, so that it can be followed. */
const THINK_MS = 450;
const SHOW_MS = 850;

export interface Game {
  match: Match;
  /** The text in the address, and why it could not be opened. */
  wanted: string;
  refusal: Problem | null;
  /** Why the game cannot go on from here. */
  problem: Problem | null;
  board: Board | null;
  /** Whether `board` is up to date. */
  settled: boolean;
  player: Player;
  /** The move that the computer is about to make. */
  intended: Change | null;
  move: (change: Change) => void;
  /** Gets the board after `change` ready, in case it is made. Gives a way to cancel. */
  prepare: (change: Change) => () => void;
  rewind: (length: number) => void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
  page: number;
  setPage: (page: number) => void;
}

export function useGame(): Game {
  const params = paramsOf("play");
  const match = matchOf(params);
  const wanted = params.p || FIRST_GAME;
  const good = useLastGood(wanted, FIRST_GAME);
  const [page, setPage] = useScoped(good.text, 0);
  // While the address names a game that cannot be opened, the last one stays as it was.
  const lastTurns = useRef<Turn[]>([]);
  const turns = good.problem ? lastTurns.current : match.turns;
  const asked = useAsk("board", { moves: { start: good.text, turns }, page });
  useLayoutEffect(() => {
    good.report(!!asked.answer, asked.problem);
    if (asked.answer) lastTurns.current = turns;
  });

  const board = asked.last?.answer ?? null;
  const made = board ? turnsOf(board) : [];
  const player = mover(match, made.length);
  // The game as it stood before Undo.
  const [future, setFuture] = keptFor<Turn[]>("undone", good.text, []);
  const show = (turns: Turn[], by = params.by): void => amend("play", { p: good.text, m: turns.map(turnKey), by });
  const move = (change: Change): void => {
    if (future.length > 0) setFuture([]);
    show([...made, change.turn], params.by?.slice(0, made.length));
  };

  const moment = `${board?.start} ${turnsParam(turns)} ${match.opponent} ${player}`;
  const [intended, setIntended] = useScoped<Change | null>(moment, null);
  const [stuck, setStuck] = useScoped<Problem | null>(moment, null);
  const position = asked.answer && !asked.answer.over && player === "computer" ? asked.answer.position : null;
  useLayoutEffect(() => {
    if (!position || match.opponent === "human") return;
    const controller = new AbortController();
    const { signal } = controller;
    const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
    const reply = askInView("reply", { position, strength: match.opponent, seed: seed() }, signal);
    Promise.all([reply, pause(THINK_MS)]).then(
      async ([change]) => {
        if (!change || signal.aborted) return;
        setIntended(change);
        await pause(SHOW_MS);
        if (!signal.aborted) move(change);
      },
      (error) => signal.aborted || setStuck(problemOf(error)),
    );
    return () => controller.abort();
  }, [position, moment]);

  const current = asked.answer ? made : turns;
  const line = turnsParam(future).startsWith(turnsParam(current)) && future.length > current.length ? future : current;
  const rewind = (length: number): void => {
    setFuture(line);
    show(line.slice(0, length));
  };
  // Undo and redo stop where a person is to move, or the computer would at once move again.
  const stop = (length: number, by: 1 | -1): number =>
    mover(match, length + by) === "computer" ? length + 2 * by : length + by;
  const [back, forward] = [stop(current.length, -1), stop(current.length, 1)];
  return {
    match,
    wanted,
    refusal: good.problem,
    problem: asked.problem ?? stuck,
    board,
    settled: !!asked.answer,
    player,
    intended,
    move,
    prepare: ({ turn }) => foresee("board", { moves: { start: good.text, turns: [...made, turn] }, page }),
    rewind,
    undo: back >= 0 ? () => rewind(back) : undefined,
    redo: line.length > current.length ? () => rewind(forward) : undefined,
    page,
    setPage,
  };
}
