import type { VNode } from "preact";
import { Button } from "../../components/controls";
import { randomSeed } from "../../components/numbers";
import type { OwnSet } from "../../state/homework";
import { addSet, changeOwnSet } from "../../state/ownHomework";
import { visit } from "../../state/routes";
import { homeworkText } from "../../text/homework";

/** Copying and deleting a set. */
export function SetActions({ id, set }: { id: string; set: OwnSet }): VNode {
  const t = homeworkText.value;
  const copy = (): void =>
    visit("homework", { own: addSet({ ...set, seed: randomSeed(), handedOut: false, codes: [] }) });
  const remove = (): void => {
    visit("homework");
    changeOwnSet(id, () => ({ deleted: true }));
  };
  return (
    <div class="buttons">
      {set.handedOut && (
        <Button class="link" onClick={copy}>
          {t.copySet}
        </Button>
      )}
      <Button class="link" onClick={remove}>
        {t.removeSet}
      </Button>
    </div>
  );
}
