// A graph with its tokens. Pick a token, unless it is plain which, and then the vertex to move it to.

import type { VNode } from "preact";
import { useScoped } from "../../base/stateHooks";
import type { BoardPiece, Change } from "../../engine/messages";
import { printTerm } from "../../engine/notation";
import { useAsk } from "../../engine/useAsk";
import { graphText } from "../../text/graph";
import { ChartView, type Control } from "../graph/ChartView";
import { nameOf } from "../graph/nodes";
import { usePlaces } from "../graph/places";
import { Notice } from "../Notice";
import { choiceProps, type Hand, moveLabel } from "./hand";

interface TokenBoardProps {
  game: string;
  pieces: BoardPiece[];
  hand: Hand;
  showValues: boolean;
}

const MOST_VERTICES = 150;

const headOf = (change: Change): string => change.after[0]?.text ?? "";

export function TokenBoard({ game, pieces, hand, showValues }: TokenBoardProps): VNode {
  const t = graphText.value;
  const text = printTerm(game, ...pieces.map((piece) => piece.text));
  const { last, problem } = useAsk("chart", { text, whole: false, most: MOST_VERTICES });
  const places = usePlaces();
  const [chosen, choose] = useScoped<string | null>(hand.position, null);
  const chart = last?.answer;
  if (!chart) return <Notice problem={problem} />;

  const names = chart.nodes.map((_, node) => nameOf(chart, node));
  // Tokens on one vertex are alike, so the first stands for them all.
  const movable = pieces.filter(
    (piece) => piece.choices?.length && pieces.find((other) => other.text === piece.text) === piece,
  );
  const picked = movable.length === 1 ? movable[0] : movable.find((piece) => piece.text === chosen);
  const moves = (picked ? [picked] : movable).flatMap((piece) => piece.choices ?? []);
  const moveProps = (change: Change): Control =>
    choiceProps(hand, change, { class: "", label: moveLabel(change), first: true });
  const control = (node: number): Control | undefined => {
    const [move, rival] = moves.filter((change) => headOf(change) === names[node]);
    const token = movable.length > 1 ? movable.find((piece) => piece.text === names[node]) : undefined;
    if (move && !rival && (picked || !token)) return moveProps(move);
    if (!token) return undefined;
    const wins = hand.showWins && hand.active && !picked && token.choices?.some((change) => change.wins);
    return {
      class: `choice ${wins ? "wins" : ""}`,
      "aria-label": t.pickToken(token.text),
      "aria-pressed": token === picked,
      "aria-disabled": !hand.active,
      "data-choice": token.index,
      onClick: () => {
        hand.hold(null);
        if (hand.active) choose(token === picked ? null : token.text);
      },
    };
  };
  const shown = pieces.some((piece) => piece.index === hand.shown?.turn.piece) ? hand.shown : null;
  const joins = (change: Change, from: number, to: number): boolean =>
    change.before.text === names[from] && headOf(change) === names[to];
  const open = hand.active ? moves : [];
  const undrawn = open.filter((change) => !names.includes(headOf(change)));
  const valued = showValues && pieces.every((piece) => piece.value !== null);
  return (
    <div class="token-board">
      <ChartView
        chart={chart}
        places={places}
        shown={() => (valued ? "value" : "name")}
        tokens={pieces.map((piece) => names.indexOf(piece.text))}
        control={control}
        nodeClass={(node) =>
          names[node] === (shown ? headOf(shown) : hand.active && picked?.text)
            ? "focus"
            : open.some((change) => headOf(change) === names[node]) && "lit"
        }
        arrowClass={(from, to) =>
          shown && joins(shown, from, to) ? "chosen" : open.some((change) => joins(change, from, to)) && "lit"
        }
      />
      {undrawn.length > 0 && (
        <div class="buttons undrawn">
          {undrawn.map((change) => (
            <button key={moveLabel(change)} type="button" {...moveProps(change)}>
              {change.before.text} → {headOf(change)}
            </button>
          ))}
        </div>
      )}
      <small>{open.length && movable.length > 1 ? (picked ? t.pickVertex(picked.text) : t.pickFirst) : "\u00a0"}</small>
    </div>
  );
}
