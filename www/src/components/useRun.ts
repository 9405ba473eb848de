import type { Cell } from "../engine/messages";
import type { Problem } from "../engine/problem";
import { useAsk } from "../engine/useAsk";

type Run = { cells: Cell[]; problem: Problem | null };

const NONE: Cell[] = [];

/** `count` heaps or pairs from the place `first`. Those from `before` on are named, but not worked out. */
export function useRun(game: string | null, first: bigint, count: number, before: bigint | null = null): Run {
  const { last, problem } = useAsk("values", game ? { game, region: { run: { first, count, before } } } : null);
  return { cells: last?.args.game === game ? last.answer.cells : NONE, problem };
}
