// A lesson's screens of text, and the one that closes it.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ActionBar } from "../../components/ActionBar";
import { Button } from "../../components/controls";
import { typesetter, withFormulas } from "../../components/formulas";
import { useSize } from "../../components/hooks";
import { turnOn, useSteps } from "../../state/clicker";
import type { Lesson, TextScreen } from "../../state/lesson";
import { amend, paramsOf } from "../../state/routes";
import { language, shorten } from "../../text/language";
import { teachingText } from "../../text/teaching";
import "./Slide.css";

/** A longer text is kept whole, but only its start is shown. */
export const LONGEST_ON_SLIDE = 5000;
/** Text shrinks to fit, down to this, and then scrolls. */
const LEAST_SCALE = 0.4;

export const linesOf = (text: string): string[] =>
  shorten(text, LONGEST_ON_SLIDE)
    .split(/\r\n?|\n/)
    .filter((line) => line.trim());

export function TextSlide({ screen }: { screen: TextScreen }): VNode {
  const t = teachingText.value;
  const { kind, title, question, text } = screen;
  const lines = linesOf(text);
  const [claim = "", ...steps] = kind === "proof" ? lines : [];
  const shown = Math.min(steps.length, paramsOf("lesson").line ?? 0);
  const showLines = (count: number): (() => void) | undefined =>
    count < 0 || count > steps.length ? undefined : () => amend("lesson", { line: count || undefined });
  useSteps({ place: `${shown}`, next: showLines(shown + 1), back: showLines(shown - 1) });

  const [measured, { width, height, stacked }] = useSize();
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = body.current;
    for (let scale = 1; box && scale >= LEAST_SCALE; scale *= 0.94) {
      box.style.setProperty("--scale", `${scale}`);
      if (stacked || (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth)) break;
    }
  }, [screen, width, height, language.value, typesetter.value]);
  return (
    <section class="text-slide fill" data-kind={kind} ref={measured}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll */}
      <div class="slide-body fill" ref={body} tabIndex={0}>
        <h1>{withFormulas(shorten(title, 200) || t.slideKinds[kind])}</h1>
        {kind === "statement" && lines.map((line, place) => <p key={place}>{withFormulas(line)}</p>)}
        {kind === "code" && <pre>{shorten(text, LONGEST_ON_SLIDE)}</pre>}
        {kind === "proof" && (
          <>
            <p class="claim">{withFormulas(claim)}</p>
            <ol aria-live="polite">
              {steps.map((line, place) => (
                // Lines to come keep their room, so that nothing moves as they appear.
                <li key={place} class={place < shown ? undefined : "to-come"}>
                  {withFormulas(line)}
                </li>
              ))}
            </ol>
          </>
        )}
        {question && <p class="right">{withFormulas(shorten(question, 500))}</p>}
      </div>
      {steps.length > 0 && (
        <ActionBar>
          <Button repeats onClick={showLines(shown - 1)}>
            {t.lastLine}
          </Button>
          <Button repeats next onClick={showLines(shown + 1) ?? turnOn}>
            {shown < steps.length ? t.nextLine : t.nextScreen}
          </Button>
        </ActionBar>
      )}
    </section>
  );
}

export function ClosingSlide({ lesson }: { lesson: Lesson }): VNode {
  const t = teachingText.value;
  useSteps({});
  return (
    <section class="text-slide closing fill">
      <h1>{shorten(lesson.title, 200) || t.untitled}</h1>
      <p class="muted">{t.theEnd}</p>
    </section>
  );
}
