// The address that shared links start with.
import { computed } from "@preact/signals";
import { makeSetting } from "./store";

const host = makeSetting("host");

/** Where the teacher says that the page is hosted, as typed. */
export const typedHost = computed(() => host.value ?? "");
export const setHost = host.set;

/** `null` unless what was typed is an address on the web. */
export const hostedAt = computed((): string | null => {
  try {
    const url = new URL(typedHost.value.trim());
    url.hash = "";
    return /^https?:$/.test(url.protocol) ? url.href : null;
  } catch {
    return null;
  }
});

export const linkBase = (): string => hostedAt.value ?? location.href.replace(/#.*/s, "");
