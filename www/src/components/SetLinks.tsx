// The ways into a teacher's homework.
import type { VNode } from "preact";
import type { OwnSet } from "../state/homework";
import { addSet, keptSets } from "../state/ownHomework";
import { listStudents } from "../state/roster";
import { linkTo, visit } from "../state/routes";
import { homeworkText, titleOfSet } from "../text/homework";
import { Button } from "./controls";
import { randomSeed } from "./numbers";

export function NewSetButton({ primary }: { primary?: boolean }): VNode {
  const begin = (): void => {
    const [untouched] = keptSets.value.find(([, { title, questions }]) => !title && questions.length === 0) ?? [];
    const blank = { title: "", seed: randomSeed(), varied: false, questions: [], handedOut: false, codes: [] };
    visit("homework", { own: untouched ?? addSet(blank) });
  };
  return (
    <Button class={primary ? "primary" : undefined} onClick={begin}>
      {homeworkText.value.newSet}
    </Button>
  );
}

export function SetLinks({ sets }: { sets: [id: string, set: OwnSet][] }): VNode | null {
  const t = homeworkText.value;
  if (sets.length === 0) return null;
  return (
    <ul class="stack">
      {sets.map(([id, set]) => (
        <li key={id}>
          <a href={linkTo("homework", { own: id })}>{titleOfSet(set)}</a>{" "}
          <small>{t.standing(set.questions.length, set.handedOut ? listStudents(set).length : null)}</small>
        </li>
      ))}
    </ul>
  );
}
