// Parameters too long for a browser's address. The address names each by an id, and the browser keeps the text.
import { signal } from "@preact/signals";
import { createStore, del, get, keys, set } from "idb-keyval";
import { type Address, encodeParam } from "./link";
import { listStored, makeId, readStored } from "./storage";
import { tryTo } from "./tryTo";

/** Browsers grow slow with a longer address, and then refuse it or drop it on a reload. */
const LONGEST_IN_ADDRESS = 100_000;
/** Links name texts that may never be opened, so only the latest stay in memory. */
const MOST_IN_MEMORY = 20;
const MOST_STORED = 50;

const database = createStore("mexlab", "held");

interface Entry {
  id: string;
  /** Whether the browser has been given it to keep. */
  offered: boolean;
}

const inMemory = new Map<string, Entry>();

/** The ids of the texts that the browser refused to keep. They last as long as the page. */
const refusedIds = signal<ReadonlySet<string>>(new Set());

const standIn = (name: string): string => (name === "p" ? "held" : `held-${name}`);

/** Each parameter that `params` has only the id of, with that id. */
export const absentParams = (params: Address["params"]): [name: string, id: string][] =>
  Object.entries(params).flatMap(([key, id]) => {
    const name = key === "held" ? "p" : key.match(/^held-(.+)/)?.[1];
    return name && id && !params[name] ? [[name, id]] : [];
  });

// No character takes more than nine to encode.
export const isLong = (text: string): boolean =>
  text.length > LONGEST_IN_ADDRESS ||
  (9 * text.length > LONGEST_IN_ADDRESS && encodeParam(text).length > LONGEST_IN_ADDRESS);

function remember(text: string, entry: Entry): Entry {
  inMemory.delete(text);
  inMemory.set(text, entry);
  const droppable = [...inMemory].filter(([, { id }]) => !refusedIds.peek().has(id));
  for (const [old] of droppable.slice(0, -MOST_IN_MEMORY)) inMemory.delete(old);
  return entry;
}

/** A lesson may name a long text, as may the address. */
const inUse = (id: string): boolean =>
  location.hash.includes(id) || listStored("").some((key) => readStored(key)?.includes(`held=${id}`));

async function dropOldTexts(): Promise<void> {
  for (const id of (await keys<string>(database)).slice(0, -MOST_STORED)) if (!inUse(id)) await del(id, database);
}

async function storeText(id: string, text: string): Promise<void> {
  try {
    await set(id, text, database);
  } catch {
    refusedIds.value = new Set(refusedIds.value).add(id);
  }
  await dropOldTexts().catch(() => {});
}

/** `address` with an id in place of each long text. With `keep`, the texts are stored. */
export function abridgeAddress({ room, params }: Address, keep: boolean): Address {
  const pairs = Object.entries(params).map(([name, text]) => {
    if (!text || !isLong(text)) return [name, text];
    const entry = remember(text, inMemory.get(text) ?? { id: makeId(), offered: false });
    if (keep && !entry.offered) {
      entry.offered = true;
      void storeText(entry.id, text);
    }
    return [standIn(name), entry.id];
  });
  return { room, params: Object.fromEntries(pairs) };
}

/** `address` with the texts that are in memory in place of their ids. */
export function recallTexts({ room, params }: Address): Address {
  const whole = { ...params };
  for (const [name, id] of absentParams(params)) {
    const text = [...inMemory].find(([, entry]) => entry.id === id)?.[0];
    if (text === undefined) continue;
    whole[name] = text;
    delete whole[standIn(name)];
  }
  return { room, params: whole };
}

/** `address` with its texts in place of their ids, as far as this browser has them. */
export async function restoreTexts(address: Address): Promise<Address> {
  for (const [, id] of absentParams(recallTexts(address).params)) {
    const text = await tryTo(() => get(id, database).catch(() => null));
    if (typeof text === "string") remember(text, { id, offered: true });
  }
  return recallTexts(address);
}

export const isRefused = (text: string): boolean => refusedIds.value.has(inMemory.get(text)?.id ?? "");
