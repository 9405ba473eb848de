// Counting up to a goal: a heap seen from the other end.

import type { VNode } from "preact";
import { boardText } from "../../text/board";
import { times } from "../numbers";
import type { ViewProps } from "./input";
import { choicesOf, shownIn } from "./input";
import { Grouped } from "./Row";
import { Spot } from "./Spot";
import "./Track.css";

export function Track({ piece, view, input, goal, group }: ViewProps<"heap"> & { goal: bigint; group: number }): VNode {
  const t = boardText.value;
  const said = Number(goal - view.size);
  const [takes, shown] = [choicesOf(piece, "take"), Number(shownIn({ piece, input }, "take")?.stones ?? 0)];
  const items = times(Number(goal)).map((index) => {
    const ahead = index + 1 - said;
    return (
      <Spot
        key={index}
        piece={piece}
        input={input}
        choice={takes.find(({ action }) => Number(action.stones) === ahead)}
        class={`number ${ahead <= 0 ? "said" : ahead <= shown ? "going" : ""} ${index + 1 === Number(goal) ? "goal" : ""}`}
        refusal={ahead <= 0 ? t.refusals.said(index + 1) : t.refusals.tooFar(said + takes.length)}
      >
        {index + 1}
      </Spot>
    );
  });
  return <Grouped name={t.counted.track(view.size)} group={group} items={items} />;
}
