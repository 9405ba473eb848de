// Naming one value after another, each marked by the engine.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../../components/controls";
import { times } from "../../../components/numbers";
import { objectionTo } from "../../../components/Value";
import { nimberOf } from "../../../engine/evaluation";
import type { Cell } from "../../../engine/messages";
import type { Problem } from "../../../engine/problem";
import { useAsk } from "../../../engine/useAsk";

interface Guessing {
  /** Why the last guess for this piece was wrong. */
  objection: ComponentChildren;
  pad: VNode[];
  problem: Problem | null;
}

const FEWEST_KEYS = 6;

/** With no `piece`, there is nothing left to name. `largest` is a value that the keys must reach. */
export function useGuessing(game: string, piece: string | null, largest: number, onRight: () => void): Guessing {
  const [guess, setGuess] = useState<{ piece: string; guess: string } | null>(null);
  const { answer, problem } = useAsk("markGuess", guess && guess.piece === piece ? { game, ...guess } : null);
  useLayoutEffect(() => {
    if (answer?.kind === "right") onRight();
  }, [answer]);

  const pad = times(Math.max(FEWEST_KEYS, largest + 1)).map((value) => (
    <Button key={value} class="learn-key" onClick={piece ? () => setGuess({ piece, guess: `${value}` }) : undefined}>
      {value}
    </Button>
  ));
  return { objection: objectionTo(answer), pad, problem };
}

export const largestOf = (items: Pick<Cell, "evaluation">[] = []): number =>
  Math.max(0, ...items.map(({ evaluation }) => Number(nimberOf(evaluation))));
