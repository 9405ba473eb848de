// The boards on which a move takes several clicks: coins to turn, and heaps to take from at once.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useScoped } from "../../base/stateHooks";
import type { BoardPiece } from "../../engine/messages";
import { useAsk } from "../../engine/useAsk";
import { boardText } from "../../text/board";
import { problemMessage } from "../Notice";
import { times } from "../numbers";
import { type BoardProps, type Hand, shownIn } from "./hand";

interface DraftProps {
  piece: BoardPiece;
  hand: Hand;
}

/** Has the engine check the move so far, and offers to make it once it is legal. */
function Confirm({ piece, hand, numbers }: DraftProps & { numbers: number[] }): VNode | null {
  const turn = { piece: piece.index, numbers: numbers.map(BigInt) };
  const { answer, problem } = useAsk(
    "preview",
    numbers.length > 0 && hand.active ? { position: hand.position, turn } : null,
  );
  useLayoutEffect(() => hand.point(answer), [answer]);
  if (hand.picture || piece.choices?.length === 0) return null;
  return (
    <div class="buttons draft">
      <button
        type="button"
        class={answer ? "primary" : ""}
        aria-disabled={!answer}
        data-move={answer?.leadsTo ?? undefined}
        onClick={() => answer && hand.move(answer)}
      >
        {boardText.value.confirm}
      </button>
      <span class="muted" role="status">
        {problem && problemMessage(problem)}
      </span>
    </div>
  );
}

interface ToggleProps extends DraftProps {
  class: string;
  label: string;
  pressed: boolean;
  first: boolean;
  onClick: () => void;
  children?: ComponentChildren;
}

function Toggle({ piece, hand, label, pressed, first, onClick, children, ...props }: ToggleProps): VNode {
  if (hand.picture) return <span class={props.class}>{children}</span>;
  return (
    <button
      type="button"
      class={`${props.class} choice`}
      data-choice={piece.index}
      tabIndex={first ? 0 : -1}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={!hand.active}
      onClick={() => hand.active && onClick()}
    >
      {children}
    </button>
  );
}

export function CoinsBoard({ piece, view, hand }: BoardProps<"coins">): VNode {
  const t = boardText.value;
  const [draft, setDraft] = useScoped<number[]>(hand.position, []);
  const marked = draft.length > 0 ? draft : shownIn(hand, piece).map(Number);
  const turns = (coin: number): boolean =>
    view.run ? Math.min(...marked) <= coin && coin <= Math.max(...marked) : marked.includes(coin);
  const toggle = (coin: number): void => {
    const kept = view.run && draft.length === 2 ? [] : draft;
    setDraft(draft.includes(coin) ? draft.filter((other) => other !== coin) : [...kept, coin].sort((a, b) => a - b));
  };
  return (
    <>
      <fieldset class="coin-row" aria-label={piece.text}>
        {view.heads.map((heads, index) => (
          <div key={index}>
            <Toggle
              piece={piece}
              hand={hand}
              class={`coin ${heads ? "heads" : ""} ${turns(index + 1) ? "turning" : ""}`}
              label={t.coin(index + 1, heads)}
              pressed={draft.length > 0 && turns(index + 1)}
              first={index === 0}
              onClick={() => toggle(index + 1)}
            >
              <span data-face={heads ? t.faces.heads : t.faces.tails} />
            </Toggle>
            <small aria-hidden="true">{index + 1}</small>
          </div>
        ))}
      </fieldset>
      <Confirm piece={piece} hand={hand} numbers={draft} />
    </>
  );
}

export function HeapsBoard({ piece, view, hand }: BoardProps<"heaps">): VNode {
  const t = boardText.value;
  const [takes, setTakes] = useScoped<Record<number, number>>(hand.position, {});
  const draft = Object.entries(takes).flatMap(([heap, take]) => (take > 0 ? [Number(heap), take] : []));
  const marked = draft.length > 0 ? draft : shownIn(hand, piece).map(Number);
  const firstLive = view.sizes.findIndex((size) => size > 0n);
  return (
    <div class="rows">
      {view.sizes.map((stones, index) => {
        const [heap, size] = [index + 1, Number(stones)];
        const taken = marked.find((_, place) => place % 2 === 1 && marked[place - 1] === heap) ?? 0;
        return (
          <div key={heap} class="heap-line">
            <b>{size}</b>
            <fieldset class="stones" aria-label={t.heap(stones)}>
              {times(size).map((stone) => {
                const take = size - stone;
                return (
                  <Toggle
                    key={stone}
                    piece={piece}
                    hand={hand}
                    class={`stone ${take <= taken ? "going" : ""}`}
                    label={t.takeFromHeap(take, heap)}
                    pressed={takes[heap] === take}
                    first={index === firstLive && take === 1}
                    onClick={() => setTakes({ ...takes, [heap]: takes[heap] === take ? 0 : take })}
                  />
                );
              })}
            </fieldset>
          </div>
        );
      })}
      <Confirm piece={piece} hand={hand} numbers={draft} />
    </div>
  );
}
