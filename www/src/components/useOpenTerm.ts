import { useLayoutEffect } from "preact/hooks";
import type { Setting, Term } from "../engine/messages";
import type { Problem } from "../engine/problem";
import { useAsk } from "../engine/useAsk";
import { useLastGood } from "../engine/useLastGood";
import { paramsOf } from "../state/routes";
import { FIRST_GAME } from "./GameBar";

interface OpenTerm {
  /** The address's text, why it was refused, and the text that is shown instead. */
  wanted: string;
  problem: Problem | null;
  text: string;
  setting: Setting | undefined;
  /** Whether `setting` is that of `text`, and not still the last one's. */
  settled: boolean;
  terms: Term[];
  term: Term | undefined;
}

/** For a room that looks at one game at a time: the one that `part` picks out of the sum in `p`. */
export function useOpenTerm(room: "step" | "table"): OpenTerm {
  const params = paramsOf(room);
  const wanted = params.p || FIRST_GAME;
  const { text, problem, report } = useLastGood(wanted, FIRST_GAME);
  const asked = useAsk("describe", { text });
  useLayoutEffect(() => report(!!asked.answer, asked.problem));
  const setting = asked.last?.answer;
  const terms = setting?.terms ?? [];
  return {
    wanted,
    problem,
    text,
    setting,
    settled: !!asked.answer,
    terms,
    term: terms[params.part ?? 0] ?? terms[0],
  };
}
