// Every piece on its own line, with its value and bits beside it and the XOR below.

import { Fragment, type VNode } from "preact";
import type { Board, BoardPiece } from "../../engine/messages";
import { printTerm } from "../../engine/notation";
import { isCovered } from "../../state/settings";
import { gameName, gameRule } from "../../text/games";
import { shortened } from "../../text/language";
import { mexText } from "../../text/mex";
import { BitHeadings, Bits, bitsNeeded, FEW_BITS } from "../Bits";
import { useSize } from "../hooks";
import { Value } from "../Value";
import { type Hand, walkChoices } from "./hand";
import { NimTwin } from "./NimTwin";
import { PieceBoard } from "./PieceBoard";
import { stoneSize, useSteadySize } from "./sizing";
import { TokenBoard } from "./TokenBoard";

interface PiecesProps {
  board: Board;
  hand: Hand;
  showValues: boolean;
  asNim?: boolean;
  markedBit?: bigint | null;
  markedPiece?: number | null;
}

/** A drawing that shows everything in the piece's text needs no label. */
function nameOf({ view, text, drawn }: BoardPiece): string {
  return !drawn || ["heap", "pins", "queen", "token"].includes(view.kind) ? shortened(text, 200) : "";
}

export function Pieces({ board, hand, showValues, asNim = false, markedBit = null, markedPiece }: PiecesProps): VNode {
  const t = mexText.value;
  const { pieces, setting } = board;
  const [measured, frame] = useSize();
  const [several, sum] = [board.pieceCount > 1, setting.parts.length > 1];
  const width = bitsNeeded([board.total, ...pieces.map((piece) => piece.value)]);
  const bits = showValues && several;
  const wide = width > FEW_BITS;

  const stacked = matchMedia("(max-width: 56rem)").matches;
  const around = (bits ? 5 : 1.5) + (sum ? 1.7 * (setting.parts.length - 1) : 0) + (asNim ? 2 * pieces.length : 0);
  const across = frame.width - 3.2 - (showValues ? 3.2 : 0) - (bits && !wide ? 1.7 * width + 0.5 : 0);
  const down = (stacked ? (innerHeight / frame.unit) * 0.4 : frame.height) - around;
  const scope = `${board.start} ${frame.width} ${stacked || frame.height} ${showValues} ${asNim}`;
  const stone = useSteadySize(scope, stoneSize(pieces, hand, across, down));

  const columns = showValues ? (bits && !wide ? "with-bits" : "with-values") : "";
  return (
    <div class="pieces-frame" ref={measured}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only routes arrow keys among the buttons inside */}
      <div
        class={`pieces ${columns} ${!sum && pieces[0]?.view.kind === "token" ? "one-graph" : ""}`}
        style={{ "--stone": `${stone}rem` }}
        onKeyDown={walkChoices}
      >
        {showValues && <span class="column-name">SG</span>}
        {bits && !wide && <BitHeadings width={width} />}
        {pieces.map((piece, place) => {
          const part = setting.parts[piece.part];
          const of = printTerm(part?.game ?? "", piece.text);
          const name = nameOf(piece);
          const look = `${piece.index === markedPiece ? "marked" : ""} ${name.length > 7 || (!piece.drawn && name.length > 3) ? "long" : ""}`;
          return (
            <Fragment key={`${board.start} ${piece.index}`}>
              {sum && part && pieces[place - 1]?.part !== piece.part && (
                <p class="part-name">
                  <b>{gameName(part.about.kind)}</b> {gameRule(part.about)}
                </p>
              )}
              {piece.view.kind === "token" && part && pieces[place - 1]?.part !== piece.part && (
                <TokenBoard
                  game={part.game}
                  pieces={pieces.filter((other) => other.part === piece.part)}
                  hand={hand}
                  showValues={showValues}
                />
              )}
              <b class={`piece-name ${look}`}>{name}</b>
              <div class={`piece ${look}`}>
                <PieceBoard piece={piece} hand={hand} />
                {asNim && !isCovered(of) && <NimTwin piece={piece} hand={hand} />}
              </div>
              {showValues && (
                <Value
                  class="piece-value"
                  value={piece.value}
                  of={of}
                  label={piece.value === null ? undefined : t.cell(t.piece(shortened(piece.text)), piece.value)}
                  tab
                />
              )}
              {bits && <Bits value={isCovered(of) ? null : piece.value} width={width} marked={markedBit} />}
            </Fragment>
          );
        })}
        {bits && (
          <div class="total-row">
            <span class="muted">{t.xor}</span>
            <Value
              class="piece-value"
              value={board.total}
              of={board.position}
              label={`${t.xor}: ${board.total ?? "N"}`}
              tab
            />
            <Bits value={isCovered(board.position) ? null : board.total} width={width} marked={markedBit} total />
          </div>
        )}
      </div>
    </div>
  );
}
