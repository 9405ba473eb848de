import type { VNode } from "preact";
import { address } from "../../state/address";
import { findLevel } from "../../state/levels";
import { LevelList } from "./LevelList";
import { LevelView } from "./LevelView";
import { Puzzle } from "./Puzzle";

export function LevelsRoom(): VNode {
  const id = address.value.room.split("/")[1];
  const level = findLevel(id);
  if (id === "today") return <Puzzle />;
  return level ? <LevelView key={id} level={level} /> : <LevelList missing={!!id} />;
}
