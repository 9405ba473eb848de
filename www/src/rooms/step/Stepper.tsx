// One game's values, worked out a step at a time.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLastKnown, useScoped } from "../../base/stateHooks";
import { Button, Dialog } from "../../components/controls";
import { pieceName } from "../../components/MexSentence";
import { Notice } from "../../components/Notice";
import { Zero } from "../../components/Value";
import { ask } from "../../engine/client";
import { outcomeOf } from "../../engine/evaluation";
import type { Cell, Term } from "../../engine/messages";
import { printTerm } from "../../engine/notation";
import type { Problem } from "../../engine/problem";
import { useAsk } from "../../engine/useAsk";
import { unlessLeft } from "../../state/address";
import { useSteps } from "../../state/clicker";
import { covering } from "../../state/cover";
import { amend, linkTo, paramsOf } from "../../state/routes";
import { PHASES } from "../../state/schemas";
import { slideshow } from "../../state/slideshow";
import { gameRule } from "../../text/games";
import { joinList, sentenceGap, shorten } from "../../text/language";
import { stepText } from "../../text/step";
import { Calculator } from "./Calculator";
import { FullTable } from "./FullTable";
import type { Itinerary } from "./itinerary";
import { Narration } from "./Narration";
import { Prediction } from "./Prediction";
import { Program } from "./Program";
import { type Phase, phasesOf, reached, splits } from "./phases";
import { Transport } from "./Transport";
import { useItinerary } from "./useItinerary";
import { Workings } from "./Workings";
import "./Stepper.css";

interface StepperProps {
  term: Term;
  predicting: boolean;
  /** Shown with the rule. */
  children: ComponentChildren;
}

export function Stepper(props: StepperProps): VNode {
  const { itinerary, problem } = useItinerary(props.term, paramsOf("step"));
  return itinerary ? <Steps {...props} itinerary={itinerary} problem={problem} /> : <Notice problem={problem} />;
}

function Steps(props: StepperProps & { itinerary: Itinerary; problem: Problem | null }): VNode {
  const { term, itinerary, predicting, children } = props;
  const t = stepText.value;
  const params = paramsOf("step");
  const { game } = term;
  // Keys can outrun the engine, so steps count from the address and not from what is drawn.
  const stop = itinerary.near.find(({ piece }) => piece === params.at) ?? itinerary.at;
  const wanted = { place: stop.place, phase: params.s };
  const asked = useAsk("traces", { game, pieces: [stop.piece] });
  const step = useLastKnown(asked.answer?.[0] ? { ...wanted, trace: asked.answer[0] } : null);
  const [running, setRunning] = useState(false);
  const [cells, setCells] = useState<Cell[]>([]);
  const [sheet, setSheet] = useState<"table" | "calculator" | null>(null);
  const [praised, setPraised] = useScoped(`${wanted.place}`, false);
  useEffect(() => {
    if (praised) document.querySelector<HTMLElement>(".transport .next")?.focus({ preventScroll: true });
  }, [praised]);

  const goToPiece = (at: string, s: Phase = "options"): void => amend("step", { at, s, to: itinerary.to ?? undefined });
  const goTo = (first: bigint, phase?: Phase): void => {
    const near = itinerary.near.find(({ place }) => place === first);
    if (near || term.layout === "heaps") goToPiece(near?.piece ?? `${first}`, phase);
    else
      ask("values", { game, region: { run: { first, count: 1, before: 0n } } }).then(
        unlessLeft(({ cells: [cell] }) => cell && goToPiece(cell.piece, phase)),
        // Step stays where it is.
        () => {},
      );
  };
  const phases = asked.answer?.[0] ? phasesOf(asked.answer[0]) : PHASES.filter((phase) => phase !== "xor");
  const [before, after] = [
    phases.findLast((phase) => !reached(phase, wanted.phase)),
    phases.find((phase) => !reached(wanted.phase, phase)),
  ];
  const nextPiece = wanted.place < itinerary.last.place ? () => goTo(wanted.place + 1n) : undefined;
  const back = before
    ? () => goTo(wanted.place, before)
    : wanted.place > 0n
      ? () => goTo(wanted.place - 1n, "write")
      : undefined;
  const next = after ? () => goTo(wanted.place, after) : nextPiece;
  // A lesson's screen ends with the piece that it was captured at, or with its last.
  const captured = slideshow.value?.captured;
  const ended = !!captured && !after && (!captured.to || !nextPiece);
  const pausing = (step?: () => void): (() => void) | undefined =>
    step &&
    (() => {
      setRunning(false);
      step();
    });
  const [forward, backward] = [pausing(next), pausing(back)];
  useSteps({
    reveals: [],
    place: `${wanted.place} ${wanted.phase}`,
    next: ended ? undefined : forward,
    back: backward,
  });
  const asking =
    predicting && step?.phase === "options" && step.trace.evaluation.kind === "valued" && !!step.trace.summary;
  const lost = itinerary.tooLarge
    ? []
    : cells.filter((cell) => outcomeOf(cell.evaluation) === "loss").map((cell) => shorten(cell.piece, 24));
  const pick = (piece: string): void => {
    setSheet(null);
    goToPiece(piece, "gap");
  };
  return (
    <div class="room step">
      <div class="stage">
        {step ? (
          <Workings
            term={term}
            itinerary={itinerary}
            step={step}
            problem={asked.problem ?? props.problem}
            asking={asking}
            cells={cells}
            onPick={pick}
            onCells={setCells}
          >
            {asking ? (
              <Prediction
                term={term}
                trace={step.trace}
                onRight={() => {
                  setPraised(true);
                  goTo(step.place, "write");
                }}
              />
            ) : (
              <Narration
                term={term}
                itinerary={itinerary}
                step={step}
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
          itinerary={itinerary}
          stop={stop}
          layout={term.layout}
          predicting={predicting}
          asking={asking}
          running={running && !predicting}
          onRun={setRunning}
          next={next}
          forward={forward}
          backward={backward}
          nextPiece={pausing(nextPiece)}
          goTo={goTo}
          goToPiece={goToPiece}
        />
      </div>
      <div class="side">
        <section class="card rule">
          <h2>{t.rule}</h2>
          {children}
          <p class="muted">
            {gameRule(term.about)}
            {sentenceGap.value}
            {t.cannotMove}
          </p>
        </section>
        <Program phase={step?.phase ?? "options"} split={!!step && splits(step.trace)} />
        {!covering.value && (
          <section class="card findings unprojected">
            <h2>{t.lost}</h2>
            <p class="muted">
              {lost.length > 0
                ? t.lostSoFar(joinList(lost.slice(term.layout === "unfolded" ? -4 : -8), "and"), <Zero />)
                : t.noneLost}
            </p>
            {step && (
              <a href={linkTo("play", { p: printTerm(game, step.trace.piece) })}>
                {t.playFrom(pieceName(term.layout, step.trace.piece))}
              </a>
            )}
            <div class="buttons">
              <Button opens onClick={() => setSheet("table")}>
                {t.fullTable}
              </Button>
              <Button opens onClick={() => setSheet("calculator")}>
                {t.calculator}
              </Button>
            </div>
          </section>
        )}
      </div>
      {sheet && (
        <Dialog title={sheet === "table" ? t.fullTable : t.calculator} onClose={() => setSheet(null)}>
          {sheet === "table" ? (
            <FullTable term={term} itinerary={itinerary} place={wanted.place} onPick={pick} />
          ) : (
            <Calculator />
          )}
        </Dialog>
      )}
    </div>
  );
}
