// Questions that follow a component's state: a new one cancels the last, so no answer is stale.

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { useLastKnown } from "../base/stateHooks";
import { type Answer, type Args, ask, type CallName, type Progress } from "./client";
import type { Problem } from "./problem";
import { keyOf, useWork } from "./useWork";

export interface SlowCall {
  progress: Progress;
  /** Set once the call has run out of patience. */
  resume: (() => void) | null;
  cancel: () => void;
}

/** The calls that have run long enough to be worth showing. */
export const slowCalls = signal<ReadonlyMap<object, SlowCall>>(new Map());

const SHOW_AFTER_MS = 400;

/** Like `ask`, but a slow call shows its progress, and can be cancelled or told to go on. */
export async function askInView<Name extends CallName>(
  name: Name,
  args: Args<Name>,
  outer?: AbortSignal,
): Promise<Answer<Name>> {
  outer?.throwIfAborted();
  const controller = new AbortController();
  const started = performance.now();
  let call: SlowCall = { progress: null, resume: null, cancel: () => controller.abort() };
  const show = (change: Partial<SlowCall>): void => {
    call = { ...call, ...change };
    if (performance.now() - started > SHOW_AFTER_MS) slowCalls.value = new Map(slowCalls.value).set(controller, call);
  };
  const onPause = (resume: () => void): void =>
    show({
      resume: () => {
        show({ resume: null });
        resume();
      },
    });
  outer?.addEventListener("abort", call.cancel);
  try {
    return await ask(name, args, { signal: controller.signal, onProgress: (progress) => show({ progress }), onPause });
  } finally {
    const rest = new Map(slowCalls.value);
    if (rest.delete(controller)) slowCalls.value = rest;
  }
}

export interface Asked<Name extends CallName> {
  /** The latest answer and the question that it is to, kept until the next arrives. */
  last: { args: Args<Name>; answer: Answer<Name> } | null;
  /** The answer to the present question, once it has come. */
  answer: Answer<Name> | null;
  problem: Problem | null;
}

/** A guess is not worth keeping the engine busy for. */
const FORESIGHT_MS = 50;

let foreseen: { name: CallName; key: string; asked: unknown } | null = null;

/** Asks what `useAsk` is likely to ask next, so that it can answer within the same render. Gives a way to cancel. */
export function foresee<Name extends CallName>(name: Name, args: Args<Name>): () => void {
  const controller = new AbortController();
  ask(name, args, { signal: controller.signal, patience: FORESIGHT_MS }).then(
    (answer) => {
      foreseen = { name, key: keyOf(args), asked: { args, answer } };
    },
    // If the question is really asked, it fails again where that can be shown.
    () => {},
  );
  return () => controller.abort();
}

/** Asks whenever `args` changes. With `null`, asks nothing. */
export function useAsk<Name extends CallName>(name: Name, args: Args<Name> | null): Asked<Name> {
  const key = keyOf(args);
  const known = useMemo(() => (foreseen?.name === name && foreseen.key === key ? foreseen.asked : null), [key]);
  const work =
    args && !known ? async (signal: AbortSignal) => ({ args, answer: await askInView(name, args, signal) }) : null;
  const { result, problem } = useWork(key, work);
  const answered = (known as Asked<Name>["last"]) ?? result;
  return { last: useLastKnown(answered), answer: answered?.answer ?? null, problem: known ? null : problem };
}
