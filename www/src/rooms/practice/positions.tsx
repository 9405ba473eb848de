// The questions about a position: who wins, its value, its winning moves, and where a game was lost.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { sameTurn } from "../../components/boards/hand";
import { howToMove } from "../../components/boards/PieceBoard";
import type { Board, Change, Turn } from "../../engine/messages";
import { useAsk } from "../../engine/useAsk";
import { practiceText } from "../../text/practice";
import { BoardView, moveName } from "./BoardView";
import { type QuestionProps, useDraft } from "./draft";
import { AnswerForm, EitherAnswer, NumberAnswer } from "./entry";

function useBoard(start: string, turns: Turn[] = []): Board | undefined {
  return useAsk("board", { moves: { start, turns }, page: 0 }).last?.answer;
}

export function PositionQuestion(props: QuestionProps<"outcome" | "sum">): VNode | null {
  const t = practiceText.value;
  const board = useBoard(props.question.position);
  if (!board) return null;
  return (
    <>
      <BoardView board={board} revealed={!!props.answer} />
      {props.question.kind === "sum" ? (
        <NumberAnswer asking={props} labels={[t.fields.value]} />
      ) : (
        <EitherAnswer asking={props} choices={t.outcomeChoices} />
      )}
    </>
  );
}

export function MoveQuestion(props: QuestionProps<"move" | "moves">): VNode | null {
  const t = practiceText.value;
  const board = useBoard(props.question.position);
  const [turns, setTurns] = useDraft<Turn[]>(props.scope, "moves", []);
  if (!board) return null;
  const all = board.pieces.flatMap(({ choices }) => choices ?? []);
  const chosen = turns.flatMap((turn) => all.filter((change) => sameTurn(change.turn, turn)));
  const setChosen = (changes: Change[]): void => setTurns(changes.map(({ turn }) => turn));
  const without = (change: Change): Change[] => chosen.filter((other) => moveName(other) !== moveName(change));
  const choose = (change: Change | null): void => {
    if (change) setChosen(props.question.kind === "move" ? [change] : [...without(change), change]);
  };
  const attempt = turns.length > 0 ? { turns } : null;
  return (
    <>
      <BoardView
        board={board}
        revealed={!!props.answer}
        shown={chosen.at(-1)}
        input={{ active: !props.answer, hold: choose, move: choose }}
      />
      <AnswerForm asking={props} attempt={attempt} lacking={t.lacking.move}>
        <div class="drill-chosen" aria-live="polite">
          {!attempt && !props.answer && <p class="muted">{[...new Set(board.pieces.map(howToMove))].join(" ")}</p>}
          {chosen.map((change) => (
            <button
              key={moveName(change)}
              type="button"
              aria-label={t.withdraw(moveName(change))}
              disabled={!!props.answer}
              onClick={() => setChosen(without(change))}
            >
              {moveName(change)}
              {!props.answer && " ✕"}
            </button>
          ))}
        </div>
      </AnswerForm>
    </>
  );
}

export function BlunderQuestion(props: QuestionProps<"blunder">): VNode | null {
  const t = practiceText.value;
  const { position, moves } = props.question;
  const [at, setAt] = useDraft<number | null>(props.scope, "at", null);
  const mistake = props.answer?.numbers[0];
  useLayoutEffect(() => {
    if (mistake !== undefined) setAt(Number(mistake));
  }, [mistake]);
  const board = useBoard(
    position,
    moves.slice(0, at ?? 0).map((change) => change.turn),
  );
  if (!board) return null;
  const attempt = at !== null && at % 2 === 0 ? { numbers: [BigInt(at)] } : null;
  return (
    <>
      <BoardView board={board} revealed={!!props.answer} shown={at === board.history.length ? moves[at] : null} />
      <AnswerForm asking={props} attempt={attempt} lacking={t.lacking.blunder}>
        <div class="drill-record">
          {t.players.map((player) => (
            <b key={player}>{player}</b>
          ))}
          {moves.map((change, place) => (
            <button key={place} type="button" aria-pressed={place === at} onClick={() => setAt(place)}>
              <b>{place + 1}.</b> {moveName(change)}
            </button>
          ))}
        </div>
      </AnswerForm>
    </>
  );
}
