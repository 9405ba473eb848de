// A class's answers, marked again here, and what they add up to.

import Papa from "papaparse";
import { useMemo } from "preact/hooks";
import type { Grade, Slip } from "../../engine/messages";
import type { Problem } from "../../engine/problem";
import { askInView } from "../../engine/useAsk";
import { useWork } from "../../engine/useWork";
import { foldName } from "../../state/codes";
import { forEngine, type OwnSet } from "../../state/homework";
import { listStudents, type Student } from "../../state/roster";
import { homeworkText, shortNameOfTask } from "../../text/homework";

/** A call cannot be interrupted, so each marks only this many. */
const MARKED_AT_ONCE = 50;

export interface Row extends Student {
  grades: Grade[];
  score: number;
}

/** `null` until the first marks are in. */
export function useRows(set: OwnSet): { rows: Row[] | null; problem: Problem | null } {
  const markAll = async (signal: AbortSignal): Promise<Row[]> => {
    const students = listStudents(set);
    const marked: Grade[][] = [];
    for (let first = 0; first < students.length; first += MARKED_AT_ONCE) {
      const handed = students
        .slice(first, first + MARKED_AT_ONCE)
        .map(({ name, attempts }) => ({ student: foldName(name), attempts }));
      marked.push(...(await askInView("grade", { homework: forEngine(set), handed }, signal)));
    }
    return students.map((student, place) => {
      const grades = marked[place] ?? [];
      return { ...student, grades, score: grades.filter(({ kind }) => kind === "right").length };
    });
  };
  const { last, problem } = useWork(
    useMemo(() => `${set.codes}`, [set.codes]),
    markAll,
  );
  return { rows: last, problem };
}

export const countOf = (rows: Row[], place: number, kind: Grade["kind"]): number =>
  rows.filter(({ grades }) => grades[place]?.kind === kind).length;

export interface SharedSlip {
  slip: Slip;
  students: number;
  places: number[];
}

/** The slips that two or more made in these questions, the commonest first. */
export function findSharedSlips(rows: Row[], places: number[]): SharedSlip[] {
  const made = new Map<Slip, { students: Set<Row>; places: Set<number> }>();
  for (const place of places)
    for (const row of rows) {
      const grade = row.grades[place];
      if (grade?.kind !== "wrong" || !grade.slip) continue;
      const { students = new Set<Row>(), places = new Set<number>() } = made.get(grade.slip) ?? {};
      made.set(grade.slip, { students: students.add(row), places: places.add(place) });
    }
  return [...made]
    .map(([slip, { students, places }]) => ({ slip, students: students.size, places: [...places] }))
    .filter(({ students }) => students > 1)
    .sort((one, other) => other.students - one.students);
}

/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_LEFT_AS_TEXT = /^[=+\-@＝＋－＠]|^[.($]?\d[\d\s.,:/%e+()-]*$|^(true|false)$/i;
const POINTS = { right: 1, wrong: 0, blank: null };

export function printCsv({ questions }: OwnSet, rows: Row[]): string {
  const t = homeworkText.value;
  const fields = [t.name, ...questions.map((task, place) => `${place + 1} ${shortNameOfTask(task)}`), t.score];
  const data = rows.map(({ label, grades, score }) => [label, ...grades.map(({ kind }) => POINTS[kind]), score]);
  // Without the byte-order mark, Excel garbles Chinese. Some spreadsheets also split at a semicolon outside quotes.
  const quotes = (value: unknown): boolean => typeof value === "string";
  return `\ufeff${Papa.unparse({ fields, data }, { quotes, escapeFormulae: NOT_LEFT_AS_TEXT })}\r\n`;
}
