// Real contest problems, each with an instance to open.

import type { VNode } from "preact";
import { linkTo } from "../../state/routes";
import { PROBLEMS, problemText } from "../../text/problems";
import "./Problems.css";

export function Problems(): VNode {
  const t = problemText.value;
  return (
    <section class="card drill-problems">
      <h2>{t.title}</h2>
      {PROBLEMS.map(({ id, source, url, room, p }) => (
        <details key={id}>
          <summary>{t.problems[id].name}</summary>
          <p>{t.problems[id].task}</p>
          <a href={linkTo(room, { p, help: room === "play" ? "none" : undefined })}>
            {t.open[room]} <code>{p}</code>
          </a>
          <a href={url} target="_blank" rel="noreferrer">
            {t.source(source)}
          </a>
        </details>
      ))}
    </section>
  );
}
