// A piece too large to draw: buttons if it has few moves, and fields for the move.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useScoped } from "../../base/stateHooks";
import { ask } from "../../engine/client";
import type { BoardPiece, Change, View } from "../../engine/messages";
import type { Problem } from "../../engine/problem";
import { problemOf } from "../../engine/problem";
import { askInView } from "../../engine/useAsk";
import { unlessLeft } from "../../state/address";
import { boardText } from "../../text/board";
import { listedRanges, shortened } from "../../text/language";
import { AS_TYPED, Form } from "../controls";
import { Notice } from "../Notice";
import { ungrouped } from "../numbers";
import { leftBy } from "../Value";
import type { Hand } from "./hand";
import { Spot } from "./Spot";

type Field = keyof typeof boardText.value.fields;

/** A way to type a move: the numbers that it starts with, then those of each field. */
type Way = [start: bigint[], ...fields: Field[]];

const LISTS: Field[] = ["heapsLeft", "pair", "heapsAndTakes", "coins", "run"];

interface PieceProps {
  piece: BoardPiece;
  hand: Hand;
}

function waysToMove(view: View): Way[] {
  switch (view.kind) {
    case "heap": {
      const take: Way[] = view.takes.length > 0 ? [[[], "take"]] : [];
      return view.splits ? [...take, [[0n], "splitOff"]] : take.length > 0 ? take : [[[0n, 0n], "heapsLeft"]];
    }
    case "pins":
      return [[[], "take", "pinsLeft"]];
    case "queen":
    case "boxes":
      return [[[], "pair"]];
    case "heaps":
      return [[[], "heapsAndTakes"]];
    case "stairs":
      return [[[], "step", "take"]];
    case "strip":
      return [[[], "from", "to"]];
    case "coins":
      return [[[], view.run ? "run" : "coins"]];
    case "bar":
      return [[[], "row", "column"]];
    case "tree":
      return [[[], "edge"]];
    case "token":
      return [[[], "vertex"]];
  }
}

export function ChoiceButtons({ piece, hand, choices }: PieceProps & { choices: Change[] }): VNode {
  const t = boardText.value;
  return (
    <div class="typed-move">
      {choices.map((choice, index) => {
        const [take, more] = choice.turn.numbers;
        const taking = piece.view.kind === "heap" && take && more === undefined;
        const left = t.leave(shortened(leftBy(choice), 44));
        return (
          <Spot
            key={index}
            piece={piece}
            hand={hand}
            choice={choice}
            class=""
            label={taking ? t.takeFrom(take, piece.text) : left}
          >
            {taking ? t.take(take) : left}
          </Spot>
        );
      })}
    </div>
  );
}

function MoveForm({ piece, hand, way: [start, ...fields] }: PieceProps & { way: Way }): VNode {
  const t = boardText.value;
  const [typed, setTyped] = useScoped<Partial<Record<Field, string>>>(piece.text, {});
  const text = fields.map((field) => typed[field] ?? "").join(" ");
  const [refused, setRefused] = useScoped<{ text: string; problem: Problem } | null>(`${piece.text} ${text}`, null);
  const problem = refused?.problem ?? null;
  const checked = async (signal?: AbortSignal, onReading?: (text: string) => void): Promise<Change> => {
    let numbers = start;
    // Each is read alone, or two numbers in one field would make another move.
    for (const field of fields) {
      const [text, list] = [typed[field] ?? "", LISTS.includes(field)];
      onReading?.(text);
      const args = { text: list ? text : ungrouped(text) };
      numbers = numbers.concat(await ask(list ? "numbers" : "number", args, { signal }));
    }
    return askInView("preview", { position: hand.position, turn: { piece: piece.index, numbers } }, signal);
  };
  const submit = (): void => {
    let text = "";
    checked(undefined, (reading) => {
      text = reading;
    }).then(unlessLeft(hand.move), (error) => setRefused({ text, problem: problemOf(error) }));
  };
  useEffect(() => {
    if (!text.trim()) return;
    const controller = new AbortController();
    checked(controller.signal).then(hand.point, () => controller.signal.aborted || hand.point(null));
    return () => controller.abort();
  }, [text, hand.position]);
  const takes = piece.view.kind === "heap" && start.length === 0 ? piece.view.takes : [];
  return (
    <>
      <Form onSubmit={submit}>
        {fields.map((field) => (
          <label key={field}>
            {t.fields[field]}
            <input
              {...AS_TYPED}
              data-entry={piece.index}
              value={typed[field] ?? ""}
              aria-invalid={!!problem}
              onInput={(event) => setTyped({ ...typed, [field]: event.currentTarget.value })}
            />
          </label>
        ))}
        <button type="submit" aria-disabled={!hand.active}>
          {t.move}
        </button>
      </Form>
      <Notice problem={problem} text={refused?.text} />
      {problem && takes.length > 0 && takes.length <= 12 && <p class="muted">{t.allowed(listedRanges(takes, "or"))}</p>}
    </>
  );
}

export function TypedMove({ piece, hand }: PieceProps): VNode {
  return (
    <div class="typed-move">
      {piece.choices && <ChoiceButtons piece={piece} hand={hand} choices={piece.choices} />}
      {piece.choices?.length !== 0 &&
        waysToMove(piece.view).map((way) => <MoveForm key={way.join()} piece={piece} hand={hand} way={way} />)}
    </div>
  );
}
