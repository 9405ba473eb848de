// Naming one value after another, each marked by the engine.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { nimberOf } from "../engine/evaluation";
import type { Cell, Marked } from "../engine/messages";
import type { Problem } from "../engine/problem";
import { useAsk } from "../engine/useAsk";
import { Button } from "./controls";
import { times } from "./numbers";
import { objectionTo } from "./Value";

interface Guessing {
  /** Why the last guess for this piece was wrong. */
  objection: ComponentChildren;
  marked: Marked | null;
  pad: VNode[];
  problem: Problem | null;
}

const FEWEST_KEYS = 5;

/** With no `piece`, there is nothing left to name. `largest` is a value that the keys must reach. */
export function useGuessing(game: string, piece: string | null, largest: number, onRight: () => void): Guessing {
  const [guess, setGuess] = useState<{ piece: string; guess: string } | null>(null);
  const { answer, problem } = useAsk("markGuess", guess && guess.piece === piece ? { game, ...guess } : null);
  useLayoutEffect(() => {
    if (answer?.kind === "right") onRight();
  }, [answer]);

  const pad = times(Math.max(FEWEST_KEYS, largest + 1)).map((value) => (
    <Button key={value} class="key" onClick={piece ? () => setGuess({ piece, guess: `${value}` }) : undefined}>
      {value}
    </Button>
  ));
  return { marked: answer, objection: objectionTo(answer), pad, problem };
}

export const largestOf = (items: Pick<Cell, "evaluation">[] = []): number =>
  Math.max(0, ...items.map(({ evaluation }) => Number(nimberOf(evaluation))));
