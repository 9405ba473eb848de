// The puzzle of the day. Its address holds the position, so a shared link means the same on any day.
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useAsk } from "../../engine/useAsk";
import { amend, paramsOf } from "../../state/routes";
import { levelText } from "../../text/levels";
import { LevelView } from "./LevelView";

const DAY_MS = 86_400_000;

/** The date where the player is, as days since 1970. */
function countDays(now: Date): number {
  return Math.max(0, Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);
}

export function Puzzle(): VNode | null {
  const t = levelText.value;
  const { p } = paramsOf("levels");
  const todays = useAsk("puzzle", { day: countDays(new Date()) }).answer;
  useLayoutEffect(() => {
    if (!p && todays) amend("levels", { p: todays });
  }, [p, todays]);
  if (!p || !todays) return null;
  const words = { title: p === todays ? t.today : t.puzzle, ask: "", idea: "" };
  return (
    <LevelView
      key={p}
      level={{
        id: "today",
        task: "find",
        position: p,
        again: [],
        chapter: "solving",
        screen: "statement",
        en: words,
        zh: words,
      }}
    />
  );
}
