// Text from the content files. The build made its HTML, and lets no raw HTML through.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Dialog } from "../../components/controls";
import { linkTo } from "../../state/routes";
import { learnText } from "../../text/learn";
import { course } from "./course";
import "./Prose.css";

const openTerm = signal<string | null>(null);

/** A term opens over the screen, so that a game in progress is not lost. */
function showTerm(event: MouseEvent): void {
  const term = event.target instanceof Element && event.target.closest<HTMLElement>("[data-term]")?.dataset.term;
  if (!term || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  openTerm.value = term;
}

export function Prose({ html, inline }: { html: string; inline?: boolean }): VNode {
  const Tag = inline ? "span" : "div";
  const linked = html.replace(
    /href="#([\w-]+)"/g,
    (_, term) => `data-term="${term}" href="${linkTo("learn/glossary", { term }).replaceAll("&", "&amp;")}"`,
  );
  return <Tag class="learn-prose" onClick={showTerm} dangerouslySetInnerHTML={{ __html: linked }} />;
}

export function TermDialog(): VNode | null {
  const entry = course.value.glossary.screens.find(({ id }) => id === openTerm.value);
  const close = (): void => {
    openTerm.value = null;
  };
  if (!entry) return null;
  return (
    <Dialog title={entry.title} onClose={close}>
      <Prose html={entry.task} />
      <a href={linkTo("learn/glossary", { term: entry.id })} onClick={close}>
        {learnText.value.wholeGlossary}
      </a>
    </Dialog>
  );
}
