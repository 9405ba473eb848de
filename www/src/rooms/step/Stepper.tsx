// One game's values, worked out a step at a time.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLastKnown, useScoped } from "../../base/stateHooks";
import { Dialog } from "../../components/controls";
import { pieceName } from "../../components/MexSentence";
import type { Cell } from "../../components/MexStrip";
import { Notice } from "../../components/Notice";
import { Zero } from "../../components/Value";
import type { Part } from "../../engine/messages";
import { printTerm } from "../../engine/notation";
import type { Problem } from "../../engine/problem";
import { useAsk } from "../../engine/useAsk";
import { amend, linkTo, paramsOf } from "../../state/routes";
import { PHASES } from "../../state/schemas";
import { covering, reveal } from "../../state/settings";
import { gameRule } from "../../text/games";
import { listed, sentenceGap, shortened } from "../../text/language";
import { stepText } from "../../text/step";
import { Calculator } from "./Calculator";
import type { Course } from "./course";
import { FullTable } from "./FullTable";
import { Narration } from "./Narration";
import { Prediction } from "./Prediction";
import { Program } from "./Program";
import { type Phase, phasesOf, reached, splits } from "./phases";
import { Transport } from "./Transport";
import { useCourse } from "./useCourse";
import { Workings } from "./Workings";

interface StepperProps {
  part: Part;
  predicting: boolean;
  /** Shown with the rule. */
  children: ComponentChildren;
}

export function Stepper(props: StepperProps): VNode {
  const { course, problem } = useCourse(props.part, paramsOf("step"));
  return course ? <Steps {...props} course={course} problem={problem} /> : <Notice problem={problem} />;
}

function Steps(props: StepperProps & { course: Course; problem: Problem | null }): VNode {
  const { part, course, predicting, children } = props;
  const t = stepText.value;
  const params = paramsOf("step");
  const { game } = part;
  const wanted = { place: course.placeOf(params.at), phase: params.s };
  const asked = useAsk("traces", { game, pieces: [course.pieceAt(wanted.place)] });
  const step = useLastKnown(asked.answer?.[0] ? { ...wanted, trace: asked.answer[0] } : null);
  const [running, setRunning] = useState(false);
  const [cells, setCells] = useState<Cell[]>([]);
  const [sheet, setSheet] = useState<"table" | "calculator" | null>(null);
  const [praised, setPraised] = useScoped(`${wanted.place}`, false);
  const written = step?.phase === "write" ? printTerm(game, step.trace.piece) : null;
  useEffect(() => {
    if (written && covering.value) reveal(written);
  }, [written]);
  useEffect(() => {
    if (praised) document.querySelector<HTMLElement>(".transport .next")?.focus({ preventScroll: true });
  }, [praised]);

  const goTo = (place: bigint, phase: Phase = "options"): void =>
    amend("step", { at: course.pieceAt(place), s: phase, to: course.to });
  // Keys can outrun the engine, so moves count from the address and not from what is drawn.
  const phases = asked.answer?.[0] ? phasesOf(asked.answer[0]) : PHASES.filter((phase) => phase !== "xor");
  const [before, after] = [
    phases.findLast((phase) => !reached(phase, wanted.phase)),
    phases.find((phase) => !reached(wanted.phase, phase)),
  ];
  const nextPiece = wanted.place < course.last ? () => goTo(wanted.place + 1n) : undefined;
  const back = before
    ? () => goTo(wanted.place, before)
    : wanted.place > 0n
      ? () => goTo(wanted.place - 1n, "write")
      : undefined;
  const asking = predicting && step?.phase === "options" && step.trace.value !== null && !!step.trace.summary;
  const lost = course.tooLarge
    ? []
    : cells.filter((cell) => cell.value === 0n).map((cell) => shortened(cell.piece, 24));
  const pick = (place: bigint): void => {
    setSheet(null);
    goTo(place, "gap");
  };
  return (
    <div class="room step">
      <div class="stage">
        {step ? (
          <Workings
            part={part}
            course={course}
            step={step}
            problem={asked.problem ?? props.problem}
            asking={asking}
            cells={cells}
            onPick={pick}
            onCells={setCells}
          >
            {asking ? (
              <Prediction
                part={part}
                trace={step.trace}
                onRight={() => {
                  setPraised(true);
                  goTo(step.place, "write");
                }}
              />
            ) : (
              <Narration
                part={part}
                course={course}
                {...step}
                quiet={running}
                praise={praised && step.phase === "write"}
              />
            )}
          </Workings>
        ) : (
          <section class="card workings">
            <Notice problem={asked.problem} />
          </section>
        )}
        <Transport
          course={course}
          place={wanted.place}
          layout={part.layout}
          predicting={predicting}
          asking={asking}
          running={running && !predicting}
          onRun={setRunning}
          back={back}
          next={after ? () => goTo(wanted.place, after) : nextPiece}
          nextPiece={nextPiece}
          goTo={goTo}
        />
      </div>
      <div class="side">
        <section class="card rule">
          <h2>{t.rule}</h2>
          {children}
          <p class="muted">
            {gameRule(part.about)}
            {sentenceGap.value}
            {t.cannotMove}
          </p>
        </section>
        <Program phase={step?.phase ?? "options"} split={!!step && splits(step.trace)} />
        <section class="card findings">
          <h2>{t.lost}</h2>
          <p class="muted">
            {lost.length > 0
              ? t.lostSoFar(listed(lost.slice(part.layout === "unfolded" ? -4 : -8), "and"), <Zero />)
              : t.noneLost}
          </p>
          {step && (
            <a href={linkTo("play", { p: printTerm(game, step.trace.piece) })}>
              {t.playFrom(pieceName(part.layout, step.trace.piece))}
            </a>
          )}
          <div class="buttons">
            <button type="button" aria-haspopup="dialog" onClick={() => setSheet("table")}>
              {t.fullTable}
            </button>
            <button type="button" aria-haspopup="dialog" onClick={() => setSheet("calculator")}>
              {t.calculator}
            </button>
          </div>
        </section>
      </div>
      {sheet && (
        <Dialog title={sheet === "table" ? t.fullTable : t.calculator} onClose={() => setSheet(null)}>
          {sheet === "table" ? (
            <FullTable part={part} course={course} place={wanted.place} onPick={pick} />
          ) : (
            <Calculator />
          )}
        </Dialog>
      )}
    </div>
  );
}
