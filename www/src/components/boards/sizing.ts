// Every board is measured in stones, so that one size fits a whole sum into the room.

import { useCarried } from "../../base/stateHooks";
import type { BoardPiece } from "../../engine/messages";
import type { MoveInput } from "./input";
import { groupSize } from "./rows";
import { treeLayout } from "./TreeBoard";

interface Extent {
  columns: number;
  rows: number;
  /** Whether a board that is too wide goes on in further lines. */
  wraps: boolean;
  /** The height, in rem, of what does not scale with the stones. */
  fixed?: number;
}

// In stones.
const STONE_GAP = 0.12;
const GROUP_GAP = 0.38;
const BAR_GAP = 0.06;
const STAIR_OFFSET = 0.6;
const PITCH = 1 + STONE_GAP;
const GAPPED_PITCH = 1.55;

const CONFIRM_REM = 2.9;
export const NAME_REM = 1.6;
export const VALUE_REM = 2.1;

/** Gives the styles the sizes that the fitting below relies on, for stones of `stone` rem. */
export const makeBoardStyle = (stone: number): Record<string, string | number> => ({
  "--stone": `${stone}rem`,
  "--stone-gap": STONE_GAP,
  "--group-gap": GROUP_GAP,
  "--bar-gap": BAR_GAP,
  "--stair-offset": STAIR_OFFSET,
  "--draft-height": `${CONFIRM_REM}rem`,
  "--name-width": `${NAME_REM}rem`,
  "--value-width": `${VALUE_REM}rem`,
});

const largest = (numbers: bigint[]): number => Math.max(1, ...numbers.map(Number));

export function extentOf({ view, drawn, choices }: BoardPiece): Extent {
  if (!drawn) return { columns: 1, rows: 0, wraps: false, fixed: 4.5 };
  const pitch = choices?.some(({ action }) => action.kind === "split") ? GAPPED_PITCH : PITCH;
  switch (view.kind) {
    case "heap":
      return { columns: largest([view.size]) * pitch, rows: PITCH, wraps: true };
    case "pins":
      return { columns: largest([view.size]) * 1.15, rows: 1.4, wraps: true };
    case "boxes":
      return { columns: largest(view.sizes) * GAPPED_PITCH + 1.5, rows: 2 * 1.35, wraps: true };
    case "heaps":
      return {
        columns: largest(view.sizes) * PITCH + 1,
        rows: view.sizes.length * PITCH,
        wraps: true,
        fixed: CONFIRM_REM,
      };
    case "stairs":
      return {
        columns: largest(view.steps) * PITCH + view.steps.length * STAIR_OFFSET + 2,
        rows: view.steps.length * 1.2,
        wraps: true,
      };
    case "strip":
      return { columns: largest(view.coins), rows: 1, wraps: true, fixed: 1.3 };
    case "coins":
      return { columns: view.heads.length * PITCH, rows: PITCH, wraps: true, fixed: 1.3 + CONFIRM_REM };
    case "queen":
      return { columns: Number(view.at[0]) + 2, rows: Number(view.at[1]) + 1, wraps: false, fixed: 1.3 };
    case "bar":
      return { columns: largest(view.rows) * (1 + BAR_GAP), rows: view.rows.length * (1 + BAR_GAP), wraps: false };
    case "tree":
      return { ...treeLayout(view), wraps: false };
    case "token":
      return { columns: 1, rows: 0, wraps: false, fixed: 2 };
  }
}

/** The largest stone, in rem, with which the pieces fit. Whole rows are kept if that costs little. */
export function stoneSize(pieces: BoardPiece[], input: MoveInput, width: number, height: number): number {
  const boards = pieces.map((piece) => {
    const extent = extentOf(piece);
    const group = piece.view.kind === "heap" && piece.drawn ? groupSize(piece.view, input) : 0;
    const lines = (size: number): number => {
      const groupsPerLine = Math.floor((width + size * GROUP_GAP) / (size * (group * PITCH + GROUP_GAP - STONE_GAP)));
      const perLine = group && groupsPerLine ? groupsPerLine * group * PITCH : width / size;
      return Math.max(1, Math.ceil(extent.columns / perLine - 1e-9));
    };
    return { ...extent, lines };
  });
  const fits = (size: number): boolean =>
    boards.every(({ wraps, lines }) => wraps || lines(size) === 1) &&
    boards.reduce((sum, { rows, lines, fixed = 0 }) => sum + lines(size) * rows * size + fixed + 0.7, 0) <= height;
  const sizes = [4, 3.6, 3.2, 2.9, 2.7, 2.5, 2.3, 2.1, 1.9, 1.75];
  const unwrapped = sizes.find((size) => size > 2 && fits(size) && boards.every(({ lines }) => lines(size) === 1));
  return unwrapped ?? sizes.find((size) => size < 3 && fits(size)) ?? 1.6;
}

/** Stones keep their size as the heaps shrink, so that nothing moves under the pointer. */
export const useSteadySize = (scope: string, size: number): number =>
  useCarried<{ scope: string; size: number }>((last) => ({
    scope,
    size: last?.scope === scope ? Math.min(size, last.size) : size,
  })).size;
