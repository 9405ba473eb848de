// A set in progress, and its result.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../components/controls";
import { focused } from "../../components/hooks";
import { Notice } from "../../components/Notice";
import { randomSeed } from "../../components/numbers";
import type { Ticket } from "../../engine/messages";
import { useAsk } from "../../engine/useAsk";
import { writeParams } from "../../state/params";
import { recordAnswer } from "../../state/progress";
import { amend, linkTo, paramsOf, visit } from "../../state/routes";
import { SCHEMAS } from "../../state/schemas";
import { presenting } from "../../state/settings";
import { practiceText } from "../../text/practice";
import { Copy } from "./Copy";
import { type Mark, marksOf, type Plan, planParams, sharedLink } from "./link";
import { Sheet } from "./Sheet";
import { changeSet, setName, unfinishedSets } from "./sets";
import "./Run.css";

const SIGNS: Record<Mark, string> = { right: "✓", missed: "✗", open: "" };

const goTo = (place: number | null): void => amend("practice", { q: place === null ? undefined : place + 1 });

function Marks({ marks, current }: { marks: Mark[]; current?: number }): VNode {
  const t = practiceText.value;
  return (
    <ol class="drill-marks buttons">
      {marks.map((mark, place) => (
        <li key={place}>
          <button
            type="button"
            data-mark={mark}
            aria-label={t.marks[mark](place + 1)}
            aria-current={place === current ? "step" : undefined}
            onClick={() => goTo(place)}
          >
            {place + 1}
            {SIGNS[mark]}
          </button>
        </li>
      ))}
    </ol>
  );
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
      <Marks marks={marks} />
      <p class="muted">{t.revisit}</p>
      <h2>{t.forTeacher}</h2>
      <pre class="callout">{report}</pre>
      <Copy text={report} label={t.copyResult} primary />
      <p class="muted">{t.selfReported}</p>
      <div class="buttons">
        <Button onClick={() => visit("practice", planParams({ ...plan, seed: randomSeed() }))}>{t.another}</Button>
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
      changeSet(set, () => ({ params: writeParams(SCHEMAS.practice, { ...params, ...planParams(plan) }) }));
  }, [set, params.q, `${params.r}`]);
  if (!tickets || begun) return <Notice problem={problem} />;
  const marks = marksOf(params, tickets.length);
  const place = params.q && tickets[params.q - 1] ? params.q - 1 : marks.indexOf("open");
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
    <Sheet key={`${set} ${place}`} ticket={ticket} scope={{ set, place }} mark={mark} onMarked={onMarked} next={next}>
      <section class="card drill-place">
        <header>
          <h2>{t.questionOf(place + 1, tickets.length)}</h2>
          <a href={linkTo("practice")}>{t.toTopics}</a>
        </header>
        <Marks marks={marks} current={place} />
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
