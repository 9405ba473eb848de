import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { arrival } from "./arrival";

/** Code that comes late in the file, or `null` until it has been run. The first reading asks for that. */
export function later<Code>(load: () => Promise<Code>): ReadonlySignal<Code | null> {
  const loaded = signal<Code | null>(null);
  const run = async (): Promise<void> => {
    await arrival;
    loaded.value = await load();
  };
  return computed(() => {
    if (loaded.value === null) void run();
    return loaded.value;
  });
}
