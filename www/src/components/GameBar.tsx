// The bar above every room: which game is open.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Setting } from "../engine/messages";
import type { Problem } from "../engine/problem";
import { commonText } from "../text/common";
import { gameName } from "../text/games";
import { Button, Segmented } from "./controls";
import { Gallery } from "./Gallery";
import { PositionBox } from "./PositionBox";
import { RuleEditor } from "./RuleEditor";
import "./GameBar.css";

export const FIRST_GAME = "bash(3): 10";
const QUICK = { nim: "nim: 3 4 5", bash: FIRST_GAME };

interface GameBarProps {
  text: string;
  setting: Setting | undefined;
  problem: Problem | null;
  onOpen: (text: string) => void;
  children?: ComponentChildren;
}

export function GameBar({ text, setting, problem, onOpen, children }: GameBarProps): VNode {
  const t = commonText.value;
  const [sheet, setSheet] = useState<"gallery" | "rule" | null>(null);
  const close = (): void => setSheet(null);
  const about = setting?.terms.length === 1 ? setting.terms[0]?.about : undefined;
  const kind = about?.kind;
  const quick = kind === "nim" || kind === "bash" ? kind : null;
  const other = kind && !quick && kind !== "rule" ? gameName(kind) : null;
  const openRule = (position: string): void => {
    close();
    onOpen(position);
  };
  return (
    <div class={problem ? "game-bar refused" : "game-bar"}>
      <Segmented
        label={t.game}
        choices={{ nim: gameName("nim"), bash: gameName("bash") }}
        chosen={quick}
        onChoose={(kind) => onOpen(QUICK[kind])}
      >
        <Button class="more-games inline" opens pressed={!!other} onClick={() => setSheet("gallery")}>
          <span>{other ?? t.moreGames}</span> ▾
        </Button>
        <Button opens pressed={kind === "rule"} onClick={() => setSheet("rule")}>
          {t.myRule}
        </Button>
      </Segmented>
      <PositionBox text={text} problem={problem} onOpen={onOpen} />
      {children}
      {sheet === "gallery" && <Gallery beside={setting} onOpen={onOpen} onClose={close} />}
      {sheet === "rule" && (
        <RuleEditor clauses={about?.kind === "rule" ? about.clauses : null} onOpen={openRule} onClose={close} />
      )}
    </div>
  );
}
