import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useScoped } from "../../base/stateHooks";
import { useMoveInput } from "../../components/boards/useMoveInput";
import { Button, Segmented } from "../../components/controls";
import { GameBar } from "../../components/GameBar";
import { useKeys } from "../../components/hooks";
import type { Board } from "../../engine/messages";
import { useAsk } from "../../engine/useAsk";
import { openPosition } from "../../state/rooms";
import { amend } from "../../state/routes";
import type { Params } from "../../state/schemas";
import { covering, presenting } from "../../state/settings";
import { playText } from "../../text/play";
import { teachingText } from "../../text/teaching";
import { BoardCard } from "./BoardCard";
import { Coach } from "./Coach";
import { hintView } from "./hint";
import { MexCard } from "./MexCard";
import { MoveList } from "./MoveList";
import { OtherViews } from "./OtherViews";
import { Review } from "./Review";
import { SetUp } from "./SetUp";
import { changeOpponent, restart } from "./settings";
import { type PlayMatch, usePlayMatch } from "./usePlayMatch";
import "./PlayRoom.css";

function open(p: string): void {
  openPosition("play", { p });
}

function MatchView({ match, board }: { match: PlayMatch; board: Board }): VNode {
  const t = playText.value;
  const { help, challenge } = match.params;
  const [hintsAsked, setHintsAsked] = useScoped(`${board.position} ${board.history.length} ${match.player}`, 0);
  const { answer } = useAsk("hint", hintsAsked > 0 ? { position: board.position } : null);
  const hint = answer && hintView(answer, board, hintsAsked);

  const input = useMoveInput(match, {
    suggested: hint?.move,
    showWins: help === "moves" && !covering.value,
    showGroups: help !== "none" && !board.setting.misere && !covering.value,
    afterwards: ".review button",
  });
  useLayoutEffect(() => (input.shown ? match.prepare(input.shown) : undefined), [input.shown]);
  useKeys({ "Ctrl+z": match.undo, "Ctrl+y": match.redo, "Ctrl+Shift+z": match.redo });
  return (
    <div class="room play">
      <div class="stage">
        <BoardCard
          match={match}
          board={board}
          input={input}
          hint={hint}
          onHint={match.active && !challenge && !hint?.last ? () => setHintsAsked(hintsAsked + 1) : undefined}
        />
        {help !== "none" && !board.setting.misere && <MexCard board={board} shown={input.shown} />}
      </div>
      <div class="side">
        <section class="card coach">
          {!challenge && (
            <Segmented
              label={t.help}
              choices={t.helpLevel}
              chosen={help}
              onChoose={(help) => amend("play", { help })}
            />
          )}
          {board.over ? <Review match={match} board={board} /> : <Coach match={match} board={board} input={input} />}
          {help !== "none" && !board.over && !presenting.value && <OtherViews board={board} asNim={match.params.nim} />}
        </section>
        {presenting.value && (
          <section class="card sides">
            <Segmented<Params<"play">["vs"]>
              label={teachingText.value.sides}
              choices={teachingText.value.sideChoices}
              chosen={match.params.vs}
              onChoose={changeOpponent}
            />
            <Button onClick={() => restart()}>{t.newGame}</Button>
          </section>
        )}
        <MoveList match={match} board={board} />
      </div>
    </div>
  );
}

export function PlayRoom(): VNode {
  const t = playText.value;
  const match = usePlayMatch();
  const [settingUp, setSettingUp] = useState(false);
  const { board } = match;
  const text = match.settled && board && !match.refusal ? board.start : match.wanted;
  const [shownText] = useScoped(`${match.wanted} ${!!match.refusal} ${board?.start}`, text);
  return (
    <>
      <GameBar text={shownText} setting={board?.setting} problem={match.refusal} onOpen={open}>
        <Button opens onClick={() => setSettingUp(true)}>
          {t.setUp}
        </Button>
        <Button onClick={() => board && restart({ p: board.start })}>{t.newGame}</Button>
      </GameBar>
      {board && <MatchView match={match} board={board} />}
      {board && settingUp && <SetUp board={board} match={match} onOpen={open} onClose={() => setSettingUp(false)} />}
    </>
  );
}
