// A set in progress, and its result.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../components/controls";
import { focused } from "../../components/hooks";
import { Notice } from "../../components/Notice";
import { randomSeed } from "../../components/numbers";
import { Marks } from "../../components/questions/Marks";
import type { Ticket } from "../../engine/messages";
import { useAsk } from "../../engine/useAsk";
import { type Steps, useSteps } from "../../state/clicker";
import { writeParams } from "../../state/params";
import { recordAnswer } from "../../state/progress";
import { amend, linkTo, paramsOf, visit } from "../../state/routes";
import { LATEST_GENERATOR, SCHEMAS } from "../../state/schemas";
import { presenting } from "../../state/settings";
import { practiceText } from "../../text/practice";
import { Copy } from "./Copy";
import { type Mark, marksOf, type Plan, planParams, sharedLink } from "./link";
import { Sheet } from "./Sheet";
import { changeSet, draftOf, setName, unfinishedSets } from "./sets";
import "./Run.css";

const goTo = (place: number | null, show = false): void =>
  amend("practice", { q: place === null ? undefined : place + 1, show });

/** On a projector, the clicker shows each answer and goes on. A lesson's screen is one question. */
function stepsOf(place: number, count: number, told: boolean): Steps {
  const [{ show }, { slide }] = [paramsOf("practice"), paramsOf("page")];
  if (!presenting.value || place < 0) return {};
  const within = (other: number): boolean => !slide && other >= 0 && other < count;
  return {
    place: `${place} ${show}`,
    next: !show && !told ? () => goTo(place, true) : within(place + 1) ? () => goTo(place + 1) : undefined,
    back: show && !told ? () => goTo(place) : within(place - 1) ? () => goTo(place - 1, true) : undefined,
  };
}

function Result({ plan, tickets, marks }: { plan: Plan; tickets: Ticket[]; marks: Mark[] }): VNode {
  const t = practiceText.value;
  const missed = tickets.flatMap(({ topic }, place) =>
    marks[place] === "missed" ? t.numbered(place + 1, t.topics[topic]) : [],
  );
  const right = marks.length - missed.length;
  const report = t.report(sharedLink(plan), right, marks.length, missed).join("\n");
  return (
    <section class="card drill-result">
      <h1 tabIndex={-1} ref={focused}>
        {t.score(right, marks.length)}
      </h1>
      <Marks marks={marks} onPick={goTo} />
      <p class="muted">{t.revisit}</p>
      <h2>{t.forTeacher}</h2>
      <pre class="callout">{report}</pre>
      <Copy text={report} label={t.copyResult} primary />
      <p class="muted">{t.selfReported}</p>
      <div class="buttons">
        <Button
          onClick={() => visit("practice", planParams({ ...plan, seed: randomSeed(), version: LATEST_GENERATOR }))}
        >
          {t.another}
        </Button>
        <a href={linkTo("practice")}>{t.toTopics}</a>
      </div>
    </section>
  );
}

export function Run({ plan }: { plan: Plan }): VNode {
  const t = practiceText.value;
  const [params, { slide }] = [paramsOf("practice"), paramsOf("page")];
  const { answer: tickets, problem } = useAsk("exerciseSet", plan);
  const set = setName(plan);
  // A student who opens the set's link again goes on where they were. A lesson's screen starts as it was captured.
  const begun = unfinishedSets().find(
    ({ name, answered }) => name === set && answered > 0 && params.r.length === 0 && !slide,
  );
  useLayoutEffect(() => {
    if (begun) amend("practice", { r: begun.params.r });
    else if (!slide)
      changeSet(set, () => ({
        params: writeParams(SCHEMAS.practice, { ...params, v: undefined, show: false, ...planParams(plan) }),
      }));
  }, [set, params.q, `${params.r}`]);
  const marks = marksOf(params, plan.count);
  const place = params.q && marks[params.q - 1] ? params.q - 1 : marks.indexOf("open");
  useSteps(tickets && stepsOf(place, plan.count, marks[place] !== "open" && !!draftOf(set, place).entered?.sent));
  if (!tickets || begun) return <Notice problem={problem} />;
  const [ticket, mark] = [tickets[place], marks[place]];
  if (!ticket || !mark) return <Result plan={plan} tickets={tickets} marks={marks} />;

  const onMarked = (right: boolean): void => {
    recordAnswer(ticket.topic, right);
    const now = marks.map((old, at) => (at !== place ? old : right ? "right" : "missed"));
    amend("practice", { q: place + 1, r: now });
  };
  const later = marks.indexOf("open", place + 1);
  const next = { label: marks.includes("open") ? t.next : t.toResult, go: () => goTo(later < 0 ? null : later) };
  return (
    <Sheet key={`${set} ${place}`} ticket={ticket} set={set} place={place} mark={mark} onMarked={onMarked} next={next}>
      <section class="card drill-place">
        <header>
          <h2>{t.questionOf(place + 1, tickets.length)}</h2>
          <a href={linkTo("practice")}>{t.toTopics}</a>
        </header>
        <Marks marks={marks} current={place} onPick={goTo} />
        <Copy text={sharedLink(plan)} label={t.copyLink} />
        {marks.some((mark) => mark !== "open") && !presenting.value && (
          <Button class="link" onClick={() => visit("practice", { ...planParams(plan), r: ["open"] })}>
            {t.startAgain}
          </Button>
        )}
      </section>
    </Sheet>
  );
}
