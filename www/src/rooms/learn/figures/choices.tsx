// The figures whose answers are written in the chapter: a question, and games to sort.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Segmented } from "../../../components/controls";
import { learnText } from "../../../text/learn";
import { Prose } from "../Prose";
import { type FigureProps, Frame } from "./Frame";
import "./choices.css";

function Verdict({ right, reason }: { right: boolean; reason: string }): VNode {
  return (
    <>
      <b class={right ? "learn-tick right" : "wrong"}>{right ? learnText.value.right : learnText.value.wrong}</b>{" "}
      <Prose html={reason} inline />
    </>
  );
}

export function Question({ choices, revealed, onDone }: Omit<FigureProps, "figure" | "screen">): VNode {
  const [picked, setPicked] = useState(-1);
  const shown = choices[picked] ?? (revealed ? choices.find(({ right }) => right) : undefined);
  const pick = (index: number): void => {
    setPicked(index);
    if (choices[index]?.right) onDone();
  };
  return (
    <div class="learn-question stack">
      <div class="learn-choices">
        {choices.map((choice, index) => (
          <Button key={index} pressed={choice === shown} onClick={() => pick(index)}>
            {choice.right && (revealed || choice === shown) && <b class="learn-tick right">✓ </b>}
            <Prose html={choice.text} inline />
          </Button>
        ))}
      </div>
      <p aria-live="polite">{shown && <Verdict right={shown.right} reason={shown.reason} />}</p>
    </div>
  );
}

export function Sort(props: FigureProps): VNode {
  const t = learnText.value;
  const [said, setSaid] = useState<Record<number, boolean>>({});
  return (
    <Frame of={props} done={props.choices.every(({ right }, index) => said[index] === right)}>
      <ul class="learn-sort">
        {props.choices.map(({ text, right, reason }, index) => {
          const answer = props.revealed ? right : said[index];
          return (
            <li key={index}>
              <Prose html={text} inline />
              <Segmented
                label={t.gameNumber(index + 1)}
                choices={{ yes: t.impartial, no: t.notImpartial }}
                chosen={answer === undefined ? null : answer ? "yes" : "no"}
                onChoose={(choice) => setSaid({ ...said, [index]: choice === "yes" })}
              />
              <small aria-live="polite">
                {answer !== undefined && <Verdict right={answer === right} reason={reason} />}
              </small>
            </li>
          );
        })}
      </ul>
    </Frame>
  );
}
