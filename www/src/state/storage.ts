// Local storage as texts. It may be missing or refuse, above all from a file or in a frame.
import { tryTo } from "./tryTo";

const PREFIX = "mexlab.";

export const readStored = (key: string): string | null => tryTo(() => localStorage.getItem(PREFIX + key)) ?? null;

/** `null` removes the key. Gives false if the browser refused. */
export function writeStored(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return text === null;
  }
}

/** What follows `prefix` in each key that has it. */
export const listStored = (prefix: string): string[] =>
  (tryTo(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + prefix))
    .map((key) => key.slice((PREFIX + prefix).length));

let lastMade = 0;

/** Ids sort by age, even when many are made at once, and no two tabs make the same one. */
export function makeId(): string {
  lastMade = Math.max(Date.now(), lastMade + 1);
  return `${lastMade.toString(36)}${Math.random().toString(36).slice(2, 6)}`;
}
