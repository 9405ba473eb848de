// The page's tables beside native programs.
import type { Browser } from "@playwright/test";
import { report } from "./measure";
import { ogsolve, plainLoop, TUNED, USUAL } from "./peers";
import { race } from "./race";

/** The dense codes are also run by the plain loop. */
const CODES: [code: string, last: number, kind: "proof" | "sparse" | "dense"][] = [
  ["0.16", 509_621, "proof"],
  ["0.56", 653_569, "proof"],
  ["0.127", 93_166, "proof"],
  ["0.376", 2 ** 20, "sparse"],
  ["0.6", 2 ** 20, "sparse"],
  ["0.007", 100_000, "dense"],
  ["0.104", 2 ** 20, "sparse"],
  ["0.354", 2 ** 20, "sparse"],
  ["0.14", 2 ** 18, "sparse"],
  ["0.36", 2 ** 18, "sparse"],
  ["0.774", 2 ** 18, "sparse"],
  ["0.06", 100_000, "dense"],
  ["0.114", 100_000, "dense"],
  ["0.135", 100_000, "dense"],
];

/** The game, the last heap, the same loop in plain.cpp, its flags, and the least ratio aimed for. */
const LOOPS: [string, number, string, string[], number][] = [
  ["bash(1000)", 100_000, "bash", TUNED, 10],
  ["sub(squares)", 1_000_000, "squares", TUNED, 1],
  ["grundy", 2 ** 20, "grundy", TUNED, 50],
];

const RULES: typeof LOOPS = [
  ["rule(n -> n - k for k in 1..n/2)", 30_000, "half", USUAL, 0.2],
  ["rule(n -> n - k*k for k in 1..isqrt(n))", 300_000, "squares", USUAL, 0.2],
  ["rule(n -> a, n - a for a in 1..n - 1 if a != n - a)", 20_000, "unequal", USUAL, 0.2],
  ["rule(n -> n - k for k in 1..n if n % k == 0)", 10_000, "divisor", USUAL, 0.2],
  ["rule(n -> n - k for k in [1, 3, 4]; n -> n/2 if n > 0)", 4_000_000, "few", USUAL, 0.2],
];

function reportRatio(name: string, ratio: number, least?: number, times = ""): void {
  const aim = least === undefined ? undefined : `at least ${least}×`;
  report(name, `${times}${ratio.toFixed(ratio < 1 ? 2 : 1)}×`, aim, ratio >= (least ?? 0));
}

function reportRace(name: string, page: number, peer: number, least?: number): void {
  const shown = (time: number): string => time.toFixed(time < 10 ? 1 : 0);
  reportRatio(name, peer / page, least, `${shown(page)} ms against ${shown(peer)} ms: `);
}

export async function octal(browser: Browser): Promise<void> {
  let logarithms = 0;
  for (const [code, last, kind] of CODES) {
    const work = { game: `octal(${code})`, last, toProof: kind === "proof" };
    const others = kind === "dense" ? [plainLoop(code, TUNED)] : [];
    const [page = 0, peer = 0, plain] = await race(browser, work, ogsolve(code), ...others);
    logarithms += Math.log(peer / page);
    reportRace(`${code} to ${work.toProof ? "its proof" : last.toLocaleString("en")}, ogsolve`, page, peer, 1.5);
    if (plain) reportRace("  the plain loop", page, plain);
  }
  reportRatio("Geometric mean against ogsolve", Math.exp(logarithms / CODES.length), 3);
}

async function besideLoops(browser: Browser, cases: typeof LOOPS): Promise<void> {
  for (const [game, last, loop, flags, least] of cases) {
    const [page = 0, peer = 0] = await race(browser, { game, last }, plainLoop(loop, flags));
    reportRace(`${game} to ${last.toLocaleString("en")}`, page, peer, least);
  }
}

export const loops = (browser: Browser): Promise<void> => besideLoops(browser, LOOPS);
export const rules = (browser: Browser): Promise<void> => besideLoops(browser, RULES);
