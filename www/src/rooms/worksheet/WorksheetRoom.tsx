// Exercises to print, in several versions, with the answer key on its own page.

import type { VNode } from "preact";
import { Button, Checkbox, Counter } from "../../components/controls";
import { Notice } from "../../components/Notice";
import { randomSeed } from "../../components/numbers";
import type { Topic } from "../../engine/messages";
import { keyOf, useWork } from "../../engine/useWork";
import { amend, paramsOf } from "../../state/routes";
import { practiceText } from "../../text/practice";
import { worksheetText } from "../../text/worksheet";
import { PaperQuestion, paperAnswer } from "./paper";
import { fetchVersions, type Order } from "./versions";
import "./WorksheetRoom.css";

/** Links list topics in this order, so new ones go at the end. A game against the computer has no paper form. */
const ON_PAPER: Topic[] = ["mex", "outcome", "graph", "table", "sum", "move", "moves", "blunder", "period"];
const NONE = "none";

const letter = (place: number): string => String.fromCharCode(65 + place);

export function WorksheetRoom(): VNode {
  const t = worksheetText.value;
  const params = paramsOf("worksheet");
  const order: Order = { ...params, topics: ON_PAPER.filter((topic) => params.topics?.includes(topic) ?? true) };
  const made = useWork(keyOf(order), async (signal) => ({
    key: keyOf(order),
    versions: order.topics.length > 0 ? await fetchVersions(order, signal) : [],
  }));
  const versions = (!made.problem && made.last?.versions) || [];
  const toggle = (topic: Topic): void => {
    const topics = ON_PAPER.filter((other) => order.topics.includes(other) !== (other === topic));
    amend("worksheet", { topics: topics.length > 0 ? topics : [NONE] });
  };
  const counter = (label: string, name: "n" | "level" | "versions"): VNode => {
    const set = (to: bigint): void => amend("worksheet", { [name]: Number(to) });
    return <Counter label={label} value={BigInt(order[name])} least={1n} onChange={set} />;
  };
  return (
    <div class="worksheets stack">
      <section class="card paper-order">
        <h1>{t.title}</h1>
        <p class="muted">{order.topics.length > 0 ? t.about : t.noTopics}</p>
        <fieldset class="buttons" aria-label={t.topics}>
          {ON_PAPER.map((topic) => (
            <Checkbox key={topic} checked={order.topics.includes(topic)} onChange={() => toggle(topic)}>
              {practiceText.value.topics[topic]}
            </Checkbox>
          ))}
        </fieldset>
        <div class="buttons">
          {counter(t.count, "n")}
          {counter(t.level, "level")}
          {counter(t.versions, "versions")}
        </div>
        <div class="buttons">
          <Button class="primary" onClick={made.result && versions.length > 0 ? () => print() : undefined}>
            {t.print}
          </Button>
          <Button onClick={() => amend("worksheet", { seed: randomSeed() })}>{t.shuffle}</Button>
        </div>
        <Notice problem={made.problem} />
      </section>
      {versions.map((items, place) => (
        <section key={place} class="card paper">
          <header>
            <h2>{t.heading(letter(place))}</h2>
            <p class="paper-blank">{t.name}</p>
          </header>
          <p>{t.conventions}</p>
          <ol>
            {items.map((item, number) => (
              <PaperQuestion key={`${made.last?.key} ${number}`} item={item} />
            ))}
          </ol>
        </section>
      ))}
      {versions.length > 0 && (
        <section class="card paper paper-key">
          <h2>{t.key}</h2>
          {versions.map((items, place) => (
            <div key={place}>
              <h3>{t.version(letter(place))}</h3>
              <ol>
                {items.map((item, number) => (
                  <li key={number}>{paperAnswer(item)}</li>
                ))}
              </ol>
            </div>
          ))}
        </section>
      )}
    </div>
  );
}
