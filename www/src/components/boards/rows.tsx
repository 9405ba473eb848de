// The boards that are rows: a heap, pins, two boxes, and stairs.

import type { VNode } from "preact";
import { useScoped } from "../../base/stateHooks";
import type { Change } from "../../engine/messages";
import { boardText } from "../../text/board";
import { Segmented } from "../controls";
import { type BoardProps, choiceWith, type Hand, shownIn } from "./hand";
import { Row } from "./Row";

const LARGEST_GROUP = 8n;

/** How many stones are set together to show the game's period, or 0 if they are not grouped. */
export const groupSize = ({ group }: BoardProps<"heap">["view"], hand: Hand): number =>
  hand.showGroups && group && group <= LARGEST_GROUP ? Number(group) : 0;

export function HeapBoard({ piece, view, hand }: BoardProps<"heap">): VNode {
  const t = boardText.value;
  const size = Number(view.size);
  const [taken = 0n] = shownIn(hand, piece);
  return (
    <Row
      piece={piece}
      hand={hand}
      size={size}
      name={t.heap(view.size)}
      group={groupSize(view, hand)}
      on={(index) => choiceWith(piece, size - index)}
      before={(index) => (index > 0 ? choiceWith(piece, 0, index) : undefined)}
      going={(index) => size - index <= taken}
      label={({
        turn: {
          numbers: [take = 0n, left = 0n],
        },
      }) => (take ? t.takeFrom(take, `${size}`) : t.split(left, view.size - left))}
    />
  );
}

const runOf = ({ turn }: Change): [take: number, left: number] => [Number(turn.numbers[0]), Number(turn.numbers[1])];

/** Each move sits at the middle of its run, counted in halves: odd places are pins, even ones gaps. */
function placed(choices: Change[], size: number): Map<number, Change> {
  const places = new Map(choices.map((choice) => [2 * runOf(choice)[1] + runOf(choice)[0], choice]));
  // A pair at the end of a row goes on the end pin, if that has no move of its own.
  for (const [gap, pin] of [
    [2, 1],
    [2 * size - 2, 2 * size - 1],
  ] as const) {
    const pair = places.get(gap);
    if (!pair || runOf(pair)[0] !== 2 || places.has(pin) || !choices.some((other) => runOf(other)[0] === 3)) continue;
    places.delete(gap);
    places.set(pin, pair);
  }
  return places;
}

export function PinsBoard({ piece, view, hand }: BoardProps<"pins">): VNode {
  const t = boardText.value;
  const size = Number(view.size);
  const all = piece.choices ?? [];
  const takes = [...new Set(all.map((choice) => `${runOf(choice)[0]}`))];
  const [take, setTake] = useScoped(takes.join(), takes[0] ?? "");
  // Runs with the same middle cannot share it, so then their length is chosen first.
  const crowded = placed(all, size).size < all.length;
  const offered = crowded ? all.filter((choice) => `${runOf(choice)[0]}` === take) : all;
  const places = placed(offered, size);
  const [taken = 0n, left = 0n] = shownIn(hand, piece);
  return (
    <>
      {crowded && !hand.picture && (
        <div class="buttons">
          {t.pinsAtOnce}
          <Segmented
            label={t.pinsAtOnce}
            choices={Object.fromEntries(takes.map((take) => [take, take]))}
            chosen={take}
            onChoose={setTake}
          />
        </div>
      )}
      <Row
        piece={piece}
        hand={hand}
        size={size}
        name={t.row(view.size)}
        pins
        on={(index) => places.get(2 * index + 1)}
        before={(index) => places.get(2 * index)}
        going={(index) => left <= index && index < left + taken}
        first={offered[0]}
        label={({
          turn: {
            numbers: [take = 0n, left = 0n],
          },
        }) => (take ? t.knockDown(take, left + 1n) : t.split(left, view.size - left))}
      />
    </>
  );
}

export function BoxesBoard({ piece, view, hand }: BoardProps<"boxes">): VNode {
  const t = boardText.value;
  const [first, second] = shownIn(hand, piece);
  const divided = first && second ? view.sizes.indexOf(first + second) : -1;
  return (
    <div class="rows">
      {view.sizes.map((size, box) => (
        <div key={box} class="box">
          <b>{size}</b>
          <Row
            piece={piece}
            hand={hand}
            size={Number(size)}
            name={t.heap(size)}
            before={(index) =>
              view.sizes.indexOf(size) === box ? choiceWith(piece, index, Number(size) - index) : undefined
            }
            going={() => divided >= 0 && divided !== box}
            label={({
              turn: {
                numbers: [left = 0n, right = 0n],
              },
            }) => t.split(left, right)}
          />
        </div>
      ))}
    </div>
  );
}

export function StairsBoard({ piece, view, hand }: BoardProps<"stairs">): VNode {
  const t = boardText.value;
  const [from, slid = 0n] = shownIn(hand, piece);
  const steps = view.steps.map((stones, index) => {
    const [step, size] = [index + 1, Number(stones)];
    return (
      <div key={step} class="stair" style={{ "--step": index }}>
        <Row
          piece={piece}
          hand={hand}
          size={size}
          name={`${t.step(step)}: ${t.heap(BigInt(size))}`}
          on={(index) => choiceWith(piece, step, size - index)}
          going={(index) => from === BigInt(step) && size - index <= slid}
          label={({ turn }) => t.slide(Number(turn.numbers[1]), step)}
        />
        <small>{t.step(step)}</small>
      </div>
    );
  });
  return <div class="stairs">{steps.reverse()}</div>;
}
