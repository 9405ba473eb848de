import type { VNode } from "preact";
import { Segmented } from "../../components/controls";
import { GameBar } from "../../components/GameBar";
import { PartPicker } from "../../components/PartPicker";
import { useGameInHand } from "../../components/useGameInHand";
import { positionOf } from "../../components/Value";
import { address, amend, visit } from "../../state/address";
import { oneOf } from "../../state/link";
import { settingsOf } from "../../state/rooms";
import { stepText } from "../../text/step";
import { Misere } from "./Misere";
import { Stepper } from "./Stepper";

export function StepRoom(): VNode {
  const t = stepText.value;
  const { params } = address.value;
  const { wanted, problem, setting, parts, part } = useGameInHand();
  const mode = oneOf(params.mode, ["watch", "predict"]);
  return (
    <>
      <GameBar
        text={wanted}
        setting={setting}
        problem={problem}
        onOpen={(p) => visit("step", { p, ...settingsOf("step") })}
      >
        <Segmented label={t.mode} choices={t.modes} chosen={mode} onChoose={(mode) => amend({ mode, s: undefined })} />
      </GameBar>
      {setting?.misere && <Misere setting={setting} />}
      {part && !setting?.misere && (
        <Stepper key={positionOf(part.game, part.text)} part={part} predicting={mode === "predict"}>
          <PartPicker
            label={t.which}
            parts={parts}
            part={part}
            onPick={(part) => amend({ part, at: undefined, s: undefined, to: undefined })}
          />
        </Stepper>
      )}
    </>
  );
}
