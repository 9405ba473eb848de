// A game as the address holds it: the start, who plays, and the moves so far.

import { turnKey } from "../../components/boards/hand";
import type { Board, Turn } from "../../engine/messages";
import { amend, paramsOf, visit } from "../../state/routes";
import type { Params } from "../../state/schemas";

export type Player = "you" | "computer" | "first" | "second";
export type Help = "values" | "none" | "moves";

export interface Match {
  opponent: "perfect" | "careless" | "human";
  computerStarts: boolean;
  help: Help;
  /** Whether help and hints are locked off. */
  challenge: boolean;
  asNim: boolean;
  turns: Turn[];
  /** Who made the first moves, where the opponent has been changed since. */
  madeBy: (Player | undefined)[];
  /** Whether `m` held more than the moves in `turns`. */
  damaged: boolean;
}

export function matchOf(params: Params<"play">): Match {
  const written = params.m ?? [];
  const unreadable = written.findIndex((turn) => !/^\d{1,7}(\.\d{1,19})*$/.test(turn));
  const turns = written.slice(0, unreadable < 0 ? undefined : unreadable).map((turn) => {
    const [piece, ...numbers] = turn.split(".");
    return { piece: Number(piece), numbers: numbers.map(BigInt) };
  });
  return {
    opponent: params.vs,
    computerStarts: params.first === "computer",
    challenge: params.challenge,
    help: params.challenge ? "none" : params.help,
    asNim: params.nim,
    turns,
    madeBy: params.by,
    damaged: unreadable >= 0,
  };
}

export const turnsParam = (turns: Turn[]): string => turns.map(turnKey).join("-");

export const turnsOf = (board: Board): Turn[] => board.history.map((entry) => entry.change.turn);

/** Whose turn the move with this number is, counting from 0. */
export function mover({ opponent, computerStarts }: Match, move: number): Player {
  const starter = move % 2 === 0;
  if (opponent === "human") return starter ? "first" : "second";
  return starter === computerStarts ? "computer" : "you";
}

/** Who made the move with this number. */
export const maker = (match: Match, move: number): Player => match.madeBy[move] ?? mover(match, move);

/** The winner of a finished game, under the name that they last moved by. */
export function winnerOf(match: Match, { history, win }: Board): Player {
  const last = history.length - (win ? 2 : 1);
  return last < 0 ? mover(match, last + 2) : maker(match, last);
}

/** The parameters that change the opponent, and leave each move so far to whoever made it. */
export function against(match: Match, opponent: Match["opponent"]): Partial<Params<"play">> {
  const makers = match.turns.map((_, move) => maker(match, move));
  const same = makers.every((player, move) => player === mover({ ...match, opponent }, move));
  return { vs: opponent, by: same ? undefined : makers };
}

/** Starts a game afresh. One that was under way stays in the history, for Back. */
export function restart(changes: Partial<Params<"play">> = {}): void {
  const params = paramsOf("play");
  const fresh = { ...params, m: undefined, by: undefined, ...changes };
  if (params.m?.length) visit("play", fresh);
  else amend("play", fresh);
}
