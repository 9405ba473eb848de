// An exercise and its answer as they are set on paper.

import type { ComponentChildren, VNode } from "preact";
import { StillGraph } from "../../components/graph/StillGraph";
import { times } from "../../components/numbers";
import { wordNumbers, wordProduct, wordProductRules } from "../../components/questions/answers";
import { moveName } from "../../components/questions/moveName";
import { wordMove } from "../../components/questions/moveWords";
import type { Board } from "../../engine/messages";
import { gameRule } from "../../text/games";
import { practiceText, promptOf } from "../../text/practice";
import { worksheetText } from "../../text/worksheet";
import { setOut } from "./setOut";
import type { Item } from "./versions";
import "./paper.css";

function Rows({ board }: { board: Board }): VNode {
  const t = worksheetText.value;
  const { terms, misere } = board.setting;
  const lone = board.pieceCount === 1 && board.pieces[0] && setOut(board.pieces[0]);
  let row = 0;
  return (
    <>
      {misere && <b>{practiceText.value.lastLoses}</b>}
      {terms.map(({ about, pieces }, place) => (
        <p key={place}>
          {gameRule(about)}{" "}
          {lone ? (
            <b>{lone}</b>
          ) : (
            pieces?.map((piece) => (
              <b key={row} class="paper-piece">
                {t.row(++row, piece)}
              </b>
            ))
          )}
        </p>
      ))}
    </>
  );
}

export function PaperQuestion({ item: { question, board, chart, renumbered } }: { item: Item }): VNode {
  const t = worksheetText.value;
  const { kind } = question;
  return (
    <li>
      <p>{kind === "move" || kind === "moves" || kind === "blunder" ? t.prompts[kind] : promptOf(question)}</p>
      {question.kind === "mex" && <b>{`mex{${question.values.join(", ")}}`}</b>}
      {question.kind === "product" && (
        <>
          <b>{wordProduct(question)}</b>
          <p>{wordProductRules(question.given)}</p>
        </>
      )}
      {board && <Rows board={board} />}
      {"table" in question && (
        <>
          <p>
            {gameRule(question.table.about)} {practiceText.value.tableKey}
          </p>
          <div class="paper-cells">
            {times(question.table.values.length + (question.kind === "table" ? question.blanks : 0)).map((heap) => (
              <span key={heap}>
                <small>{heap}</small>
                <b>{question.table.values[heap]}</b>
              </span>
            ))}
          </div>
        </>
      )}
      {chart && (
        <StillGraph chart={chart} grid={question.kind === "graph" && question.loopy ? question.grid : undefined} />
      )}
      {question.kind === "blunder" && (
        <div class="paper-record">
          {practiceText.value.players.map((player) => (
            <b key={player}>{player}</b>
          ))}
          {question.moves.map((move, place) => (
            <span key={place}>
              {`${place + 1}. ${moveName(move)}`}
              {renumbered[place] && <small>{t.rowsNow(renumbered[place])}</small>}
            </span>
          ))}
        </div>
      )}
      {kind !== "table" && kind !== "graph" && <p class="paper-blank">{t.answer}</p>}
    </li>
  );
}

export function paperAnswer({ question, answer, winning, board }: Item): string {
  const moves = winning.map((move) => wordMove(move, board)).join("; ");
  if (question.kind === "move" && winning.length > 1) return worksheetText.value.anyOf(moves);
  return moves || wordNumbers(question, answer.numbers);
}

/** A table's head is the one thing that browsers repeat on every printed page. */
export function Paper({ head, keyed, children }: { head: VNode; keyed?: boolean; children: ComponentChildren }): VNode {
  return (
    <section class={keyed ? "card paper paper-key" : "card paper"}>
      <table role="presentation">
        <thead>
          <tr>
            <td>{head}</td>
          </tr>
        </thead>
        <tbody>
          <tr>
            <td>{children}</td>
          </tr>
        </tbody>
      </table>
    </section>
  );
}
