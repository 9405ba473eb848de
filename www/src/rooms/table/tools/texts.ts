// Texts too long to hold as one string.
import type { Args } from "../../../engine/client";
import { askInView } from "../../../engine/useAsk";

const SHOWN = 20_000;
const PLAIN = { type: "text/plain" };

export interface Text {
  whole: Blob;
  /** As much as is worth drawing. */
  start: string;
  clipped: boolean;
}

export function textOf(text: string): Text {
  const clipped = text.length > SHOWN;
  const start = clipped ? text.slice(0, text.lastIndexOf("\n", SHOWN) + 1 || SHOWN) : text;
  return { whole: new Blob([text], PLAIN), start, clipped };
}

/** Each chunk becomes a Blob at once, which the browser may keep outside the page's memory. */
export async function gatherValues(args: Args<"exportText">, signal: AbortSignal): Promise<Text> {
  let chunk = await askInView("exportText", args, signal);
  const opening = textOf(chunk.text);
  const blobs = [opening.whole];
  while (chunk.next !== null) {
    signal.throwIfAborted();
    chunk = await askInView("exportText", { ...args, first: chunk.next }, signal);
    blobs.push(new Blob([chunk.text]));
  }
  return { ...opening, whole: new Blob(blobs, PLAIN) };
}

/** A game's name, as far as a file's name can hold it. */
export const fileStem = (game: string): string =>
  game.startsWith("rule(") ? "rule" : (game.match(/[a-z0-9]+/g) ?? []).join("-").slice(0, 40);
