// The gallery, and a game's formula worked for one piece.
import { bilingual } from "./language";

export const knownText = bilingual(
  {
    gallery: "Choose a game",
    addTitle: "Add a game to the sum",
    groups: {
      classics: "Classics",
      disguises: "Stairs, coins and graphs",
      heaps: "More ways with heaps and rows",
      own: "Make your own",
    },
    countTo: (goal: bigint): string => `Count to ${goal}`,
    matches: "Matchsticks",
    marienbad: "Marienbad",
    ownRule: "Write what a move may do, and the values follow.",
    knownResult: "Known result",
    misereNim: "Misère Nim: play as usual until you would leave only heaps of 1, and then leave an odd number of them.",
    misereBash: "One heap of misère Bash is lost when n mod (m + 1) is 1.",
    misereSearch: "No formula is used: the answer comes from searching the whole position.",
    xor: (piece: string, terms: string): string => `${piece} has value ${terms}.`,
    remainder: (piece: string, period: bigint, rest: bigint): string => `${piece} mod ${period} = ${rest}`,
    trailingOnes: (piece: string, bits: string): string => `For ${piece}, the OR is ${bits} in binary.`,
    zeckendorf: (sum: string, smallest: bigint, most: bigint): string =>
      `${sum}. The smallest term is ${smallest}, and at most ${most} may be taken.`,
    golden: (piece: string, k: bigint, lost: bigint, smaller: bigint): string =>
      `${piece} has difference k = ${k}, and ⌊kφ⌋ = ${lost} ${lost === smaller ? "is" : "is not"} its smaller heap.`,
    columns: (piece: string, ones: string, modulus: bigint): string =>
      `The columns of ${piece} hold ${ones} ones. It is lost if all are multiples of ${modulus}.`,
  },
  {
    gallery: "选择游戏",
    addTitle: "再加一个游戏",
    groups: { classics: "经典游戏", disguises: "台阶、硬币和图", heaps: "石子和球瓶的其他玩法", own: "自己设计" },
    countTo: (goal) => `抢 ${goal}`,
    matches: "火柴棍",
    marienbad: "马里昂巴德",
    ownRule: "写下允许的操作，SG 值自动算出。",
    knownResult: "已知结论",
    misereNim: "反 Nim：照常走，直到将只剩下 1 颗的堆时，改为留下奇数堆。",
    misereBash: "单堆的反常巴什博弈，当 n mod (m + 1) = 1 时必败。",
    misereSearch: "这里没有用公式，答案来自对整个局面的搜索。",
    xor: (piece, terms) => `${piece} 的 SG 值是 ${terms}。`,
    remainder: (piece, period, rest) => `${piece} mod ${period} = ${rest}`,
    trailingOnes: (piece, bits) => `对于 ${piece}，按位或的结果是二进制 ${bits}。`,
    zeckendorf: (sum, smallest, most) => `${sum}。最小的一项是 ${smallest}，而这一步最多取 ${most} 颗。`,
    golden: (piece, k, lost, smaller) =>
      `${piece} 的差 k = ${k}，⌊kφ⌋ = ${lost}，${lost === smaller ? "正好等于" : "不等于"}较小的一堆。`,
    columns: (piece, ones, modulus) => `${piece} 各二进制位上 1 的个数是 ${ones}。全是 ${modulus} 的倍数则必败。`,
  },
);
