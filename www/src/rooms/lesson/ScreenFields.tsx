// The fields of one screen in the editor.

import type { VNode } from "preact";
import { bindText } from "../../components/controls";
import { findBadFormula } from "../../components/formulas";
import type { Screen, TextScreen } from "../../state/lesson";
import { notesShown } from "../../state/slideshow";
import { shorten } from "../../text/language";
import { teachingText } from "../../text/teaching";
import { LONGEST_ON_SLIDE } from "./Slide";

const LONGEST_EDITED = 50_000;

export const shownOf = (text: string): string => shorten(text, LONGEST_ON_SLIDE);

export const fieldFor = (text: string, onChange: (text: string) => void): object =>
  text.length > LONGEST_EDITED ? { value: shownOf(text), readOnly: true } : bindText(text, onChange);

function TextField({ screen, onChange }: { screen: TextScreen; onChange: (screen: Screen) => void }): VNode {
  const t = teachingText.value;
  const { kind, text } = screen;
  return (
    <>
      <label class="field">
        <small>{t.slideFields[kind]}</small>
        <textarea
          class={kind === "code" ? "code-text" : undefined}
          rows={Math.max(4, text.split("\n", 12).length + 1)}
          spellcheck={false}
          {...fieldFor(text, (text) => onChange({ ...screen, text }))}
        />
      </label>
      {text.length > LONGEST_ON_SLIDE && <p class="notice">{t.slideTooLong(LONGEST_ON_SLIDE)}</p>}
    </>
  );
}

export function ScreenFields({ screen, onChange }: { screen: Screen; onChange: (screen: Screen) => void }): VNode {
  const field = (name: "title" | "question" | "notes"): VNode => {
    const bound = fieldFor(screen[name], (text) => onChange({ ...screen, [name]: text }));
    return (
      // biome-ignore lint/a11y/noLabelWithoutControl: it holds one of the two
      <label class="field">
        <small>{teachingText.value[name]}</small>
        {name === "notes" ? <textarea rows={2} {...bound} /> : <input {...bound} />}
      </label>
    );
  };
  const prose = [screen.title, "kind" in screen && screen.kind !== "code" ? screen.text : "", screen.question];
  const bad = findBadFormula(prose.map(shownOf).join("\n"));
  return (
    <>
      {field("title")}
      {"kind" in screen && <TextField screen={screen} onChange={onChange} />}
      {field("question")}
      {bad && <p class="notice">{teachingText.value.badFormula(shorten(bad))}</p>}
      {notesShown.value && field("notes")}
    </>
  );
}
