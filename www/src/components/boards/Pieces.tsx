// Every piece on its own line, with its value and bits beside it and the XOR below.

import { Fragment, type VNode } from "preact";
import { markOf, nimberOf } from "../../engine/evaluation";
import type { Board, BoardPiece } from "../../engine/messages";
import { printTerm } from "../../engine/notation";
import { isCovered } from "../../state/settings";
import { gameName, gameRule } from "../../text/games";
import { shorten } from "../../text/language";
import { mexText } from "../../text/mex";
import { BIT_REM, BitHeadings, Bits, bitsNeeded, FEW_BITS } from "../Bits";
import type { Places } from "../graph/places";
import { useSize } from "../hooks";
import { Value } from "../Value";
import { walkChoices } from "./arrowKeys";
import type { MoveInput } from "./input";
import { NimTwin } from "./NimTwin";
import { PieceBoard } from "./PieceBoard";
import { makeBoardStyle, NAME_REM, stoneSize, useSteadySize, VALUE_REM } from "./sizing";
import { chartOf, TokenBoard } from "./TokenBoard";
import "./Pieces.css";

export interface PiecesLook {
  showValues?: boolean;
  asNim?: boolean;
  markedBit?: bigint | null;
  markedPiece?: number | null;
  /** Where a graph's vertices were put. */
  places?: Places;
}

/** A drawing that shows everything in the piece's text needs no label. */
function nameOf({ view, text, drawn }: BoardPiece): string {
  return !drawn || ["heap", "pins", "queen", "token"].includes(view.kind) ? shorten(text, 200) : "";
}

export function Pieces({ board, input, ...props }: PiecesLook & { board: Board; input: MoveInput }): VNode {
  const { showValues = false, asNim = false, markedBit = null, markedPiece, places } = props;
  const t = mexText.value;
  const { pieces, setting } = board;
  const [measured, frame] = useSize();
  const [several, sum] = [board.pieceCount > 1, setting.terms.length > 1];
  const width = bitsNeeded([board, ...pieces].map(({ evaluation }) => evaluation));
  const bits = showValues && several;
  const wide = width > FEW_BITS;

  const { stacked } = frame;
  const around = (bits ? 5 : 1.5) + (sum ? 1.7 * (setting.terms.length - 1) : 0) + (asNim ? 2 * pieces.length : 0);
  const across =
    frame.width - (NAME_REM + 1.6) - (showValues ? VALUE_REM + 1.1 : 0) - (bits && !wide ? BIT_REM * width + 0.5 : 0);
  const down = (stacked ? (innerHeight / frame.unit) * 0.4 : frame.height) - around;
  const scope = `${board.start} ${frame.width} ${stacked || frame.height} ${showValues} ${asNim}`;
  const stone = useSteadySize(scope, stoneSize(pieces, input, across, down));

  const columns = showValues ? (bits && !wide ? "with-bits" : "with-values") : "";
  return (
    <div class="pieces-frame" ref={measured}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only routes arrow keys among the buttons inside */}
      <div
        class={`pieces ${columns} ${!sum && pieces[0]?.view.kind === "token" ? "one-graph" : ""}`}
        style={makeBoardStyle(stone)}
        onKeyDown={walkChoices}
      >
        {showValues && <span class="column-name">SG</span>}
        {bits && !wide && <BitHeadings width={width} />}
        {pieces.map((piece, place) => {
          const term = setting.terms[piece.term];
          const of = printTerm(term?.game ?? "", piece.text);
          const [name, value, chart] = [nameOf(piece), nimberOf(piece.evaluation), chartOf(board, piece.term)];
          const look = `${piece.index === markedPiece ? "marked" : ""} ${name.length > 7 || (!piece.drawn && name.length > 3) ? "long" : ""}`;
          return (
            <Fragment key={`${board.start} ${piece.index}`}>
              {sum && term && pieces[place - 1]?.term !== piece.term && (
                <p class="term-name">
                  <b>{gameName(term.about.kind)}</b> {gameRule(term.about)}
                </p>
              )}
              {chart && pieces[place - 1]?.term !== piece.term && (
                <TokenBoard
                  chart={chart}
                  places={places}
                  pieces={pieces.filter((other) => other.term === piece.term)}
                  input={input}
                  showValues={showValues}
                />
              )}
              <b class={`piece-name ${look}`}>{name}</b>
              <div class={`piece ${look}`}>
                <PieceBoard piece={piece} input={input} />
                {asNim && !isCovered(of) && <NimTwin piece={piece} input={input} />}
              </div>
              {showValues && (
                <Value
                  class="piece-value"
                  value={piece.evaluation}
                  of={of}
                  label={value === null ? undefined : t.cell(t.piece(shorten(piece.text)), value)}
                  tab
                />
              )}
              {bits && <Bits value={piece.evaluation} of={of} width={width} marked={markedBit} />}
            </Fragment>
          );
        })}
        {bits && (
          <div class="total-row">
            <span class="muted">{t.xor}</span>
            <Value
              class="piece-value"
              value={board.evaluation}
              of={board.position}
              label={`${t.xor}: ${markOf(board.evaluation)}`}
              tab
            />
            <Bits value={board.evaluation} of={board.position} width={width} marked={markedBit} total />
          </div>
        )}
      </div>
    </div>
  );
}
