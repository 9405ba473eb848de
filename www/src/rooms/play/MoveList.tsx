import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { nameMove } from "../../components/boards/labels";
import type { Look } from "../../components/boards/looks";
import { usePaged } from "../../components/bounded";
import { makerOf } from "../../components/match/players";
import { Value } from "../../components/Value";
import type { Board } from "../../engine/messages";
import { covering } from "../../state/cover";
import { playText } from "../../text/play";
import type { PlayMatch } from "./usePlayMatch";
import "./MoveList.css";

export function MoveList({ match, board, look }: { match: PlayMatch; board: Board; look: Look }): VNode {
  const t = playText.value;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [board.history.length]);
  const { shown, pager } = usePaged(board.history, true);
  const [first] = board.history;
  const startValue = first?.before ?? board.evaluation;
  const values = (match.params.help !== "none" || board.over) && !board.setting.misere;
  return (
    <section class="card move-list unprojected">
      <header>
        <h2>{t.history}</h2>
        {values && <small>{board.pieceCount > 1 ? t.xorAfter : t.valueAfter}</small>}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be within the keyboard's reach */}
      <ol ref={list} tabIndex={0} aria-label={t.history}>
        <li class="inline muted">
          <span>{t.start}</span>
          {values && <Value value={startValue} of={board.start} tab />}
        </li>
        {shown.map(([index, { move }]) => (
          <li key={index} class={index === board.blunder?.index && !covering.value ? "inline blunder" : "inline"}>
            <small>{index + 1}</small>
            <span>{t.moved(t.player[makerOf(match.players, index)], nameMove(move, look))}</span>
            {values && <Value value={move.after} of={move.leadsTo} tab />}
          </li>
        ))}
      </ol>
      {pager}
    </section>
  );
}
