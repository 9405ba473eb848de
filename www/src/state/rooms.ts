// The game in hand travels from room to room, and going back finds a room as it was left.

import { address, ledHere, linkTo } from "./address";
import type { Params } from "./link";
import { absentParams } from "./longParams";

/** What a room keeps when it is given another game. */
const SETTINGS: Record<string, string[]> = {
  play: ["vs", "first", "help", "nim"],
  step: ["mode", "code"],
  table: ["view"],
};

interface Left {
  params: Params;
  /** The position that the room was left for. A link may have opened a later moment or a part of its game. */
  for?: string;
}

const left = new Map<string, Left>();
let last = "";

address.subscribe(({ room, params }) => {
  const [before, old] = [last === room ? undefined : left.get(last), left.get(room)];
  last = params.slide ? "" : room;
  // A room whose text is not at hand has nothing to come back to.
  if (params.slide || absentParams(params).length > 0) return;
  if (before && ledHere()) before.for = params.p;
  const sameGame = old?.params.p === params.p && old?.params.m === params.m;
  left.set(room, { params, for: sameGame ? old?.for : undefined });
});

/** The parameters of `room` that outlast a change of game. */
export function settingsOf(room: string, params: Params = address.value.params): Params {
  return Object.fromEntries((SETTINGS[room] ?? []).map((name) => [name, params[name]]));
}

/** A link to `room` with the game in hand, and as it was left if that game has not changed. */
export function roomLink(room: string, p = address.value.params.p): string {
  const now = address.value;
  const { params, for: leftFor } = left.get(room) ?? {};
  if (!params || (p && p !== params.p && p !== leftFor))
    return linkTo(room, { p, xy: now.params.xy, ...(params && !params.challenge && settingsOf(room, params)) });
  // Vertices are placed in Graph, and the other rooms follow.
  return linkTo(room, p && now.room === "graph" ? { ...params, xy: now.params.xy } : params);
}
