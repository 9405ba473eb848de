// The address that shared links start with.
import { computed } from "@preact/signals";
import { makeSetting } from "./store";
import { tryTo } from "./tryTo";

const host = makeSetting("host");

/** Where the teacher says that the page is hosted, as typed. */
export const typedHost = computed(() => host.value ?? "");
export const setHost = host.set;

/** `null` unless what was typed is an address on the web. */
export const hostedAt = computed((): string | null => {
  const url = tryTo(() => new URL(typedHost.value.trim()));
  return url && /^https?:$/.test(url.protocol) ? url.href.replace(/#.*/s, "") : null;
});

export const linkBase = (): string => hostedAt.value ?? location.href.replace(/#.*/s, "");
