// Tries a rule out: reads it, lists one piece's options, and solves enough to meet the faults that only running shows.

import { useEffect, useState } from "preact/hooks";
import { ask } from "../../engine/client";
import { printPair, printRule, printTerm, RULE_OPENING } from "../../engine/notation";
import { type Problem, problemOf } from "../../engine/problem";
import { keyOf } from "../../engine/useWork";

/** The heap to try, or with the second number, the pair. */
export type Start = [bigint, bigint];

interface Findings {
  /** What the rule's `^` would be as a power, if it has one. */
  power?: string | null;
  pairs?: boolean;
  piece?: string;
  options?: string[][];
  /** The first heaps' values, or a square of pairs row by row. */
  values?: bigint[];
  game?: { position: string; clauses: string[] };
  problem?: Problem;
  finished?: boolean;
}

export interface Trial {
  /** Those of an earlier text while `stale`, so that the preview does not blink at every key. */
  findings: Findings;
  stale: boolean;
  problem: Problem | null;
  /** Where in the text the problem lies. */
  span: [number, number] | null;
  playable: Findings["game"];
}

export const FIRST_START: Start = [7n, 4n];
export const GRID_SIDE = 6;
const LAST_HEAP = 15n;
const TYPING_PAUSE_MS = 250;

async function tryOut(text: string, [a, b]: Start, signal: AbortSignal, tell: (more: Findings) => void): Promise<void> {
  // Read alone first, so that a stray bracket is not taken for the rule's own.
  const power = await ask("readClauses", { text }, { signal });
  const game = printRule(text);
  const [term] = (await ask("describe", { text: game }, { signal })).terms;
  if (term?.about.kind !== "rule") return;
  const pairs = term.layout !== "heaps";
  const piece = pairs ? printPair([a, b]) : `${a}`;
  tell({ power, pairs, piece });
  tell({ options: await ask("options", { game, piece }, { signal }) });
  const region = pairs ? { square: { side: GRID_SIDE } } : { table: { last: LAST_HEAP } };
  const values = Array.from((await ask("values", { game, region }, { signal })).packed, BigInt);
  const [position, { clauses }] = [printTerm(term.game, piece), term.about];
  // A piece that the user chose opens as it is.
  const choose = async (): Promise<string> =>
    `${[a, b]}` === `${FIRST_START}` ? ask("winningStart", { position }, { signal }) : position;
  tell({ values });
  try {
    await ask("traces", { game, pieces: [piece] }, { signal });
    tell({ game: { position: await choose(), clauses } });
  } catch (error) {
    tell({ game: { position, clauses } });
    throw error;
  }
}

/** Once the clauses are read, they are asked about inside `rule(…)`. */
function spanIn(text: string, problem: Problem | null, read: boolean): [number, number] | null {
  if (!problem || typeof problem === "string" || !problem.span) return null;
  const before = read ? RULE_OPENING.length : 0;
  const within = (offset: number): number => Math.max(0, Math.min(text.trimEnd().length, offset - before));
  return [within(problem.span[0]), within(problem.span[1])];
}

export function useTrial(text: string, start: Start): Trial {
  const key = keyOf([text, start]);
  const [state, setState] = useState<{ key: string; findings: Findings }>({ key: "", findings: {} });
  useEffect(() => {
    const controller = new AbortController();
    let findings: Findings = {};
    const tell = (more: Findings): void => {
      findings = { ...findings, ...more };
      if (!controller.signal.aborted) setState({ key, findings });
    };
    const run = (): unknown =>
      tryOut(text, start, controller.signal, tell).then(
        () => tell({ finished: true }),
        (error) => tell({ finished: true, problem: problemOf(error) }),
      );
    const timer = setTimeout(run, state.key ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [key]);
  const { findings } = state;
  const stale = state.key !== key;
  const problem = (!stale && findings.problem) || null;
  // A room can go on with a slow game for as long as the user likes.
  const sound = !problem || (typeof problem === "object" && problem.cause.kind === "tooSlow");
  return {
    findings,
    stale,
    problem,
    span: spanIn(text, problem, findings.piece !== undefined),
    playable: !stale && sound ? findings.game : undefined,
  };
}
