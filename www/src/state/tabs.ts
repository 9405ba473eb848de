// The five tabs, the rooms under each, and where each leads from here.
import { address, linkToRaw } from "./address";
import { findLevel } from "./levels";
import { roomLink } from "./rooms";
import { linkTo, paramsOf } from "./routes";
import type { Room } from "./schemas";

export const TABS = {
  play: ["levels", "play"],
  step: ["step"],
  learn: ["learn", "practice"],
  solve: ["table", "graph"],
  teach: ["lesson", "worksheet"],
} satisfies Record<string, [Room, ...Room[]]>;

export type Tab = keyof typeof TABS;
export const TAB_NAMES = Object.keys(TABS) as Tab[];

export const tabOf = (path: string): Tab | undefined =>
  TAB_NAMES.find((tab) => TABS[tab].some((room) => room === path.split("/")[0]));

/** The path last open under each tab. */
const lastPaths = new Map<Tab | undefined, string>();
address.subscribe(({ room, params }) => params.slide || lastPaths.set(tabOf(room), room));

/** The levels' list takes no game with it. */
export const linkToRoom = (room: Room): string => (room === "levels" ? linkTo("levels") : roomLink(room));

export function linkToTab(tab: Tab): string {
  const { room, params } = address.value;
  const [open, id] = room.split("/");
  const level = findLevel(open === "levels" ? id : open === "step" ? paramsOf("step").level : undefined);
  const last = lastPaths.get(tab) ?? TABS[tab][0];
  const lastRoom = last.split("/")[0] as Room;
  if (tab === "step" && level && open === "levels") return linkTo("step", { p: level.position, level: level.id });
  if (tab !== "play" || tabOf(room) === "play") return linkToRoom(lastRoom);
  if (level) return linkTo(`levels/${level.id}`);
  return params.p || lastRoom === "play" ? roomLink("play") : linkToRaw(last, {});
}
