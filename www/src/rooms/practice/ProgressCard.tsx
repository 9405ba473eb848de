// What is stored, and the ways to take it elsewhere or clear it.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, Dialog } from "../../components/controls";
import { saveJson } from "../../components/files";
import { useFile } from "../../components/useFile";
import {
  erased,
  exportProgress,
  importProgress,
  keptAside,
  practised,
  progress,
  resetProgress,
  starCount,
  undoReset,
} from "../../state/progress";
import { presenting } from "../../state/settings";
import type { Unreadable } from "../../state/tally";
import { sentenceGap } from "../../text/language";
import { progressText } from "../../text/practiceProgress";

export function ProgressCard(): VNode {
  const t = progressText.value;
  const [outcome, setOutcome] = useState<keyof typeof t.outcomes | Unreadable | null>(null);
  const [asking, setAsking] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const tallies = Object.values(practised.value);
  const total = (of: "tried" | "right"): number => tallies.reduce((sum, tally) => sum + tally[of], 0);
  const file = useFile((text) => setOutcome(importProgress(text)));
  const reset = (): void => {
    resetProgress();
    setOutcome("reset");
    setAsking(false);
  };
  const undo = (): void => {
    undoReset();
    setOutcome("restored");
  };
  return (
    <section class="card drill-progress">
      <h2>{t.title}</h2>
      <p>
        {t.summary(
          total("right"),
          total("tried"),
          Object.values(progress.value.chapters).filter(Boolean).length,
          starCount.value,
        )}
      </p>
      <p class="muted">
        {t.where}
        {!presenting.value && sentenceGap.value + t.mayBeDropped}
      </p>
      {keptAside.value.map(({ why, text }, place) => (
        <div key={place} class="notice" role="alert">
          <p>{t.aside[why]}</p>
          <Button class="link" onClick={() => saveJson(text, "mexlab-progress-unread.json")}>
            {t.saveAside}
          </Button>
        </div>
      ))}
      <div class="buttons">
        <Button onClick={() => saveJson(exportProgress(), "mexlab-progress.json")}>{t.export}</Button>
        <Button onClick={() => picker.current?.click()}>{t.import}</Button>
        <Button onClick={() => setAsking(true)}>{t.reset}</Button>
        {erased.value && <Button onClick={undo}>{t.undoReset}</Button>}
      </div>
      <input ref={picker} type="file" accept=".json" hidden onChange={file.open} />
      {file.notice}
      <p role="status">
        {outcome && !file.notice && (typeof outcome === "string" ? t.outcomes[outcome] : t.unreadable(outcome))}
      </p>
      {asking && (
        <Dialog title={t.resetTitle} onClose={() => setAsking(false)}>
          <p>{t.resetWarning}</p>
          <div class="buttons">
            <Button onClick={() => setAsking(false)}>{t.keep}</Button>
            <Button class="primary" onClick={reset}>
              {t.erase}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
