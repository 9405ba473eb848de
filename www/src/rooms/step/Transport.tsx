// Forward, back, run and scrub.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLatest } from "../../base/stateHooks";
import { ActionBar } from "../../components/ActionBar";
import { Button, Select } from "../../components/controls";
import { useKeys } from "../../components/hooks";
import { NumberField } from "../../components/NumberField";
import { bigMax, bigMin } from "../../components/numbers";
import type { Layout, Stop } from "../../engine/messages";
import { printPair } from "../../engine/notation";
import { findLevel, numberOf } from "../../state/levels";
import { amend, linkTo, paramsOf } from "../../state/routes";
import { levelText } from "../../text/levels";
import { stepText } from "../../text/step";
import type { Itinerary } from "./itinerary";
import "./Transport.css";

const STEP_MS = 1400;
const SPEEDS = [0.5, 1, 2, 4, 16].map((speed): [number, string] => [speed, `${speed}×`]);
/** Beyond this many pieces, the scrubber covers only the stretch around the current one. */
const SCRUBBED = 100_000n;

type Step = (() => void) | undefined;

interface TransportProps {
  itinerary: Itinerary;
  stop: Stop;
  layout: Layout;
  predicting: boolean;
  asking: boolean;
  running: boolean;
  onRun: (running: boolean) => void;
  next: Step;
  /** These three pause a run too. */
  forward: Step;
  backward: Step;
  nextPiece: Step;
  goTo: (place: bigint) => void;
  goToPiece: (piece: string) => void;
}

export function Transport(props: TransportProps): VNode {
  const { itinerary, stop, layout, predicting, running, onRun, next, forward, backward, goTo } = props;
  const t = stepText.value;
  const level = findLevel(paramsOf("step").level);
  const heaps = layout === "heaps";
  const [{ place, pair }, last] = [stop, itinerary.last.place];
  const goToPair = (pair: bigint[]): void => props.goToPiece(printPair(pair));
  const [speed, setSpeed] = useState(1);
  const latest = useLatest(next);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => (latest.current ? latest.current() : onRun(false)), STEP_MS / speed);
    return () => clearInterval(timer);
  }, [running, speed]);

  const toggle = (): void => {
    if (!running) (next ?? (() => goTo(0n)))();
    onRun(!running);
  };
  useKeys({ ArrowRight: forward, ArrowLeft: backward, " ": predicting ? forward : toggle });

  const first = (place / SCRUBBED) * SCRUBBED;
  return (
    <section class="card transport">
      <ActionBar
        next={
          <Button next repeats={!predicting} class={props.asking ? "" : "primary next"} onClick={forward}>
            {props.asking ? t.showMe : t.next}
          </Button>
        }
      >
        {level && (
          <a class="button" href={linkTo(`levels/${level.id}`)}>
            {levelText.value.backTo(numberOf(level))}
          </a>
        )}
        <Button repeats onClick={backward}>
          {t.back}
        </Button>
      </ActionBar>
      <div class="buttons">
        <Button repeats onClick={props.nextPiece}>
          {heaps ? t.nextHeap : t.nextPiece}
        </Button>
        {!predicting && <Button onClick={toggle}>{running ? t.pause : t.run}</Button>}
        {!predicting && <Select label={t.speed} choices={SPEEDS} chosen={speed} onChoose={setSpeed} />}
      </div>
      <div class={itinerary.last.piece.length > 12 && layout !== "unfolded" ? "scrub long" : "scrub"}>
        <input
          type="range"
          aria-label={t.scrubber}
          aria-valuetext={stop.piece}
          min={0}
          max={Number(bigMin(last - first, SCRUBBED - 1n))}
          value={Number(place - first)}
          onInput={(event) => goTo(first + BigInt(event.currentTarget.value))}
        />
        {heaps ? (
          <>
            <span class="muted">{t.heap}</span>
            <NumberField label={t.atHeap} value={place} onChange={goTo} />
            <span class="muted">{t.of}</span>
            <NumberField
              label={t.lastHeap}
              value={last}
              onChange={(last) => amend("step", { to: `${bigMax(last, 1n)}`, at: `${bigMin(place, last)}` })}
            />
          </>
        ) : pair ? (
          <>
            <span class="muted">a</span>
            <NumberField label={t.atFirst} value={pair[0]} onChange={(a) => goToPair([a, pair[1]])} />
            <span class="muted">b</span>
            <NumberField label={t.atSecond} value={pair[1]} onChange={(b) => goToPair([pair[0], b])} />
          </>
        ) : (
          <span class="muted">{`${place + 1n} / ${last + 1n}`}</span>
        )}
      </div>
    </section>
  );
}
