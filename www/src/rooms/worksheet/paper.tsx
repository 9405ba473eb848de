// An exercise and its answer as they are set on paper.

import type { VNode } from "preact";
import { ChartView } from "../../components/graph/ChartView";
import { times } from "../../components/numbers";
import { moveName } from "../../components/Value";
import type { Setting } from "../../engine/messages";
import { gameRule } from "../../text/games";
import { practiceText, promptOf } from "../../text/practice";
import { worksheetText } from "../../text/worksheet";
import type { Item } from "./versions";
import "./paper.css";

function Rows({ setting: { terms, misere } }: { setting: Setting }): VNode {
  const t = worksheetText.value;
  let row = 0;
  return (
    <>
      {misere && <b>{practiceText.value.lastLoses}</b>}
      {terms.map(({ about, pieces }, place) => (
        <p key={place}>
          {gameRule(about)}{" "}
          {pieces?.map((piece) => (
            <b key={row} class="paper-piece">
              {t.row(++row, piece)}
            </b>
          ))}
        </p>
      ))}
    </>
  );
}

export function PaperQuestion({ item: { question, setting, chart } }: { item: Item }): VNode {
  const t = worksheetText.value;
  const { kind } = question;
  return (
    <li>
      <p>{kind === "move" || kind === "moves" || kind === "blunder" ? t.prompts[kind] : promptOf(question)}</p>
      {question.kind === "mex" && <b>{`mex{${question.values.join(", ")}}`}</b>}
      {setting && <Rows setting={setting} />}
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
        <div class="paper-graph">
          <ChartView chart={chart} shown={() => "blank"} />
        </div>
      )}
      {question.kind === "blunder" && (
        <div class="paper-record">
          {practiceText.value.players.map((player) => (
            <b key={player}>{player}</b>
          ))}
          {question.moves.map((move, place) => (
            <span key={place}>{`${place + 1}. ${moveName(move)}`}</span>
          ))}
        </div>
      )}
      {kind !== "table" && kind !== "graph" && <p class="paper-blank">{t.answer}</p>}
    </li>
  );
}

export function paperAnswer({ question, answer: { numbers }, winning }: Item): string {
  const [t, practice] = [worksheetText.value, practiceText.value];
  const [first = 0n, second] = numbers;
  const moves = winning.map(moveName).join("; ");
  switch (question.kind) {
    case "outcome":
      return practice.outcomeChoices[Number(first)] ?? "";
    case "lasting":
      return practice.lastingChoices[Number(first)] ?? "";
    case "graph":
      return question.vertices
        .map((name, place) => `${name}: ${question.valued ? numbers[place] : numbers[place] ? "N" : "P"}`)
        .sort()
        .join(", ");
    case "move":
      return winning.length > 1 ? t.anyOf(moves) : moves;
    case "moves":
      return moves;
    case "blunder":
      return t.moveNumber(Number(first) + 1);
    case "period":
      return t.period(first, second);
    default:
      return numbers.join(", ");
  }
}
