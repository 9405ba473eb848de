// Who has handed a set in, and what a pasted text adds to that.
import { findCodes, foldName, guessName, type HandedIn, readCode } from "./codes";
import type { OwnSet } from "./homework";

export interface Student extends HandedIn {
  /** One student's codes share it. */
  key: string;
  /** The name, with a number if others have it too. */
  label: string;
  codes: string[];
}

const keyOf = ({ name, sitting }: HandedIn): string => `${sitting} ${foldName(name)}`;

const belongs = (handed: HandedIn, set: OwnSet): boolean =>
  handed.seed === set.seed && handed.attempts.length === set.questions.length;

/** Each student once, with their latest answers, by name. */
export function listStudents(set: OwnSet): Student[] {
  const students = new Map<string, Student>();
  for (const code of set.codes) {
    const handed = readCode(code);
    if (typeof handed === "string" || !belongs(handed, set)) continue;
    const key = keyOf(handed);
    const old = students.get(key);
    const latest = old && old.revision > handed.revision ? old : handed;
    students.set(key, { ...latest, key, label: latest.name, codes: [...(old?.codes ?? []), code] });
  }
  const namesakes = new Map<string, number>();
  for (const student of students.values()) {
    const count = (namesakes.get(foldName(student.name)) ?? 0) + 1;
    namesakes.set(foldName(student.name), count);
    if (count > 1) student.label += ` (${count})`;
  }
  const { compare } = new Intl.Collator("zh", { numeric: true });
  return [...students.values()].sort((one, other) => compare(one.label, other.label));
}

export interface Source {
  /** None for pasted text. */
  file?: string;
  text: string;
}

export interface Remark {
  kind: "damaged" | "resent" | "newer" | "otherSet" | "repeated" | "revised" | "namesake";
  name: string;
  file?: string;
  line: number;
}

export interface Intake {
  /** Those that the set did not have. */
  codes: string[];
  newStudents: number;
  remarks: Remark[];
}

export function takeIn(set: OwnSet, sources: Source[]): Intake {
  const [students, known] = [listStudents(set), new Set(set.codes)];
  const keys = new Set(students.map(({ key }) => key));
  const names = new Set(students.map(({ name }) => foldName(name)));
  const [codes, remarks]: [string[], Remark[]] = [[], []];
  const take = (code: string, handed: HandedIn): Remark["kind"] | null => {
    if (!belongs(handed, set)) return "otherSet";
    if (known.has(code)) return "repeated";
    const [key, name] = [keyOf(handed), foldName(handed.name)];
    const kind = keys.has(key) ? "revised" : names.has(name) ? "namesake" : null;
    codes.push(code);
    known.add(code);
    keys.add(key);
    names.add(name);
    return kind;
  };
  for (const { file, text } of sources)
    for (const { code, line } of findCodes(text)) {
      const handed = readCode(code);
      const kind = typeof handed === "string" ? handed : take(code, handed);
      const name = typeof handed !== "string" ? handed.name : kind === "damaged" ? guessName(code) : "";
      if (kind) remarks.push({ kind, name, file, line });
    }
  for (const remark of remarks)
    if (remark.kind === "damaged" && names.has(foldName(remark.name))) remark.kind = "resent";
  return { codes, newStudents: keys.size - students.length, remarks };
}
