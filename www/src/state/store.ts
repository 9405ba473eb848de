// Typed values in local storage, as signals. They follow other tabs, and what the browser refuses stays in memory.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { listStored, readStored, writeStored } from "./storage";
import { tryTo } from "./tryTo";

interface Options<Value> {
  /** Throws, or gives `undefined`, if the text cannot be read. */
  parse: (text: string) => Value | undefined;
  print: (value: Value) => string;
  /** A refused edit is tried again at each change and on closing, and the browser asks before it is lost. */
  vital?: boolean;
  /** Other tabs' changes wait until the page is next opened. */
  readOnce?: boolean;
}

/** `undefined` stands for nothing stored. */
type Edit<Value> = (old: Value | undefined) => Value | undefined;

/** The value under one key. */
export interface Entry<Value> extends ReadonlySignal<Value | undefined> {
  /** Whether a vital edit is only in memory. */
  refused: ReadonlySignal<boolean>;
  set(value: Value | undefined): void;
  /** Starts from what is stored now, since another tab may have changed it. `edit` may run more than once. */
  update(edit: Edit<Value>): void;
}

/** The values under one prefix, by the id that follows it. */
export interface Collection<Value> {
  /** In the order of their ids. */
  items: ReadonlySignal<ReadonlyMap<string, Value>>;
  /** The stored texts that are damaged or from a newer release. */
  unreadable: ReadonlySignal<string[]>;
  refused: ReadonlySignal<boolean>;
  set(id: string, value: Value | undefined): void;
}

/** Counts the times that another tab has stored something, or may have while this one was frozen. */
const changesElsewhere = signal(0);
addEventListener("storage", () => changesElsewhere.value++);
addEventListener("pageshow", (event) => event.persisted && changesElsewhere.value++);

/** Each vital entry that has edits to store, as the function that tries. */
const waiting = new Set<() => void>();

function saveWaiting(): void {
  for (const save of [...waiting]) save();
}

addEventListener("visibilitychange", saveWaiting);
addEventListener("beforeunload", (event) => {
  saveWaiting();
  if (waiting.size === 0) return;
  event.preventDefault();
  // Chrome before 119 looks only at this.
  event.returnValue = true;
});

/** What `read` finds in storage, read again when another tab changes it. */
export const watchStored = <Value>(read: () => Value): ReadonlySignal<Value> =>
  computed(() => {
    changesElsewhere.value;
    return read();
  });

export function makeEntry<Value>(key: string | (() => string), options: Options<Value>): Entry<Value> {
  const findKey = typeof key === "string" ? (): string => key : key;
  // A value is parsed again only once its text has changed, so it keeps its identity, and outlasts a refusal.
  let known: { text: string | null; value?: Value } = { text: null };
  const unsaved = signal<Edit<Value>[]>([]);
  const read = (): Value | undefined => {
    const text = readStored(findKey());
    if (text !== known.text) known = { text, value: text === null ? undefined : tryTo(() => options.parse(text)) };
    return unsaved.peek().reduce((value, edit) => edit(value), known.value);
  };
  const current = signal(read());
  if (!options.readOnce)
    changesElsewhere.subscribe(() => {
      current.value = read();
    });

  const save = (): void => {
    const value = read();
    const text = value === undefined ? null : options.print(value);
    const saved = writeStored(findKey(), text);
    current.value = value;
    if (!saved && options.vital) return;
    known = { text: saved ? text : known.text, value };
    unsaved.value = [];
    waiting.delete(save);
  };
  const apply = (edits: Edit<Value>[]): void =>
    batch(() => {
      unsaved.value = edits;
      save();
      // This change may have made room for the others.
      if (options.vital) saveWaiting();
      if (unsaved.peek().length > 0) waiting.add(save);
    });
  return Object.assign(current, {
    refused: computed(() => unsaved.value.length > 0),
    set: (value: Value | undefined) => apply([() => value]),
    update: (edit: Edit<Value>) => apply([...unsaved.peek(), edit]),
  });
}

export const makeSetting = (key: string): Entry<string> =>
  makeEntry(key, { parse: String, print: String, readOnce: true });

export function makeCollection<Value>(prefix: string, options: Options<Value>): Collection<Value> {
  const entries = signal<ReadonlyMap<string, Entry<Value>>>(new Map());
  const open = (ids: string[]): void => {
    const fresh = ids
      .filter((id) => !entries.peek().has(id))
      .map((id) => [id, makeEntry(prefix + id, options)] as const);
    if (fresh.length > 0) entries.value = new Map([...entries.peek(), ...fresh].sort(([a], [b]) => (a < b ? -1 : 1)));
  };
  changesElsewhere.subscribe(() => open(listStored(prefix)));
  const items = computed(
    () => new Map([...entries.value].flatMap(([id, { value }]) => (value === undefined ? [] : [[id, value] as const]))),
  );
  const unreadable = watchStored(() =>
    [...entries.value].flatMap(([id, { value }]) => (value === undefined ? (readStored(prefix + id) ?? []) : [])),
  );
  return {
    items,
    unreadable,
    refused: computed(() => [...entries.value.values()].some((entry) => entry.refused.value)),
    set(id, value) {
      open([id]);
      entries.peek().get(id)?.set(value);
    },
  };
}
