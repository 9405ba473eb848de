import { useScoped } from "../../base/stateHooks";
import type { Change } from "../../engine/messages";
import { useKeys } from "../hooks";
import { type Hand, sameMove } from "./hand";

interface Player extends Omit<Hand, "shown" | "point" | "hold"> {
  /** The move that the computer is about to make. */
  intended?: Change | null;
  /** Shown while the user is considering no other move. */
  suggested?: Change | null;
}

/**
 * A hand that remembers the move pointed at, and the move that was tapped and waits to be confirmed.
 * Both are forgotten when `moment` changes.
 */
export function useHand(moment: string, { intended, suggested, ...player }: Player): [Hand, Change | null] {
  const { active } = player;
  const [pointed, setPointed] = useScoped<Change | null>(moment, null);
  const [held, setHeld] = useScoped<Change | null>(moment, null);
  useKeys({ Escape: held ? () => setHeld(null) : undefined });
  const hand: Hand = {
    ...player,
    shown: intended ?? (active ? (pointed ?? held ?? suggested ?? null) : null),
    point: (change) => change !== pointed && !sameMove(change, pointed) && setPointed(change),
    hold: (change) => active && setHeld(change),
    move: (change) => active && player.move(change),
  };
  return [hand, active ? held : null];
}
