// The open game travels from room to room, and going back finds a room as it was left.

import { address, ledHere, linkToRaw, visitRaw } from "./address";
import type { RawParams } from "./link";
import { absentParams } from "./longParams";
import { writeParams } from "./params";
import { type Params, type Room, SCHEMAS } from "./schemas";

/** What a room keeps when it is given another game. */
const SETTINGS: { [Of in Room]?: (keyof Params<Of>)[] } = {
  play: ["vs", "help", "nim"],
  step: ["mode", "code"],
  table: ["view"],
};

interface Left {
  params: RawParams;
  /** The position that the room was left for. A link may have opened a later moment or one term of it. */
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
  // Step is cut down for one who comes from a level, and must not be found so by a tab.
  left.set(room, {
    params: room === "step" ? { ...params, level: undefined } : params,
    for: sameGame ? old?.for : undefined,
  });
});

const settingsOf = (room: Room, params: RawParams): RawParams =>
  Object.fromEntries((SETTINGS[room] ?? []).map((name) => [name, params[name]]));

/** Opens another position in the room that is open, with its settings as they are. */
export function openPosition<Of extends "play" | "step" | "table">(room: Of, params: Partial<Params<Of>>): void {
  visitRaw(room, { ...writeParams(SCHEMAS[room], params), ...settingsOf(room, address.value.params) });
}

/** A challenge stays behind, since any other room would solve it. */
const gameInHand = ({ p, challenge } = address.value.params): string | undefined => (challenge ? undefined : p);

/** A link to `room` with the open game, and as it was left if that game has not changed. Otherwise it gets `fresh`. */
export function roomLink(room: Room, p = gameInHand(), fresh: RawParams = {}): string {
  const now = address.value;
  const { params, for: leftFor } = left.get(room) ?? {};
  if (!params || (p && p !== params.p && p !== leftFor))
    return linkToRaw(room, {
      ...fresh,
      p,
      xy: p && now.params.xy,
      ...(params && !params.challenge && settingsOf(room, params)),
    });
  // Vertices are placed in Graph, and the other rooms follow.
  return linkToRaw(room, p && now.room === "graph" ? { ...params, xy: now.params.xy } : params);
}
