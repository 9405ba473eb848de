// The figures on a board: a whole game, a position to judge, moves to try, and a heap to tune.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { sameMove, turnKey } from "../../../components/boards/hand";
import { howToMove } from "../../../components/boards/PieceBoard";
import { Button, Counter } from "../../../components/controls";
import { seed } from "../../../components/numbers";
import { leftBy, Value } from "../../../components/Value";
import type { Change, Turn } from "../../../engine/messages";
import { addNimHeap } from "../../../engine/notation";
import { useAsk } from "../../../engine/useAsk";
import { keptFor } from "../../../state/tab";
import { learnText } from "../../../text/learn";
import { BoardView, useBoard } from "./BoardView";
import { Question } from "./choices";
import { type FigureProps, Frame, Outcome } from "./Frame";

/** The computer shows its move for this long before making it, so that it can be followed. */
const SHOW_MS = 1100;

export function Play(props: FigureProps): VNode {
  const t = learnText.value;
  const [start = "", values] = props.figure.args;
  const [{ turns, dice }, setGame] = keptFor(`figure.${props.screen}`, start, { turns: [] as Turn[], dice: 0 });
  const asked = useBoard(start, turns);
  const board = asked.last?.answer;
  const computers = turns.length % 2 === 1;
  const position = computers && asked.answer && !asked.answer.over ? asked.answer.position : null;
  const reply = useAsk("reply", position ? { position, strength: "perfect", seed: dice } : null);
  const intended = position ? reply.answer : null;
  const move = ({ turn }: Change): void => setGame({ turns: [...turns, turn], dice: seed() });
  useLayoutEffect(() => {
    if (!intended) return;
    const timer = setTimeout(() => move(intended), SHOW_MS);
    return () => clearTimeout(timer);
  }, [intended]);

  const says = (): ComponentChildren => {
    const [entry, piece] = [board?.history.at(-1), board?.pieces[0]];
    if (props.revealed && board && !board.over && !computers) return board.win ? t.dotted : t.noneDotted;
    if (!board || !entry) return t.youStart((piece && howToMove(piece)) ?? "");
    const theirs = board.history.length % 2 === 1;
    if (board.over) return board.win === theirs ? t.youLost : t.youWon;
    return theirs ? t.thinking : t.replied(entry.change.before.text, leftBy(entry.change));
  };
  const again = turns.length ? (): void => setGame({ turns: [], dice: seed() }) : undefined;
  return (
    <Frame
      of={props}
      done={!!board?.over}
      problem={asked.problem ?? reply.problem}
      says={says()}
      controls={<Button onClick={again}>{t.again}</Button>}
    >
      <BoardView
        board={board}
        values={!!values}
        onMove={move}
        waiting={computers || !asked.answer}
        intended={intended}
        showWins={props.revealed}
      />
    </Frame>
  );
}

export function Show(props: FigureProps): VNode {
  const [start = "", values] = props.figure.args;
  const { answer, problem } = useBoard(start);
  return (
    <Frame of={props} done={false} problem={problem}>
      <BoardView board={answer ?? undefined} values={!!values} />
      {props.choices.length > 0 && <Question {...props} />}
    </Frame>
  );
}

/** Moves are only tried: the board stays, and each is listed with what it does to the values. */
export function Moves(props: FigureProps): VNode {
  const t = learnText.value;
  const [start = "", goal] = props.figure.args;
  const { answer: board, problem } = useBoard(start);
  const [tried, setTried] = useState<Change[]>([]);
  const wanted = board?.pieces.flatMap(({ choices }) => choices ?? []).filter(({ wins }) => goal === "all" || wins);
  const found = wanted?.filter((change) => tried.some((other) => sameMove(change, other))).length ?? 0;
  const needed = goal === "win" ? 1 : (wanted?.length ?? 1);
  const listed = props.revealed ? (wanted ?? []) : tried.slice(-4);
  const count = goal === "all" ? t.tried : t.found;
  return (
    <Frame
      of={props}
      done={found >= needed}
      problem={problem}
      says={
        tried.length || props.revealed ? count(props.revealed ? needed : Math.min(found, needed), needed) : t.tryMove
      }
    >
      <BoardView
        board={board ?? undefined}
        values
        showWins={props.revealed && goal !== "all"}
        onMove={(change) => setTried([...tried.filter((other) => !sameMove(change, other)), change])}
      />
      <ul class="learn-tried" aria-live="polite">
        {listed.map((change) => (
          <li key={turnKey(change.turn)}>
            {goal !== "all" && <b class={change.wins ? "learn-tick" : "learn-cross"}>{change.wins ? "✓ " : "✗ "}</b>}
            {t.change(
              change.before.text,
              leftBy(change),
              <Value value={change.before.value} />,
              <Value value={change.value} />,
            )}
            {goal !== "all" && t.total(<Value value={change.total} />)}
          </li>
        ))}
      </ul>
    </Frame>
  );
}

export function Balance(props: FigureProps): VNode {
  const t = learnText.value;
  const [start = "", values] = props.figure.args;
  const [chosen, setChosen] = useState(0n);
  const solution = useBoard(start).answer?.total ?? chosen;
  const heap = props.revealed ? solution : chosen;
  const p = addNimHeap(start, heap);
  const { last, problem } = useBoard(p);
  const win = last?.answer.win;
  return (
    <Frame
      of={props}
      done={win === false && !props.revealed}
      problem={problem}
      opening={{ room: "play", params: { p } }}
      says={last ? (win ? t.moverWins : t.moverLoses)(<Outcome win={win} />) : ""}
      controls={<Counter label={t.lastHeap} value={heap} least={0n} onChange={setChosen} />}
    >
      <BoardView board={last?.answer} values={!!values} />
    </Frame>
  );
}
