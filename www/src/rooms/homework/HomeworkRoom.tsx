// Homework: a student's, if the link holds a set, and otherwise the teacher's.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Alert } from "../../components/Notice";
import { useWork } from "../../engine/useWork";
import { type OwnSet, unpackHomework } from "../../state/homework";
import { ownHomework } from "../../state/ownHomework";
import { paramsOf } from "../../state/routes";
import { homeworkText } from "../../text/homework";
import { Editor } from "./Editor";
import { GoOver } from "./GoOver";
import { useRows } from "./marks";
import { Results, type ResultsProps } from "./Results";
import { SetList } from "./SetList";
import { StudentView } from "./StudentView";

function FromLink({ packed }: { packed: string }): VNode | null {
  const set = useWork(packed, () => unpackHomework(packed)).result;
  if (typeof set === "string") return <SetList fault={set} />;
  return set && <StudentView set={set} packed={packed} />;
}

function HandedOut(props: Omit<ResultsProps, "rows" | "problem">): VNode {
  const { id, set } = props;
  // Marking a class can take a second, so the grid and the projector share the marks.
  const { rows, problem } = useRows(set);
  const place = (paramsOf("homework").q ?? 0) - 1;
  if (set.questions[place]) return <GoOver key={place} id={id} set={set} rows={rows ?? []} place={place} />;
  return <Results {...props} rows={rows} problem={problem} />;
}

function Own({ id, set }: { id: string; set: OwnSet }): VNode {
  const [linkShown, showLink] = useState(false);
  if (!set.handedOut) return <Editor id={id} set={set} onHandOut={() => showLink(true)} />;
  return <HandedOut id={id} set={set} linkShown={linkShown} onLinkShown={showLink} />;
}

export function HomeworkRoom(): VNode {
  const { set: packed, own = "" } = paramsOf("homework");
  if (packed) return <FromLink packed={packed} />;
  const set = ownHomework.items.value.get(own);
  if (!set || set.deleted) return <SetList fault={own ? "missing" : null} />;
  return (
    <>
      {ownHomework.refused.value && <Alert>{homeworkText.value.notKept}</Alert>}
      <Own key={own} id={own} set={set} />
    </>
  );
}
