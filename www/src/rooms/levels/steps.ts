// What the clicker does in a level: fill in its table, or turn it face up.
import type { Steps } from "../../state/clicker";
import type { Level } from "../../state/levels";
import type { LevelMatch } from "./useAttempt";

export function stepsOf(level: Level, { stage, revealed, blanks, moves, change }: LevelMatch): Steps {
  if (!level.table) return {};
  if (level.task === "fill")
    return {
      reveals: [],
      place: `${blanks.next}`,
      next: stage === "filling" ? () => change({ filling: blanks.next + 1, aided: true }) : undefined,
      back: blanks.next > 1 && moves.length === 0 ? () => change({ filling: blanks.next - 1 }) : undefined,
    };
  const open = stage === "playing" || stage === "choosing";
  return {
    reveals: revealed || !open ? [] : undefined,
    place: `${revealed}`,
    next: open && !revealed ? () => change({ revealed: true, aided: true }) : undefined,
    back: open && revealed ? () => change({ revealed: false }) : undefined,
  };
}
