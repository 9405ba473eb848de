// Taking codes in from a pasted chat or from files, and saying what became of each.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { firstOf } from "../../components/bounded";
import { Button, bindCode, Dialog, Form, Submit } from "../../components/controls";
import { divertPaste, readText } from "../../components/files";
import { Alert } from "../../components/Notice";
import { findCodes } from "../../state/codes";
import { changeOwnSet } from "../../state/ownHomework";
import { type Intake, type Remark, type Source, takeIn } from "../../state/roster";
import { keptFor } from "../../state/tab";
import { commonText } from "../../text/common";
import { errorText } from "../../text/errors";
import { homeworkText } from "../../text/homework";
import { joinList, shorten } from "../../text/language";

/** A longer paste would stall the field, so it is read at once. */
const LONGEST_SHOWN = 50_000;

export interface Report extends Intake {
  /** The files that gave nothing, and why. */
  barren: [file: string, why: keyof typeof errorText.value.files | "noCodes"][];
}

function collect(id: string, sources: Source[], barren: Report["barren"] = []): Report {
  let intake: Intake = { codes: [], newStudents: 0, remarks: [] };
  changeOwnSet(id, (set) => {
    intake = takeIn(set, sources);
    return { codes: [...set.codes, ...intake.codes] };
  });
  return { ...intake, barren };
}

/** A code is plain ASCII, so it is found whatever the encoding of the text around it. */
export async function collectFiles(id: string, files: File[]): Promise<Report> {
  const [sources, barren]: [Source[], Report["barren"]] = [[], []];
  for (const file of files) {
    const read = await readText(file, "utf-8");
    if (typeof read === "string") barren.push([file.name, read]);
    else if (findCodes(read.text).length === 0) barren.push([file.name, "noCodes"]);
    else sources.push({ file: file.name, text: read.text });
  }
  return collect(id, sources, barren);
}

interface CollectProps {
  id: string;
  onDone: (report: Report) => void;
  onClose: () => void;
}

export function Collect({ id, onDone, onClose }: CollectProps): VNode {
  const t = homeworkText.value;
  const [text, setText] = keptFor("chat", id, "");
  const [fruitless, setFruitless] = useState(false);
  const read = (pasted: string): void => {
    const report = collect(id, [{ text: pasted }]);
    const found = report.codes.length + report.remarks.length > 0;
    setFruitless(!found);
    if (!found) return;
    setText("");
    onDone(report);
  };
  const type = (typed: string): void => {
    setText(typed);
    setFruitless(false);
  };
  return (
    <Dialog class="share" title={t.paste} onClose={onClose}>
      <Form class="stack" onSubmit={() => read(text)}>
        <label class="field">
          {t.pasteHere}
          <textarea
            autofocus
            rows={8}
            {...bindCode(text, type)}
            onPaste={(event) => divertPaste(event, LONGEST_SHOWN, read)}
          />
        </label>
        {fruitless && <Alert>{t.noCodes}</Alert>}
        <Submit>{t.findCodes}</Submit>
      </Form>
      <label class="field">
        {t.orFiles}
        <input
          type="file"
          multiple
          onChange={(event) => collectFiles(id, [...(event.currentTarget.files ?? [])]).then(onDone)}
        />
      </label>
    </Dialog>
  );
}

export function ReportCard({ report, onClose }: { report: Report; onClose: () => void }): VNode {
  const t = homeworkText.value;
  const { newStudents, remarks, barren } = report;
  const nameIn = ({ name }: Remark): string => shorten(name);
  // Pasting the whole chat again repeats most codes, so those share a line.
  const repeated = remarks.filter(({ kind }) => kind === "repeated");
  const lines = [
    ...barren.map(([file, why]) => t.at(shorten(file), why === "noCodes" ? t.noCodes : errorText.value.files[why])),
    ...remarks.flatMap((remark) => {
      const { kind, file, line } = remark;
      return kind === "repeated" ? [] : t.at(t.where(file && shorten(file), line, nameIn(remark)), t.remarks[kind]);
    }),
    ...(repeated.length > 0
      ? [t.repeated(repeated.length, joinList(firstOf([...new Set(repeated.map(nameIn))], String, 8), "and"))]
      : []),
  ];
  return (
    <section class="callout intake" role="status">
      <header class="inline">
        <b>{t.took(newStudents)}</b>
        <Button class="quiet" label={commonText.value.close} onClick={onClose}>
          ✕
        </Button>
      </header>
      {lines.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <ul tabIndex={0}>
          {firstOf(lines, (line, place) => (
            <li key={place}>{line}</li>
          ))}
        </ul>
      )}
    </section>
  );
}
