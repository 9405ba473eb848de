// The boards that are squares: a queen's grid, a chocolate bar, and a strip of coins.

import type { VNode } from "preact";
import { useCarried } from "../../base/stateHooks";
import { boardText } from "../../text/board";
import { times } from "../numbers";
import { colourOf } from "../Value";
import { type BoardProps, choiceWith, moveLabel, sameMove, shownIn } from "./hand";
import { Spot } from "./Spot";

/** The largest that `size` has been, so that a board keeps its shape as the game goes on. */
const useLargest = (size: number | bigint): number => useCarried<number>((last = 0) => Math.max(last, Number(size)));

export function QueenBoard({ piece, view: { at }, hand }: BoardProps<"queen">): VNode {
  const [columns, rows] = [useLargest(at[0]) + 1, useLargest(at[1]) + 1];
  const square = (a: number, b: number): VNode => {
    const choice = choiceWith(piece, a, b);
    const value = hand.showGroups ? (choice?.value ?? null) : null;
    const look = `square ${(a + b) % 2 ? "shaded" : ""} ${value === null ? "" : colourOf(value)} ${choice && sameMove(choice, hand.shown) ? "aimed" : ""}`;
    const label = choice && `${moveLabel(choice)}${value === null ? "" : `, SG ${value}`}`;
    return (
      <Spot key={`${a},${b}`} piece={piece} hand={hand} choice={choice} class={look} label={label}>
        {at.join() === `${a},${b}` ? <span class="queen">♛</span> : value}
      </Spot>
    );
  };
  return (
    <fieldset class="squares" aria-label={piece.text} style={{ "--columns": columns + 1 }}>
      {times(rows)
        .reverse()
        .map((b) => [
          <small aria-hidden="true" key={b}>
            {b}
          </small>,
          times(columns).map((a) => square(a, b)),
        ])}
      <span />
      {times(columns).map((a) => (
        <small aria-hidden="true" key={a}>
          {a}
        </small>
      ))}
    </fieldset>
  );
}

export function BarBoard({ piece, view, hand }: BoardProps<"bar">): VNode {
  const t = boardText.value;
  const [rows, columns] = [useLargest(view.rows.length), useLargest(view.rows[0] ?? 0)];
  const [bittenRow, bittenColumn] = shownIn(hand, piece);
  const square = (row: number, column: number): VNode => {
    const key = `${row},${column}`;
    if (column > (view.rows[row - 1] ?? 0)) return <span key={key} class="square eaten" />;
    if (key === "1,1")
      return (
        <span key={key} class="square chocolate poison" role="img" aria-label={t.poison}>
          ☠
        </span>
      );
    const going = bittenRow && bittenColumn && row >= bittenRow && column >= bittenColumn;
    return (
      <Spot
        key={key}
        piece={piece}
        hand={hand}
        choice={choiceWith(piece, row, column)}
        class={`square chocolate ${going ? "going" : ""}`}
        label={t.bite(row, column)}
      />
    );
  };
  return (
    <fieldset class="squares bar" aria-label={piece.text} style={{ "--columns": columns }}>
      {times(rows).map((row) => times(columns).map((column) => square(rows - row, column + 1)))}
    </fieldset>
  );
}

export function StripBoard({ piece, view, hand }: BoardProps<"strip">): VNode {
  const t = boardText.value;
  const length = useLargest(view.coins.at(-1) ?? 0);
  const [from, to] = shownIn(hand, piece);
  return (
    <fieldset class="coin-row track" aria-label={piece.text}>
      {times(length).map((index) => {
        const square = BigInt(index + 1);
        const choice = piece.choices?.find(({ turn }) => turn.numbers[1] === square);
        return (
          <div key={index}>
            <Spot
              piece={piece}
              hand={hand}
              choice={choice}
              class={`square ${square === to ? "aimed" : ""}`}
              label={t.slideCoin(choice?.turn.numbers[0] ?? 0n, square)}
            >
              {view.coins.includes(square) && <span class={`coin heads ${square === from ? "going" : ""}`} />}
            </Spot>
            <small aria-hidden="true">{square}</small>
          </div>
        );
      })}
    </fieldset>
  );
}
