// The five tabs, the rooms under each, and where each leads from here.
import { address, linkToRaw } from "./address";
import { findLevel } from "./levels";
import { roomLink } from "./rooms";
import { linkTo } from "./routes";
import { LATEST_GENERATOR, type Room } from "./schemas";

export const TABS = {
  play: ["levels", "play"],
  step: ["step"],
  learn: ["learn", "practice"],
  solve: ["table", "graph"],
  teach: ["lesson", "homework", "worksheet"],
} satisfies Record<string, [Room, ...Room[]]>;

export type Tab = keyof typeof TABS;
export const TAB_NAMES = Object.keys(TABS) as Tab[];

export const tabOf = (path: string): Tab | undefined =>
  TAB_NAMES.find((tab) => TABS[tab].some((room) => room === path.split("/")[0]));

/** The path last open under each tab. */
const lastPaths = new Map<Tab | undefined, string>();
address.subscribe(({ room, params }) => params.slide || lastPaths.set(tabOf(room), room));

/** The levels' list and the teacher's rooms take no game with them, and open at their front pages. */
export function linkToRoom(room: Room): string {
  if (room === "worksheet") return roomLink(room, "", { v: `${LATEST_GENERATOR}` });
  return room === "levels" || tabOf(room) === "teach" ? linkTo(room) : roomLink(room);
}

export function linkToTab(tab: Tab): string {
  const { room, params } = address.value;
  const [open, id] = room.split("/");

  const last = lastPaths.get(tab) ?? TABS[tab][0];
  const lastRoom = last.split("/")[0] as Room;
  const playing = open === "levels" && findLevel(id);
  if (tab === "step" && playing) return linkTo("step", { p: playing.position });
  if (tab !== "play" || tabOf(room) === "play") return linkToRoom(lastRoom);
  // A level's game goes back to its level, and any other to free play.
  const level = findLevel(last.split("/")[1]);
  if (level && params.p && [level.position, ...level.again].includes(params.p)) return linkToRaw(last, {});
  return params.p || lastRoom === "play" ? roomLink("play") : linkToRaw(last, {});
}
