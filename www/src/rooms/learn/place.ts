// Where the reader is in each chapter, kept over a restart.
import { isRecord } from "../../state/json";
import { makeEntry } from "../../state/store";

/** The screen last read in each chapter, with the latest chapter last. */
const places = makeEntry<unknown>("places", { parse: JSON.parse, print: JSON.stringify });

const toRecord = (data: unknown): Record<string, unknown> => (isRecord(data) ? data : {});

export const readPlaces = (): Record<string, unknown> => toRecord(places.value);

export function notePlace(chapter: string, screen: string): void {
  places.update((old) => {
    const { [chapter]: _, ...others } = toRecord(old);
    return { ...others, [chapter]: screen };
  });
}
