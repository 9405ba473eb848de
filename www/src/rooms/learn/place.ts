// Where the reader is in each chapter, kept over a restart.
import { fromJson, isRecord } from "../../state/json";
import { store, stored } from "../../state/storage";

/** The screen last read in each chapter, with the latest chapter last. */
let places: Record<string, unknown> = {};

export function readPlaces(): Record<string, unknown> {
  const data = fromJson(stored("places"));
  return isRecord(data) ? data : places;
}

export function notePlace(chapter: string, screen: string): void {
  const { [chapter]: _, ...others } = readPlaces();
  places = { ...others, [chapter]: screen };
  store("places", JSON.stringify(places));
}
