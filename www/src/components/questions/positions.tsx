// The questions about a position: who wins, its value, its winning moves, and where a game was lost.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useScoped } from "../../base/stateHooks";
import type { Board, ValuedMove } from "../../engine/messages";
import { practiceText } from "../../text/practice";
import { howToMove } from "../boards/PieceBoard";
import { PlayableBoard } from "../boards/PlayableBoard";
import { RuleLine } from "../boards/RuleLine";
import type { BoardInput } from "../boards/useMoveInput";
import { useMoveInput } from "../boards/useMoveInput";
import { Button } from "../controls";
import { choicesOn, refereeOf, useBoard } from "../match/useBoard";
import { type Asking, type QuestionProps, useDraft } from "./draft";
import { AnswerForm, EitherAnswer, NumberAnswer } from "./entry";
import { moveName } from "./moveName";
import { wordMove } from "./moveWords";
import "./positions.css";

/** A question's board has its values hidden until the answer is in. */
function QuestionBoard({
  board,
  asking,
  ...props
}: {
  board: Board;
  asking: Asking;
  input?: BoardInput;
  shown?: ValuedMove | null;
}): VNode {
  // A board would offer fields for a move in a piece that is too large to draw.
  const [first] = board.pieces;
  const written = first && !first.drawn && (
    <div class="drill-figure fill">
      <p class="drill-set centred">{first.text}</p>
    </div>
  );
  return (
    <>
      <RuleLine setting={board.setting} />
      <PlayableBoard {...props} board={board} drawing={written} showValues={!!asking.answer && !board.setting.misere} />
    </>
  );
}

export function PositionQuestion(props: QuestionProps<"outcome" | "sum">): VNode | null {
  const t = practiceText.value;
  const { board } = useBoard(props.question.position);
  if (!board) return null;
  return (
    <>
      <QuestionBoard board={board} asking={props} />
      {props.question.kind === "sum" ? (
        <NumberAnswer asking={props} labels={[t.fields.value]} />
      ) : (
        <EitherAnswer asking={props} choices={t.outcomeChoices} />
      )}
    </>
  );
}

/** Where a move takes several clicks, the board starts afresh after each, and tells when one waits to be confirmed. */
function useDrafting(input: BoardInput, moves: string[]): [BoardInput, waiting: boolean] {
  const position = `${input.position} ${moves}`;
  const [waiting, setWaiting] = useScoped(position, false);
  const { referee, object } = input;
  const watched: BoardInput = {
    ...input,
    position,
    referee: referee && {
      ...referee,
      check: async (...asked) => {
        const move = await referee.check(...asked);
        setWaiting(true);
        return move;
      },
    },
    // A board withdraws its objection whenever its draft changes.
    object: (objection) => {
      setWaiting(false);
      object(objection);
    },
  };
  return [watched, waiting];
}

export function MoveQuestion(props: QuestionProps<"move" | "moves">): VNode | null {
  const t = practiceText.value;
  const { board } = useBoard(props.question.position);
  const [moves, setMoves] = useDraft<string[]>(props.draft, "moves", []);
  const all = choicesOn(board);
  const chosen = moves.flatMap((code) => all.filter((move) => move.code === code));
  const setChosen = (list: ValuedMove[]): void => setMoves(list.map(({ code }) => code));
  const without = (move: ValuedMove): ValuedMove[] => chosen.filter((other) => moveName(other) !== moveName(move));
  const play = (move: ValuedMove): void =>
    setChosen(props.question.kind === "move" ? [move] : [...without(move), move]);
  const taker = { board, referee: refereeOf(board), active: !props.answer, play };
  const [input, waiting] = useDrafting(useMoveInput(taker, { tapPlays: true, showGroups: !!props.answer }), moves);
  if (!board) return null;
  const attempt = moves.length > 0 ? { moves } : null;
  return (
    <>
      <QuestionBoard board={board} asking={props} input={{ ...input, shown: input.shown ?? chosen.at(-1) ?? null }} />
      <AnswerForm asking={props} attempt={attempt} lacking={t.lacking.move} waiting={waiting}>
        <div class="drill-chosen" aria-live="polite">
          {!attempt && !props.answer && <p class="muted">{[...new Set(board.pieces.map(howToMove))].join(" ")}</p>}
          {chosen.map((move) => (
            <button
              key={moveName(move)}
              type="button"
              aria-label={t.withdraw(wordMove(move, board))}
              disabled={!!props.answer}
              onClick={() => setChosen(without(move))}
            >
              {wordMove(move, board)}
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
  const [at, setAt] = useDraft<number | null>(props.draft, "at", null);
  const mistake = props.answer?.numbers[0];
  useLayoutEffect(() => {
    if (mistake !== undefined) setAt(Number(mistake));
  }, [mistake]);
  const { board } = useBoard(
    position,
    moves.slice(0, at ?? 0).map((move) => move.code),
  );
  if (!board) return null;
  const attempt = at !== null && at % 2 === 0 ? { numbers: [BigInt(at)] } : null;
  return (
    <>
      <QuestionBoard board={board} asking={props} shown={at === board.history.length ? moves[at] : null} />
      <AnswerForm asking={props} attempt={attempt} lacking={t.lacking.blunder}>
        {moves.some(({ parts }) => parts.length !== 1) && <small>{t.renumbered}</small>}
        <div class="drill-record">
          {t.players.map((player) => (
            <b key={player}>{player}</b>
          ))}
          {moves.map((move, place) => (
            <Button key={place} pressed={place === at} onClick={() => setAt(place)}>
              <b>{place + 1}.</b> {moveName(move)}
            </Button>
          ))}
        </div>
      </AnswerForm>
    </>
  );
}
