export const times = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
export const bigMin = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const bigMax = (a: bigint, b: bigint): bigint => (a > b ? a : b);
export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** The page writes 1,000, so a field that takes only one number reads that back. */
export const ungroup = (text: string): string =>
  /^\s*[1-9]\d{0,2}(,\d{3})+\s*$/.test(text) ? text.replaceAll(",", "") : text;
