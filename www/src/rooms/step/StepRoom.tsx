import type { VNode } from "preact";
import { Segmented } from "../../components/controls";
import { GameBar } from "../../components/GameBar";
import { TermPicker } from "../../components/TermPicker";
import { useOpenTerm } from "../../components/useOpenTerm";
import { printTerm } from "../../engine/notation";
import { findLevel } from "../../state/levels";
import { openPosition } from "../../state/rooms";
import { amend, paramsOf } from "../../state/routes";
import { levelText } from "../../text/levels";
import { stepText } from "../../text/step";
import { Misere } from "./Misere";
import { Stepper } from "./Stepper";

export function StepRoom(): VNode {
  const t = stepText.value;
  const { mode, level } = paramsOf("step");
  const { wanted, problem, setting, terms, term } = useOpenTerm("step");
  const bar = (
    <GameBar text={wanted} setting={setting} problem={problem} onOpen={(p) => openPosition("step", { p })}>
      <Segmented
        label={t.mode}
        choices={t.modes}
        chosen={mode}
        onChoose={(mode) => amend("step", { mode, s: undefined })}
      />
    </GameBar>
  );
  const guided = !problem && findLevel(level)?.table;
  return (
    <>
      {guided ? <p class="callout">{levelText.value.stepIntro}</p> : bar}
      {setting?.misere && <Misere setting={setting} />}
      {term && !setting?.misere && (
        <Stepper key={printTerm(term.game, term.text)} term={term} predicting={mode === "predict"}>
          <TermPicker
            label={t.which}
            terms={terms}
            term={term}
            onPick={(part) => amend("step", { part, at: undefined, s: undefined, to: undefined })}
          />
        </Stepper>
      )}
    </>
  );
}
