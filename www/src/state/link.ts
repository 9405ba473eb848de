// An address as text: `#/room?name=value&…`.

export type Params = Readonly<Record<string, string | undefined>>;

export interface Address {
  room: string;
  params: Params;
}

export function parsed(hash: string): Address {
  const [path = "", query = ""] = hash.replace(/^#?\/?/, "").split(/\?(.*)/s);
  // The + of a sum is not a space.
  const params = Object.fromEntries(new URLSearchParams(query.replaceAll("+", "%2B")));
  return { room: path.replace(/\/$/, "") || "play", params };
}

export function encoded(text: string): string {
  const wellFormed = text.replace(/\p{Surrogate}/gu, "\ufffd");
  return encodeURIComponent(wellFormed).replaceAll("%3A", ":").replaceAll("%2C", ",");
}

/** The whole address, however long. */
export function printed({ room, params }: Address): string {
  const pairs = Object.entries(params).flatMap(([name, value]) => (value ? [`${name}=${encoded(value)}`] : []));
  return `#/${room}${pairs.length ? "?" : ""}${pairs.join("&")}`;
}

export function oneOf<const Choice extends string>(value: string | undefined, choices: [Choice, ...Choice[]]): Choice {
  return choices.find((choice) => choice === value) ?? choices[0];
}

export function wholeNumber(value: string | undefined): bigint | null {
  return value && /^\d{1,19}$/.test(value) ? BigInt(value) : null;
}
