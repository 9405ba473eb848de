// A set that has been handed out: its link, and what came back.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Bin } from "../../components/Bin";
import { Button, Dialog } from "../../components/controls";
import { asFileName, save } from "../../components/files";
import { Handover } from "../../components/Handover";
import { Notice } from "../../components/Notice";
import { times } from "../../components/numbers";
import type { Problem } from "../../engine/problem";
import { useWork } from "../../engine/useWork";
import { type OwnSet, packHomework } from "../../state/homework";
import { printAddress } from "../../state/link";
import { changeOwnSet } from "../../state/ownHomework";
import { listStudents, type Student } from "../../state/roster";
import { amend, visit } from "../../state/routes";
import { enterFullScreen } from "../../state/settings";
import { keptFor } from "../../state/tab";
import { homeworkText, titleOfSet } from "../../text/homework";
import { shorten } from "../../text/language";
import { teachingText } from "../../text/teaching";
import { Collect, collectFiles, type Report, ReportCard } from "./Collect";
import { Findings } from "./Findings";
import { type Chosen, Grid } from "./Grid";
import { countOf, findSharedSlips, printCsv, type Row } from "./marks";
import { SetActions } from "./SetActions";
import "./Results.css";

/** More would leave the grid no room, so they start folded. */
const FEW_SLIPS = 4;

function StudentLink({ set, onClose }: { set: OwnSet; onClose: () => void }): VNode {
  const packed = useWork(`${set.seed}`, () => packHomework(set)).result;
  return (
    <Dialog class="share" title={homeworkText.value.studentLink} onClose={onClose}>
      <Handover hash={packed && printAddress({ room: "homework", params: { set: packed } })} />
    </Dialog>
  );
}

/** Files may be dropped anywhere, since one that misses would replace the page. */
function useDroppedFiles(onFiles: (files: File[]) => void): void {
  useLayoutEffect(() => {
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") onFiles([...event.dataTransfer.files]);
    };
    const events = ["dragover", "drop"] as const;
    for (const name of events) addEventListener(name, take);
    return () => {
      for (const name of events) removeEventListener(name, take);
    };
  });
}

export interface ResultsProps {
  id: string;
  set: OwnSet;
  /** `null` until the first marks are in. */
  rows: Row[] | null;
  problem: Problem | null;
  linkShown: boolean;
  onLinkShown: (shown: boolean) => void;
}

export function Results({ id, set, rows, problem, linkShown, onLinkShown }: ResultsProps): VNode {
  const t = homeworkText.value;
  const [pasting, setPasting] = useState(false);
  const [report, setReport] = useState<Report | null>(null);
  const [removed, setRemoved] = useState<Row | null>(null);
  const [picked, setChosen] = keptFor<Chosen | null>("marks", id, null);
  const close = (): void => setPasting(false);
  const done = (report: Report): void => {
    close();
    setReport(report);
  };
  useDroppedFiles((files) => collectFiles(id, files).then(done));

  const places = times(set.questions.length);
  const misses = places.map((place) => countOf(rows ?? [], place, "wrong"));
  const chosen = picked ?? { place: misses.indexOf(Math.max(...misses)) };
  const choose = (next: Chosen): void => {
    setChosen(next);
    document.querySelector(".class-findings")?.scrollIntoView({ block: "nearest" });
  };
  const goOver = (): void => {
    enterFullScreen();
    visit("homework", { own: id, q: chosen.place + 1 });
    amend("page", { present: true });
  };
  const remove = (row: Row): void => {
    changeOwnSet(id, ({ codes, deletedCodes = [] }) => ({
      codes: codes.filter((code) => !row.codes.includes(code)),
      deletedCodes: [...new Set([...deletedCodes, ...row.codes])],
    }));
    setRemoved(row);
  };
  const restore = (student: Student): void => {
    changeOwnSet(id, ({ codes }) => ({ codes: [...new Set([...codes, ...student.codes])] }));
    setRemoved(null);
  };
  const binned = listStudents({ ...set, codes: set.deletedCodes?.filter((code) => !set.codes.includes(code)) ?? [] });
  const saveCsv = (rows: Row[]): void =>
    save(new Blob([printCsv(set, rows)], { type: "text/csv" }), `${asFileName(titleOfSet(set))}.csv`);
  const slips = findSharedSlips(rows ?? [], places);
  return (
    <div class="results fill">
      <header class="buttons">
        <div>
          <h1>{titleOfSet(set)}</h1>
          <p class="muted">{rows && t.summary(set.questions.length, rows.length)}</p>
        </div>
        <Button opens onClick={() => onLinkShown(true)}>
          {t.studentLink}
        </Button>
        <Button onClick={rows?.length ? () => saveCsv(rows) : undefined}>{t.saveCsv}</Button>
        <Button class="primary" opens onClick={() => setPasting(true)}>
          {t.paste}
        </Button>
      </header>
      <Notice problem={problem} />
      <div class="room">
        <section class="card">
          {report && <ReportCard report={report} onClose={() => setReport(null)} />}
          {removed && (
            <p class="buttons" role="status">
              {teachingText.value.removed(shorten(removed.label))}
              <Button onClick={() => restore(removed)}>{teachingText.value.undo}</Button>
            </p>
          )}
          {rows?.length === 0 && <p>{t.nothingYet}</p>}
          {rows && <Grid questions={set.questions} rows={rows} chosen={chosen} onChoose={choose} />}
          {slips.length > 0 && (
            <details open={slips.length <= FEW_SLIPS}>
              <summary>{t.sharedSlips(slips.length)}</summary>
              {slips.map(({ slip, students, places }) => (
                <p key={slip}>
                  <b>
                    {t.slipIn(
                      students,
                      places.map((place) => place + 1),
                    )}
                  </b>{" "}
                  {t.slips[slip]}
                </p>
              ))}
            </details>
          )}
          <Bin
            items={binned.map((one) => ({ key: one.key, title: shorten(one.label), restore: () => restore(one) }))}
            onErase={() => changeOwnSet(id, () => ({ deletedCodes: undefined }))}
          />
          <footer class="buttons">
            <small>{t.unproved}</small>
            <SetActions id={id} set={set} />
          </footer>
        </section>
        <div class="side">
          {rows && (
            <Findings
              set={set}
              rows={rows}
              place={chosen.place}
              row={rows.find(({ key }) => key === chosen.student)}
              onGoOver={goOver}
              onRemove={remove}
            />
          )}
        </div>
      </div>
      {linkShown && <StudentLink set={set} onClose={() => onLinkShown(false)} />}
      {pasting && <Collect id={id} onDone={done} onClose={close} />}
    </div>
  );
}
