import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { bindCode } from "../../components/controls";
import { Notice } from "../../components/Notice";
import { Slots } from "../../components/Slots";
import { useAsk } from "../../engine/useAsk";
import { stepText } from "../../text/step";

/** The mex of any typed set. */
export function Calculator(): VNode {
  const t = stepText.value;
  const [text, setText] = useState("0, 1, 3, 5");
  const { last, answer, problem } = useAsk("mex", { text });
  const result = problem ? null : last?.answer;
  return (
    <>
      <label class="field">
        {t.calculatorLabel}
        <input aria-invalid={!!problem} {...bindCode(text, setText)} />
      </label>
      <Notice problem={problem} text={text} />
      {result && <Slots reached={result.reached} mex={result.mex} stage="gap" />}
      <p role="status">{answer ? t.calculated(answer.mex) : result && "…"}</p>
    </>
  );
}
