import type { VNode } from "preact";
import { slowCalls } from "../engine/useAsk";
import { commonText } from "../text/common";
import { Button } from "./controls";
import "./SlowCalls.css";

/** Progress and Cancel for whatever is keeping the engine busy. */
export function SlowCalls(): VNode | null {
  const t = commonText.value;
  const calls = [...slowCalls.value.values()];
  if (calls.length === 0) return null;
  const paused = calls.every((call) => call.resume);
  const [done, total] = calls.find((call) => call.progress)?.progress ?? [];
  const extent = total ? { value: Number(done), max: Number(total) } : null;
  const each = (action: "resume" | "cancel") => (): void => {
    for (const call of calls) call[action]?.();
  };
  return (
    <div class="toast buttons">
      <span role="status">{paused ? t.slow : t.working}</span>
      {(extent || !paused) && <progress aria-label={t.working} {...extent} />}
      {paused && (
        <Button class="primary" onClick={each("resume")}>
          {t.goOn}
        </Button>
      )}
      <Button onClick={each("cancel")}>{t.cancel}</Button>
    </div>
  );
}
