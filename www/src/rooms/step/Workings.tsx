// The picture of the values so far, and the slots that the next one comes from.

import type { ComponentChildren, VNode } from "preact";
import { Covered } from "../../components/Covered";
import { MexStrip } from "../../components/MexStrip";
import { Notice } from "../../components/Notice";
import { Slots } from "../../components/Slots";
import type { Cell, TracedOption } from "../../engine/messages";
import type { Problem } from "../../engine/problem";
import { commonText } from "../../text/common";
import { OptionCards } from "./OptionCards";
import { PairGrid } from "./PairGrid";
import { reached, splits } from "./phases";
import { blankFrom, lookingUp, type PictureProps, targetsOf } from "./picture";
import { TooLarge } from "./TooLarge";
import { Unfolded } from "./Unfolded";
import "./Workings.css";

/** Characters of options that fit beside a graph. */
const MOST_TEXT_BESIDE = 72;

function Picture(props: PictureProps): VNode {
  const { term, itinerary, step } = props;
  if (itinerary.tooLarge) return <TooLarge game={term.game} trace={step.trace} />;
  if (term.layout === "unfolded") return <Unfolded {...props} />;
  if (term.layout !== "heaps") return <PairGrid {...props} />;
  return (
    <MexStrip
      game={term.game}
      trace={step.trace}
      cell={3.4}
      blankFrom={blankFrom(step)}
      last={itinerary.last.place}
      lit={lookingUp(step) ? "all" : []}
      onPick={(heap) => props.onPick(`${heap}`)}
      onCells={props.onCells}
    />
  );
}

interface WorkingsProps extends PictureProps {
  problem: Problem | null;
  asking: boolean;
  /** The values that the picture shows. */
  cells: Cell[];
  /** What is said about the step. */
  children: ComponentChildren;
}

export function Workings({ problem, asking, cells, children, ...picture }: WorkingsProps): VNode {
  const { term, itinerary, step } = picture;
  const { trace, phase } = step;
  const heaps = term.layout === "heaps";
  // Until they drop, options that the picture may not show whole take the place of the empty slots.
  const scattered = !!itinerary.chart && [...targetsOf(trace)].join(", ").length <= MOST_TEXT_BESIDE;
  const inView = ({ parts: [only] }: TracedOption): boolean => cells.some(({ piece }) => piece === only?.text);
  const unread = asking && (!!itinerary.chart || !trace.options?.every(inView));
  const needed =
    trace.summary?.count && (unread || splits(trace) || (trace.options && (itinerary.tooLarge || scattered)));
  const carded = !!needed && !reached(phase, "drop");
  return (
    <section class={`card workings ${heaps || itinerary.tooLarge ? "" : `beside ${term.layout}`}`}>
      <Picture {...picture} />
      <div class={asking ? "reckoning asking" : "reckoning"}>
        <Notice problem={problem} />
        <Covered asks={commonText.value.asks.working}>
          {carded && <OptionCards game={term.game} trace={trace} phase={asking ? "lookup" : phase} />}
          {!carded && trace.summary && trace.evaluation.kind === "valued" && !asking && (
            <Slots
              key={step.place}
              reached={trace.summary.reached}
              mex={trace.evaluation.value}
              stage={reached(phase, "gap") ? "gap" : phase === "drop" ? "filled" : "empty"}
              game={term.game}
              options={trace.options}
              heaps={heaps}
            />
          )}
          {children}
        </Covered>
      </div>
    </section>
  );
}
