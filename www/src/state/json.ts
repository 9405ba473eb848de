// JSON that may be damaged, from a file or from storage.
import { visit } from "jsonc-parser";
import { tryTo } from "./tryTo";

export const isRecord = (data: unknown): data is Record<string, unknown> =>
  typeof data === "object" && data !== null && !Array.isArray(data);

/** The data, or `undefined` if the text is not JSON. */
export const parseJson = (text: string | null, revive?: (key: string, item: unknown) => unknown): unknown =>
  tryTo(() => JSON.parse(text ?? "", revive));

// JSON has no big integers, so each is wrapped in an object.
export const printWithBigints = (data: unknown): string =>
  JSON.stringify(data, (_, item) => (typeof item === "bigint" ? { bigint: `${item}` } : item));

export const parseWithBigints = (text: string | null): unknown =>
  parseJson(text, (_, item) => (isRecord(item) && item.bigint ? BigInt(`${item.bigint}`) : item));

/** The first line at which `text` is not JSON. `JSON.parse` tells that in some browsers only. */
export function findBrokenLine(text: string): number {
  let line = 0;
  const stop = (_error: unknown, _offset: number, _length: number, at: number): never => {
    line = at;
    throw new SyntaxError();
  };
  tryTo(() => visit(text, { onError: stop }, { disallowComments: true }));
  return line + 1;
}
