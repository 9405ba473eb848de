// The kinds of parameter that an address has, each read from text and written back.
import type { RawParams } from "./link";

export interface Param<Value> {
  read(text: string | undefined): Value;
  /** `undefined` leaves the parameter out. */
  write(value: Value): string | undefined;
}

export type Schema = Record<string, Param<unknown>>;
export type Values<Of extends Schema> = { [Name in keyof Of]: ReturnType<Of[Name]["read"]> };

export const text: Param<string | undefined> = { read: (text) => text || undefined, write: (text) => text };

export const flag: Param<boolean> = { read: (text) => text === "1", write: (on) => (on ? "1" : undefined) };

export const whole: Param<bigint | undefined> = {
  read: (text) => (text && /^\d{1,19}$/.test(text) ? BigInt(text) : undefined),
  write: (value) => value?.toString(),
};

/** A whole number that counts or picks something on the page. */
export const index: Param<number | undefined> = {
  read: (text) => (whole.read(text) === undefined ? undefined : Number(text)),
  write: (value) => value?.toString(),
};

/** One of `choices`. Anything else stands for the first. */
export const oneOf = <const Choice extends string>(...choices: [Choice, ...Choice[]]): Param<Choice> => ({
  read: (text) => choices.find((choice) => choice === text) ?? choices[0],
  write: (choice) => (choice === choices[0] ? undefined : choice),
});

/** From 1 to `most`. Any other number stands for the nearest of those. */
export const clamped = (most: number, usual: number): Param<number> => ({
  read: (text) => Math.max(1, Math.min(most, index.read(text) ?? usual)),
  write: String,
});

/** From `least` to `most`. Anything else is `null`, for the room to refuse. */
export const within = (least: number, most: number, usual?: number): Param<number | null | undefined> => ({
  read: (text) => {
    const value = text === undefined ? usual : (index.read(text) ?? null);
    return typeof value === "number" && (value < least || value > most) ? null : value;
  },
  write: (value) => value?.toString(),
});

export const list = (separator: string): Param<string[] | undefined> => ({
  read: (text) => (text === "" ? [] : text?.split(separator)),
  write: (items) => items?.join(separator),
});

/** One letter for each item. An unknown letter keeps its place. */
export function letters<const Item extends string>(table: Record<Item, string>): Param<(Item | undefined)[]> {
  const items = Object.keys(table) as Item[];
  return {
    read: (text = "") => [...text].map((letter) => items.find((item) => table[item] === letter)),
    write: (list) => list.map((item) => (item ? table[item] : "?")).join("") || undefined,
  };
}

export const readParams = <Of extends Schema>(schema: Of, raw: RawParams): Values<Of> =>
  Object.fromEntries(Object.entries(schema).map(([name, param]) => [name, param.read(raw[name])])) as Values<Of>;

export const writeParams = (schema: Schema, values: object): RawParams =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, value === undefined ? value : schema[name]?.write(value)]),
  );
