import type { VNode } from "preact";
import { useKeys } from "../../components/hooks";
import { Alert } from "../../components/Notice";
import { progress } from "../../state/progress";
import { linkTo, visit } from "../../state/routes";
import type { Params } from "../../state/schemas";
import { learnText } from "../../text/learn";
import { course } from "./course";
import { readPlaces } from "./place";
import "./Contents.css";

/** `missing` is set when the address names a chapter that does not exist. */
export function Contents({ missing }: { missing: boolean }): VNode {
  const t = learnText.value;
  const { chapters } = course.value;
  const finished = progress.value.chapters;
  const places = readPlaces();
  const latest = chapters.findIndex(({ id }) => id === Object.keys(places).at(-1));
  const next = [...chapters.slice(Math.max(0, latest)), ...chapters].find(({ id }) => !finished[id]);
  const placeIn = (id: string): Partial<Params<"learn">> => ({
    s: places[id] && !finished[id] ? `${places[id]}` : undefined,
  });
  useKeys({ PageDown: next && (() => visit(`learn/${next.id}`, placeIn(next.id))) });
  return (
    <div class="learn-contents">
      <header class="buttons">
        <div>
          <h1>{t.title}</h1>
          <p class="muted">{t.pitch}</p>
        </div>
        <a href={linkTo("learn/notes")}>{t.notes}</a>
        <a href={linkTo("learn/glossary")}>{course.value.glossary.title}</a>
        <a
          class="button learn-button primary"
          href={next ? linkTo(`learn/${next.id}`, placeIn(next.id)) : linkTo("practice")}
        >
          {!next ? t.practise : next === chapters[0] && latest < 0 ? t.begin : t.resume}
        </a>
      </header>
      {missing && <Alert>{t.noSuchChapter}</Alert>}
      <ol>
        {chapters.map(({ id, title, summary }, index) => (
          <li key={id}>
            <a href={linkTo(`learn/${id}`, placeIn(id))} data-finished={!!finished[id]}>
              <span class="learn-number">{index + 1}</span>
              <b>
                {title}{" "}
                {finished[id] && (
                  <span class="learn-tick right" role="img" aria-label={t.finished}>
                    ✓
                  </span>
                )}
              </b>
              <small>{summary}</small>
            </a>
          </li>
        ))}
        <li>
          <a href={linkTo("practice")}>
            <span class="learn-number">→</span>
            <b>{t.practice}</b>
            <small>{t.practicePitch}</small>
          </a>
        </li>
      </ol>
    </div>
  );
}
