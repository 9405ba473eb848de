import type { VNode } from "preact";
import { Button } from "../../components/controls";
import { randomSeed } from "../../components/numbers";
import type { OwnSet } from "../../state/homework";
import { addSet, changeOwnSet } from "../../state/ownHomework";
import { visit } from "../../state/routes";
import { homeworkText, titleOfSet } from "../../text/homework";

/** Copying and deleting a set. */
export function SetActions({ id, set }: { id: string; set: OwnSet }): VNode {
  const t = homeworkText.value;
  const copy = (): void => {
    const { varied, questions } = set;
    const title = t.copyOf(titleOfSet(set));
    visit("homework", { own: addSet({ title, seed: randomSeed(), varied, questions, handedOut: false, codes: [] }) });
  };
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
