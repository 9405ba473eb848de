import type { ComponentChildren, VNode } from "preact";
import { howToMove } from "../../components/boards/PieceBoard";
import { PlayableBoard } from "../../components/boards/PlayableBoard";
import { RuleLine } from "../../components/boards/RuleLine";
import type { BoardInput } from "../../components/boards/useMoveInput";
import { firstOf, Pager } from "../../components/bounded";
import { Button } from "../../components/controls";
import { usePlaces } from "../../components/graph/places";
import { makerOf, winnerOf } from "../../components/match/players";
import { Notice } from "../../components/Notice";
import { endsOf, Value, Zero } from "../../components/Value";
import { isWinning, nimberOf, outcomeOf } from "../../engine/evaluation";
import type { Board, HistoryEntry } from "../../engine/messages";
import { covering } from "../../state/settings";
import { commonText } from "../../text/common";
import { sentenceGap, shorten } from "../../text/language";
import { playText } from "../../text/play";
import type { HintView } from "./hint";
import type { PlayMatch } from "./usePlayMatch";

interface BoardCardProps {
  match: PlayMatch;
  board: Board;
  input: BoardInput;
  hint: HintView | null;
  onHint: (() => void) | undefined;
}

function reason({ move, before }: HistoryEntry, board: Board, hidden: boolean): ComponentChildren {
  const t = playText.value;
  const [from, to] = endsOf(move);
  if (hidden || move.after.kind === "unknown") return t.reasonHidden(from, to);
  if (outcomeOf(before) === "loss") return board.over ? t.reasonLast(from, to) : t.reasonLost(from, to);
  if (!isWinning(move)) return t.reasonCareless(from, to);
  if (move.after.kind !== "valued") return t.reasonOutcome(from, to);
  const after = <Value value={move.after} of={board.position} />;
  if (board.pieceCount === 1) return t.reasonValue(from, to, after);
  const earlier = board.history.at(-2)?.move.leadsTo ?? (board.history.length === 1 ? board.start : null);
  return t.reasonXor(from, to, <Value value={before} of={earlier} />, after);
}

function opening(board: Board, hidden: boolean): ComponentChildren {
  const t = playText.value;
  const drawn = board.pieces.find((piece) => piece.drawn && piece.choices?.length !== 0);
  const how = drawn && howToMove(drawn);
  const readable =
    board.pieceCount === 1 && !!nimberOf(board.evaluation) && !hidden && board.setting.terms[0]?.layout === "heaps";
  const { view, choices } = board.pieces[0] ?? {};
  const onlyTakes = view?.kind === "heap" && view.takes.length > 0 && !view.splits;
  const oneHeapLeft = onlyTakes || choices?.every(({ parts }) => parts.length === 1);
  return [how, how && readable && sentenceGap.value, readable && (oneHeapLeft ? t.leaveHeap : t.leaveHeaps)(<Zero />)];
}

/** The one sentence under the board: the hint, the last move and its reason, or how to begin. */
function remark({ match, board, hint }: BoardCardProps): ComponentChildren {
  const t = playText.value;
  const hidden = match.params.help === "none" || covering.value;
  const entry = board.history.at(-1);
  if (hint) return hint.sentence;
  if (match.damaged) return t.damagedLink;
  if (!entry) return match.player === "computer" || board.over ? null : opening(board, hidden);
  const player = makerOf(match.players, board.history.length - 1);
  if (player === "computer")
    return reason(
      entry,
      board,
      hidden || (match.params.vs === "perfect" && outcomeOf(entry.before) === "win" && !isWinning(entry.move)),
    );
  return t.moved(t.player[player], ...endsOf(entry.move));
}

function PiecePager({ match, board }: { match: PlayMatch; board: Board }): VNode | null {
  const first = board.pieces[0]?.index ?? 0;
  if (board.pieces.length === board.pieceCount) return null;
  const later = board.laterPieces;
  return (
    <div class="buttons">
      <Pager
        earlier={first > 0 ? () => match.setPage(match.page - 1) : undefined}
        later={later.length > 0 ? () => match.setPage(match.page + 1) : undefined}
      >
        <span>{commonText.value.range(first + 1, first + board.pieces.length, board.pieceCount)}</span>
      </Pager>
      {later.length > 0 && (
        <p class="muted later-pieces">{playText.value.later(firstOf(later, (piece) => shorten(piece)).join(" "))}</p>
      )}
    </div>
  );
}

export function BoardCard(props: BoardCardProps): VNode {
  const { match, board, input, hint, onHint } = props;
  const t = playText.value;
  const showValues = match.params.help !== "none" && !board.setting.misere;
  const yields = input.tapped ? "yields" : "";
  return (
    <PlayableBoard
      class="card board"
      board={board}
      input={input}
      showValues={showValues}
      asNim={showValues && match.params.nim}
      markedBit={hint?.bit}
      markedPiece={hint?.piece}
      places={usePlaces()}
      header={
        <>
          <header>
            <h1 aria-live="polite">{board.over ? t.won[winnerOf(match.players, board)] : t.turn[match.player]}</h1>
            {match.params.vs === "careless" && <span class="badge">{t.careless}</span>}
            <RuleLine setting={board.setting} words={t} />
          </header>
          <Notice problem={match.problem} />
        </>
      }
      pager={<PiecePager match={match} board={board} />}
    >
      <p class={`remark ${hint ? "hinted" : ""}`} aria-live="polite">
        {remark(props)}
      </p>
      <Button repeats onClick={match.undo}>
        {t.undo}
      </Button>
      <Button repeats onClick={match.redo} class={yields}>
        {t.redo}
      </Button>
      <Button onClick={onHint} class={yields}>
        {hint && !hint.last ? t.nextHint : t.hint}
      </Button>
    </PlayableBoard>
  );
}
