// Chooses the board for a piece: the one place in the page that tells kinds of piece apart.
import type { VNode } from "preact";
import type { BoardPiece, Change } from "../../engine/messages";
import { boardText } from "../../text/board";
import { CoinsBoard, HeapsBoard } from "./drafts";
import { BarBoard, QueenBoard, StripBoard } from "./grids";
import type { Hand } from "./hand";
import { BoxesBoard, HeapBoard, PinsBoard, StairsBoard } from "./rows";
import { TreeBoard } from "./TreeBoard";
import { ChoiceButtons, TypedMove } from "./TypedMove";

interface PieceBoardProps {
  piece: BoardPiece;
  hand: Hand;
}

function Drawing(props: PieceBoardProps): VNode | null {
  const { view } = props.piece;
  switch (view.kind) {
    case "heap":
      return <HeapBoard {...props} view={view} />;
    case "pins":
      return <PinsBoard {...props} view={view} />;
    case "boxes":
      return <BoxesBoard {...props} view={view} />;
    case "stairs":
      return <StairsBoard {...props} view={view} />;
    case "heaps":
      return <HeapsBoard {...props} view={view} />;
    case "coins":
      return <CoinsBoard {...props} view={view} />;
    case "queen":
      return <QueenBoard {...props} view={view} />;
    case "bar":
      return <BarBoard {...props} view={view} />;
    case "strip":
      return <StripBoard {...props} view={view} />;
    case "tree":
      return <TreeBoard {...props} view={view} />;
    case "token":
      return null;
  }
}

/** A user's rule can have moves that no stone or square stands for. */
function isOffBoard({ view }: BoardPiece, { turn: { numbers } }: Change): boolean {
  const [first = 0n, second = 0n] = numbers;
  if (view.kind === "heap") return first === 0n && second === 0n;
  return view.kind === "queen" && (numbers.length !== 2 || first > view.at[0] || second > view.at[1]);
}

export function PieceBoard({ piece, hand }: PieceBoardProps): VNode {
  if (!piece.drawn) return <TypedMove piece={piece} hand={hand} />;
  const composed = piece.view.kind === "heaps" || piece.view.kind === "coins";
  const offBoard = piece.choices?.filter((choice) => isOffBoard(piece, choice)) ?? [];
  return (
    <>
      <Drawing piece={piece} hand={hand} />
      {offBoard.length > 0 && <ChoiceButtons piece={piece} hand={hand} choices={offBoard} />}
      {!piece.choices && !composed && <TypedMove piece={piece} hand={hand} />}
    </>
  );
}

/** How a move is made on this piece's board. */
export function howToMove(piece: BoardPiece): string | null {
  const { how } = boardText.value;
  const { kind } = piece.view;
  if (kind !== "heap") return how[kind === "boxes" ? "gaps" : kind];
  const onBoard = piece.choices?.filter((choice) => !isOffBoard(piece, choice)) ?? [];
  const [takes, splits] = [1, 2].map((length) => onBoard.some(({ turn }) => turn.numbers.length === length));
  return takes ? (splits ? how.stonesOrGaps : how.stones) : splits ? how.gaps : null;
}
