import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useScoped } from "../../base/stateHooks";
import { useHand } from "../../components/boards/useHand";
import { Segmented } from "../../components/controls";
import { GameBar } from "../../components/GameBar";
import { useKeys } from "../../components/hooks";
import type { Board } from "../../engine/messages";
import { useAsk } from "../../engine/useAsk";
import { openPosition } from "../../state/rooms";
import { amend } from "../../state/routes";
import { covering, presenting } from "../../state/settings";
import { playText } from "../../text/play";
import { teachingText } from "../../text/teaching";
import { BoardCard } from "./BoardCard";
import { Coach } from "./Coach";
import { hintView } from "./hint";
import { MexCard } from "./MexCard";
import { MoveList } from "./MoveList";
import { against, type Match, restart } from "./match";
import { OtherViews } from "./OtherViews";
import { Review } from "./Review";
import { SetUp } from "./SetUp";
import { type Game, useGame } from "./useGame";

function open(p: string): void {
  openPosition("play", { p });
}

function Table({ game, board }: { game: Game; board: Board }): VNode {
  const t = playText.value;
  const { help, challenge } = game.match;
  const moment = `${board.position} ${board.history.length} ${game.player}`;
  const [hintsAsked, setHintsAsked] = useScoped(moment, 0);
  const active = game.settled && !board.over && game.player !== "computer";
  const { answer } = useAsk("hint", hintsAsked > 0 ? { position: board.position } : null);
  const hint = answer && hintView(answer, board, hintsAsked);

  const [hand, held] = useHand(moment, {
    position: board.position,
    active,
    intended: game.intended,
    suggested: hint?.move,
    showWins: help === "moves" && !covering.value,
    showGroups: help !== "none" && !board.setting.misere && !covering.value,
    move: game.move,
  });
  useLayoutEffect(() => (hand.shown ? game.prepare(hand.shown) : undefined), [hand.shown]);
  useKeys({ "Ctrl+z": game.undo, "Ctrl+y": game.redo, "Ctrl+Shift+z": game.redo });
  return (
    <div class="room play">
      <div class="stage">
        <BoardCard
          game={game}
          board={board}
          hand={hand}
          held={held}
          hint={hint}
          onHint={active && !challenge && !hint?.last ? () => setHintsAsked(hintsAsked + 1) : undefined}
        />
        {help !== "none" && !board.setting.misere && <MexCard board={board} shown={hand.shown} />}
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
          {board.over ? (
            <Review game={game} board={board} onOpen={open} />
          ) : (
            <Coach game={game} board={board} hand={hand} />
          )}
          {help !== "none" && !board.over && !presenting.value && <OtherViews board={board} asNim={game.match.asNim} />}
        </section>
        {presenting.value && (
          <section class="card sides">
            <Segmented<Match["opponent"]>
              label={teachingText.value.sides}
              choices={teachingText.value.sideChoices}
              chosen={game.match.opponent}
              onChoose={(opponent) => amend("play", against(game.match, opponent))}
            />
            <button type="button" onClick={() => restart()}>
              {t.newGame}
            </button>
          </section>
        )}
        <MoveList game={game} board={board} />
      </div>
    </div>
  );
}

export function PlayRoom(): VNode {
  const t = playText.value;
  const game = useGame();
  const [settingUp, setSettingUp] = useState(false);
  const { board } = game;
  const text = game.settled && board && !game.refusal ? board.start : game.wanted;
  const [shownText] = useScoped(`${game.wanted} ${!!game.refusal} ${board?.start}`, text);
  return (
    <>
      <GameBar text={shownText} setting={board?.setting} problem={game.refusal} onOpen={open}>
        <button type="button" aria-haspopup="dialog" onClick={() => setSettingUp(true)}>
          {t.setUp}
        </button>
        <button type="button" onClick={() => board && restart({ p: board.start })}>
          {t.newGame}
        </button>
      </GameBar>
      {board && <Table game={game} board={board} />}
      {board && settingUp && (
        <SetUp board={board} match={game.match} onOpen={open} onClose={() => setSettingUp(false)} />
      )}
    </>
  );
}
