// What every figure shares: its card, its one sentence, its controls and the link to its room.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Notice } from "../../../components/Notice";
import { letterOf } from "../../../engine/evaluation";
import type { Outcome } from "../../../engine/messages";
import type { Problem } from "../../../engine/problem";
import { linkTo } from "../../../state/routes";
import { commonText } from "../../../text/common";
import { learnText } from "../../../text/learn";
import { type Opening, openingOf } from "../course";
import type { Choice, Figure } from "../format";
import "./Frame.css";

export interface FigureProps {
  /** The chapter and the screen that it is on. */
  screen: string;
  figure: Figure;
  choices: Choice[];
  /** Whether the answer was asked for, and should be shown without the work. */
  revealed: boolean;
  onDone: () => void;
}

interface FrameProps {
  of: FigureProps;
  /** Whether the reader has done what the figure asks. */
  done: boolean;
  says?: ComponentChildren;
  controls?: ComponentChildren;
  opening?: Opening;
  problem?: Problem | null;
  children: ComponentChildren;
}

export function Frame({ of, done, says, controls, problem = null, children, ...props }: FrameProps): VNode {
  const opening = props.opening ?? openingOf(of.figure);
  useLayoutEffect(() => {
    if (done) of.onDone();
  }, [done]);
  return (
    <section class="card learn-figure" data-figure={of.figure.kind}>
      <Notice problem={problem} />
      {children}
      {says !== undefined && (
        <p class="learn-says" aria-live="polite">
          {says}
        </p>
      )}
      <footer class="buttons">
        {controls && <div class="learn-controls centred">{controls}</div>}
        {opening && (
          <a class="learn-open" href={linkTo(opening.room, opening.params)}>
            {learnText.value.openIn(
              opening.room === "play" ? commonText.value.tabs.play : commonText.value.rooms[opening.room],
            )}
          </a>
        )}
      </footer>
    </section>
  );
}

/** P or N, drawn as on a graph. */
export function OutcomeMark({ outcome }: { outcome?: Outcome | null }): VNode {
  if (!outcome) return <span class="value blank">?</span>;
  return <span class={`value ${outcome === "loss" ? "v0" : "unknown"}`}>{letterOf(outcome)}</span>;
}
