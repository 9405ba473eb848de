// The code that a student hands in: their name and their answers, never their marks. docs/formats.md has its layout.
import { bech32m, hex } from "@scure/base";
import type { Attempt } from "../engine/messages";
import { tryTo } from "./tryTo";

const PREFIX = "mexlab";
const VERSION = 1;
/** Bech32's, in the order of their values. */
const LETTERS = "qpzry9x8gf2tvdw0s3jn54khce6mua7l";
/** The version, and then the code's length. */
const HEAD_WORDS = 4;
const HEAD_BYTES = 9;
const [START, CHECKSUM] = [PREFIX.length + 1, 6];

export const LONGEST_NAME = 40;

export interface HandedIn {
  /** The set's. */
  seed: number;
  name: string;
  /** Drawn when the student begins, to tell apart two people of one name. */
  sitting: number;
  /** Goes up with each change of an answer, so the order in which codes arrive does not matter. */
  revision: number;
  attempts: (Attempt | null)[];
}

/** A name as it is shown, without the characters that would hide or reorder the text around it. */
export const tidyName = (typed: string): string =>
  typed
    .replace(/[\p{Cc}\s]+/gu, " ")
    .replace(/[\p{Cs}\u200b\u202a-\u202e\u2066-\u2069]/gu, "")
    .trim();

/** The form in which names are compared. A varied set's numbers come from it, so it must never change. */
export const foldName = (name: string): string => tidyName(name.normalize("NFKC")).toLowerCase();

// Answers are decimal digits, which leaves six hexadecimal ones for punctuation.
function printAttempt(attempt: Attempt | null): string {
  if (!attempt) return "e";
  const moves = attempt.moves.length > 0 ? `d${attempt.moves.join("b").replaceAll(".", "a")}` : "";
  return `${attempt.numbers.join("c")}${moves}e`;
}

function readAttempt(digits: string): Attempt | null {
  if (!digits) return null;
  const [numbers, moves] = digits.split("d");
  const attempt = {
    numbers: numbers ? numbers.split("c").map(BigInt) : [],
    moves: moves ? moves.replaceAll("a", ".").split("b") : [],
  };
  if (attempt.numbers.some((number) => number >= 2n ** 64n)) throw new RangeError();
  return attempt;
}

export function printCode({ seed, name, sitting, revision, attempts }: HandedIn): string {
  const field = (value: number, digits: number): string => value.toString(16).padStart(digits, "0");
  const letters = new TextEncoder().encode(name);
  const head = field(seed, 8) + field(sitting, 4) + field(revision, 4) + field(letters.length, 2);
  const digits = head + hex.encode(letters) + attempts.map(printAttempt).join("");
  const words = bech32m.toWords(hex.decode(digits.length % 2 ? `${digits}f` : digits));
  const length = START + HEAD_WORDS + words.length + CHECKSUM;
  return bech32m.encode(PREFIX, [VERSION, length >> 10, (length >> 5) & 31, length & 31, ...words], false);
}

function readName(bytes: Uint8Array): { name: string; end: number } {
  const end = HEAD_BYTES + (bytes[HEAD_BYTES - 1] ?? 0);
  return { name: end <= bytes.length ? tidyName(new TextDecoder().decode(bytes.slice(HEAD_BYTES, end))) : "", end };
}

export function readCode(code: string): HandedIn | "damaged" | "newer" {
  const read = (): HandedIn | "damaged" | "newer" => {
    const { words } = bech32m.decode(code, false);
    if (words[0] !== VERSION) return "newer";
    const bytes = bech32m.fromWords(words.slice(HEAD_WORDS));
    const [{ name, end }, view] = [readName(bytes), new DataView(bytes.buffer, bytes.byteOffset)];
    const attempts = hex.encode(bytes.slice(end)).split("e").slice(0, -1).map(readAttempt);
    if (!name) return "damaged";
    return { seed: view.getUint32(0), name, sitting: view.getUint16(4), revision: view.getUint16(6), attempts };
  };
  return tryTo(read) ?? "damaged";
}

const wordsOf = (letters: string): number[] => [...letters].map((letter) => LETTERS.indexOf(letter));

/** Whose a damaged code seems to be, or "". */
export function guessName(code: string): string {
  const words = wordsOf(code.slice(START + HEAD_WORDS));
  return tryTo(() => readName(bech32m.fromWords(words.slice(0, words.length - (words.length % 8)))).name) ?? "";
}

export interface Found {
  code: string;
  line: number;
}

const OPENING = new RegExp(`${PREFIX}1[${LETTERS}]{${HEAD_WORDS}}`, "gi");
const UNBROKEN = new RegExp(`^${PREFIX}1[${LETTERS}]*`);
/** What mail and chat programs put into a long word. */
const BREAKS = /[\s>\u00ad\u200b-\u200d\u2060-]/g;

/** Everything in a text that starts like a code. Each says how long it is, so it may be wrapped or run into words. */
export function findCodes(text: string): Found[] {
  const openings = [...text.matchAll(OPENING)];
  let [line, counted] = [1, 0];
  return openings.map(({ 0: opening, index }, place) => {
    line += text.slice(counted, index).match(/\r\n?|\n/g)?.length ?? 0;
    counted = index;
    const length = wordsOf(opening.toLowerCase().slice(START + 1)).reduce((sum, word) => 32 * sum + word);
    const end = Math.min(index + 2 * length + 200, openings[place + 1]?.index ?? text.length);
    const rest = text.slice(index, end).toLowerCase();
    const joined = rest.replace(BREAKS, "").slice(0, length);
    return { code: readCode(joined) === "damaged" ? (rest.match(UNBROKEN)?.[0] ?? "") : joined, line };
  });
}
