// A player's side of the board: whether it is their turn, and the stones that they have taken.
import type { ComponentChildren, VNode } from "preact";
import type { Action, Board } from "../../engine/messages";
import { boardText } from "../../text/board";
import { playText } from "../../text/play";
import { moverOf, type Player, type Players } from "../match/players";
import { times } from "../numbers";
import type { Look } from "./looks";
import "./Seat.css";

export interface Seating {
  players: Players;
  history: Board["history"];
  /** Whose seat is lit, and what it then says. */
  lit: [player: Player, words: string] | null;
}

const MOST_DRAWN = 10n;

function countTaken(action: Action): bigint {
  if (action.kind === "takeFromHeaps") return action.takes.reduce((sum, [, stones]) => sum + stones, 0n);
  if (action.kind === "slideDown") return action.step === 1n ? action.stones : 0n;
  return action.kind === "take" ? action.stones : action.kind === "knockDown" ? action.pins : 0n;
}

interface SeatProps {
  seating: Seating;
  far?: boolean;
  look: Look;
  children?: ComponentChildren;
}

export function Seat({ seating: { players, history, lit }, far, look, children }: SeatProps): VNode {
  const player = players.opponent === "human" ? (far ? "second" : "first") : far ? "computer" : "you";
  const own = history.filter((_, move) => look.kind !== "track" && moverOf(players, move) === player);
  const taken = own.reduce((sum, { move }) => sum + countTaken(move.action), 0n);
  const words = lit?.[0] === player && lit[1];
  return (
    <div class={`seat inline ${far ? "far" : ""} ${look.kind}-taken`}>
      <b class={words ? "turn" : ""} aria-live="polite">
        {words || playText.value.player[player]}
      </b>
      <span class="taken" role="img" aria-label={boardText.value.taken(taken)} aria-hidden={!taken}>
        {times(Number(taken > MOST_DRAWN ? MOST_DRAWN : taken)).map((stone) => (
          <i key={stone} />
        ))}
        {taken > MOST_DRAWN && <small>{taken}</small>}
      </span>
      {children}
    </div>
  );
}
