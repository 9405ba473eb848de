// Typed rules from real problems, beside the programs that a contestant would write.
import type { Browser } from "@playwright/test";
import { cpp, python, USUAL } from "./peers";
import { analyze, judge, type Question, values, visit } from "./questions";
import { inPage, type Result, race, reportMean } from "./race";

const PAPER = "rule((a,b) -> (k,b), (a-k,b) for k in 2..a-2; (a,b) -> (a,k), (a,b-k) for k in 2..b-2)";
const WYTHOFF =
  "rule((a,b) -> (a-k,b) for k in 1..a; (a,b) -> (a,b-k) for k in 1..b; (a,b) -> (a-k,b-k) for k in 1..min(a,b))";
const THREE =
  "rule((a,b,c) -> (a-k,b,c) for k in 1..a; (a,b,c) -> (a,b-k,c) for k in 1..b; (a,b,c) -> (a,b,c-k) for k in 1..c)";
const BROWN = "rule((a,b) -> (a-2*k,b+k) for k in 1..a/2; (a,b) -> (a+k,b-2*k) for k in 1..b/2)";
const CARDS = `rule(left -> left - (1 << i) - (1 << j) for j in indices(c) if (left >> j) % 2
  for i in 0..j - 1 if (left >> i) % 2 && (c[i][0] == c[j][0] || c[i][1] == c[j][1]))`.replace("\n ", "");

const cards = (count: number): [number, number][] => Array.from({ length: count }, (_, i) => [(i * i) % 7, i % 4]);

const inPlay = (position: string): Question =>
  visit(`/play?p=${encodeURIComponent(position)}`, '[data-position^="rule"][data-turn="you"]', position);

/** The name of the row, the same game in rules.cpp, and how the page is asked. */
const ON_NUMBERS: [string, string, Question][] = [
  ["Cutting paper, (400,400), analyze", "paper", analyze(`${PAPER}: (400,400)`)],
  ["Wythoff, (400,400), Play", "wythoff", inPlay(`${WYTHOFF}: (400,400)`)],
  [
    "Wythoff to (511,511), Table",
    "wythoff-511",
    visit(`/table?p=${encodeURIComponent(WYTHOFF)}&to=511&at=262143`, ".readout:not(:empty)", `${WYTHOFF}: (511,511)`),
  ],
  ["Misère Wythoff, (600,600), judge", "wythoff-misere", judge(`misere ${WYTHOFF}`, "a b => (a,b)", "600 600")],
  ["Three heaps, (100,100,100), analyze", "three", analyze(`${THREE}: (100,100,100)`)],
  [
    "To the corner, (3999,3998), analyze",
    "corner",
    analyze("rule((a,b) -> (a-1,b); (a,b) -> (a,b-1); (a,b) -> (a-1,b-1)): (3999,3998)"),
  ],
  ["Take two, give one, (400,450), Play", "brown", inPlay(`${BROWN}: (400,450)`)],
  [
    "Fibonacci Nim, (1000,999), analyze",
    "double",
    analyze("rule((n,m) -> (n-k, min(2*k, n-k)) for k in 1..m): (1000,999)"),
  ],
  [
    "Take 1, 2 or k, (15000000,999), judge",
    "strip",
    judge("rule((n,k) -> (n-d,k) for d in [1,2,k])", "n k => (n,k)", "15000000 999"),
  ],
  [
    "Pairs of 20 cards as bits, judge",
    "cards",
    judge(CARDS, "n c[n][2] => (1 << n) - 1", `20 ${cards(20).flat().join(" ")}`),
  ],
  ["Take at most half, to 25,000, values", "half", values("rule(n -> n-k for k in 1..n/2)", 25_000)],
  ["Take a square, to 300,000, values", "squares", values("rule(n -> n-k*k for k in 1..isqrt(n))", 300_000)],
  ["Split unequally, to 15,000, values", "unequal", values("rule(n -> a, n-a for a in 1..n-1 if a != n-a)", 15_000)],
  [
    "Take a divisor, to 200,000, values",
    "divisors",
    values("rule(n -> n-d for d in divisors(n) if d > 1 && d < n)", 200_000),
  ],
];

/** The same for searches.py, with the position. */
const ON_LISTS: [string, string, string][] = [
  [
    "Moore's Nim, six heaps",
    "moore",
    "rule(list xs -> sorted(set(set(xs,i,xs[i]-a),j,xs[j]-b)) for j in indices(xs) for i in 0..j-1 for a in 0..xs[i] for b in 0..xs[j] if a+b > 0): [4,5,6,7,8,9]",
  ],
  [
    "One from any heaps, seven heaps",
    "another",
    "rule(list xs -> ys for s in subsets(indices(xs)) let ys = [xs[i] - count(s,i) for i in indices(xs)] if ys != xs): [2,2,3,3,3,4,4]",
  ],
  [
    "No take twice, 70 stones",
    "once",
    "rule((n, list used) -> (n-k, [u for u in sorted(used + [k]) if u <= n-k]) for k in 1..n if count(used,k) == 0): (70,[])",
  ],
  [
    "Pairs of 18 cards as lists",
    "cards",
    `rule((list a, list b) -> (without(without(a,j),i), without(without(b,j),i)) for j in 1..len(a)-1 for i in 0..j-1 if a[i] == a[j] || b[i] == b[j]): (${[0, 1].map((side) => `[${cards(18).map((card) => card[side])}]`)})`,
  ],
  [
    "Delete 01 or 10, 44 cells",
    "bits",
    'rule(row s -> s[0..i-1] + s[i+2..len(s)-1] for i in 0..len(s)-2 if s[i..i+1] == "01" || s[i..i+1] == "10"): "00111010001111000101100001110011010111000110"',
  ],
  ["Flip ++ to --, 25 cells", "flip", `rule(row s -> t for t in rewrite(s, "++", "--")): "${"+".repeat(25)}"`],
  [
    "2×2 blocks on 6×7",
    "blocks",
    `rule(grid g -> set(set(set(set(g,r,c,'1'),r,c+1,'1'),r+1,c,'1'),r+1,c+1,'1') for r in indices(g) for c in indices(g[r]) if g[r][c..c+1] == "00" && g[r+1][c..c+1] == "00"): "${Array(6).fill("0000000").join("/")}"`,
  ],
  ["Dominoes on 4×5", "dominoes", 'rule(grid g -> h for h in rewrite(g, "..", "##")): "...../...../...../....."'],
];

export async function rules(browser: Browser): Promise<void> {
  const results: Result[] = [];
  for (const [name, game, question] of ON_NUMBERS)
    results.push(await race(name, inPage(browser, question), cpp("rules", USUAL, game), 0.25));
  reportMean("Geometric mean against C++", results, 0.5);
}

export async function lists(browser: Browser): Promise<void> {
  const results: Result[] = [];
  for (const [name, game, position] of ON_LISTS)
    results.push(await race(name, inPage(browser, analyze(position)), python(game), 5));
  reportMean("Geometric mean against Python", results, 5);
}
