// Where a value comes from.
import { bilingual, plural, type Sentence, type Slot, s } from "./language";

export const mexText = bilingual(
  {
    table: "mex table",
    stepThrough: "Step through it →",
    twin: (position: string): string => `Step through ${position} →`,
    heap: (heap: string): string => `heap ${heap}`,
    piece: (piece: string): string => piece,
    cell: (piece: string, value: bigint): string => `${piece} has value ${value}`,
    whyValue: (value: bigint): string => `value ${value}: why?`,
    why: (position: string, value: Slot): Sentence => s`Why ${position} has value ${value}`,
    noMove: (piece: string, mex: Slot): Sentence => s`From ${piece} there is no move, so its value is ${mex}.`,
    reaches: (piece: string, values: Slot, mex: Slot): Sentence =>
      s`From ${piece} you can reach the values ${values}. The least one missing is ${mex}.`,
    reachesMany: (piece: string, count: bigint, values: string, mex: Slot): Sentence =>
      s`The ${plural(count, "option")} of ${piece} have the values ${values}. The least one missing is ${mex}.`,
    tooMany: (piece: string, value: Slot): Sentence =>
      s`At this size the options’ values are not listed. The value of ${piece} is ${value}.`,
    outcomeOnly: "At this size only the winner is known, not the value: the player to move wins.",
    byFormula: "This value comes from the game's formula.",
    byPeriod: (period: number, from: number): string =>
      `This value comes from the proved period: ${period}, from heap ${from}.`,
    firstGap: "first gap",
    slots: "One slot for each value",
    nothing: "nothing",
    inAll: (first: string, count: number): string => `${first} (${count} in all)`,
    xor: "XOR of the values",
    xorRule: "Write the values in binary. A column gives 1 if it has an odd number of 1s, and 0 if even.",
    others: (count: number): string => `${count} more`,
    binary: (digits: string): string => `binary ${digits}`,
  },
  {
    table: "mex 表",
    stepThrough: "单步演示 →",
    twin: (position) => `单步演示 ${position} →`,
    heap: (heap) => `${heap} 颗`,
    piece: (piece) => `${piece} `,
    cell: (piece, value) => `${piece}的 SG 值是 ${value}`,
    whyValue: (value) => `SG 值 ${value}，查看原因`,
    why: (position, value) => s`为什么 ${position} 的 SG 值是 ${value}`,
    noMove: (piece, mex) => s`${piece}无法操作，所以 SG 值是 ${mex}。`,
    reaches: (piece, values, mex) => s`${piece}的后继的 SG 值是 ${values}，没出现的最小值是 ${mex}。`,
    reachesMany: (piece, count, values, mex) =>
      s`${piece}有 ${count} 个后继，SG 值为 ${values}，没出现的最小值是 ${mex}。`,
    tooMany: (piece, value) => s`在这个规模下不列出各个后继的 SG 值。${piece}的 SG 值是 ${value}。`,
    outcomeOnly: "在这个规模下只知道胜负，不知道 SG 值：当前玩家必胜。",
    byFormula: "这个值由该游戏的公式得出。",
    byPeriod: (period, from) => `这个值由已证明的周期得出：从 ${from} 颗起，周期为 ${period}。`,
    firstGap: "第一个空位",
    slots: "每个 SG 值一个格子",
    nothing: "空",
    inAll: (first, count) => `${first}（共 ${count} 个）`,
    xor: "异或和",
    xorRule: "把各个 SG 值写成二进制。某一位上 1 的个数为奇数，结果的这一位就是 1，否则是 0。",
    others: (count) => `其余 ${count} 个`,
    binary: (digits) => `二进制 ${digits}`,
  },
);
