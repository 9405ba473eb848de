// What the clicker does in Play: reveal each piece's value, their XOR and the rest, and then replay a match.
import { printTerm } from "../../engine/notation";
import type { Steps } from "../../state/clicker";
import { amend } from "../../state/routes";
import type { PlayMatch } from "./usePlayMatch";

/** More pieces than this are revealed together. */
const MOST_ONE_BY_ONE = 8;

export function stepsOf({ board, params }: PlayMatch): Steps | null {
  if (!board) return null;
  const { pieces, setting, pieceCount, position } = board;
  const names = pieces.map(({ term, text }) => printTerm(setting.terms[term]?.game ?? "", text));
  const groups = names.length > MOST_ONE_BY_ONE ? [names] : names.map((name) => [name]);
  const summed = pieceCount > 1 && !setting.misere;

  const { m: moves = [], replay = [], vs, help } = params;
  const following = vs === "human" && moves.every((code, place) => code === replay[place]);
  const goTo = (count: number): (() => void) | undefined =>
    following && count >= 0 && count <= replay.length ? () => amend("play", { m: replay.slice(0, count) }) : undefined;
  return {
    reveals: help === "none" ? undefined : summed ? [...groups, [position]] : [],
    place: `${moves}`,
    next: goTo(moves.length + 1),
    back: goTo(moves.length - 1),
  };
}
