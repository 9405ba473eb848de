import type { ComponentChildren, VNode } from "preact";
import { Confirm } from "../../components/boards/Confirm";
import type { Hand } from "../../components/boards/hand";
import { howToMove } from "../../components/boards/PieceBoard";
import { Pieces } from "../../components/boards/Pieces";
import { useTurnFocus } from "../../components/boards/useTurnFocus";
import { firstOf, Pager } from "../../components/bounded";
import { Button } from "../../components/controls";
import { Notice } from "../../components/Notice";
import { endsOf, Value, Zero } from "../../components/Value";
import type { Board, Change, Entry } from "../../engine/messages";
import { covering } from "../../state/settings";
import { commonText } from "../../text/common";
import { gameRule } from "../../text/games";
import { sentenceGap, shortened } from "../../text/language";
import { playText } from "../../text/play";
import type { HintView } from "./hint";
import { maker, winnerOf } from "./match";
import type { Game } from "./useGame";

interface BoardCardProps {
  game: Game;
  board: Board;
  hand: Hand;
  /** The move that was tapped and waits to be confirmed. */
  held: Change | null;
  hint: HintView | null;
  onHint: (() => void) | undefined;
}

function reason({ change, couldWin, totalBefore }: Entry, board: Board, hidden: boolean): ComponentChildren {
  const t = playText.value;
  const [from, to] = endsOf(change);
  if (hidden || change.wins === null) return t.reasonHidden(from, to);
  if (!couldWin) return board.over ? t.reasonLast(from, to) : t.reasonLost(from, to);
  if (!change.wins) return t.reasonCareless(from, to);
  if (change.total === null) return t.reasonOutcome(from, to);
  if (board.pieceCount === 1) return t.reasonValue(from, to, <Value value={change.total} of={board.position} />);
  const before = board.history.at(-2)?.change.leadsTo ?? (board.history.length === 1 ? board.start : null);
  return t.reasonXor(
    from,
    to,
    <Value value={totalBefore} of={before} />,
    <Value value={change.total} of={board.position} />,
  );
}

function opening(board: Board, hidden: boolean): ComponentChildren {
  const t = playText.value;
  const drawn = board.pieces.find((piece) => piece.drawn && piece.choices?.length !== 0);
  const how = drawn && howToMove(drawn);
  const readable = board.pieceCount === 1 && !!board.total && !hidden && board.setting.parts[0]?.layout === "heaps";
  const { view, choices } = board.pieces[0] ?? {};
  const onlyTakes = view?.kind === "heap" && view.takes.length > 0 && !view.splits;
  const oneHeapLeft = onlyTakes || choices?.every(({ after }) => after.length === 1);
  return [how, how && readable && sentenceGap.value, readable && (oneHeapLeft ? t.leaveHeap : t.leaveHeaps)(<Zero />)];
}

/** The one sentence under the board: the hint, the last move and its reason, or how to begin. */
function remark({ game, board, hint }: BoardCardProps): ComponentChildren {
  const t = playText.value;
  const hidden = game.match.help === "none" || covering.value;
  const entry = board.history.at(-1);
  if (hint) return hint.sentence;
  if (game.settled && (game.match.damaged || game.match.turns.length > board.history.length) && !game.refusal)
    return t.damagedLink;
  if (!entry) return game.player === "computer" || board.over ? null : opening(board, hidden);
  const player = maker(game.match, board.history.length - 1);
  if (player === "computer")
    return reason(entry, board, hidden || (game.match.opponent === "perfect" && entry.couldWin && !entry.change.wins));
  return t.moved(t.player[player], ...endsOf(entry.change));
}

function PiecePager({ game, board }: { game: Game; board: Board }): VNode | null {
  const first = board.pieces[0]?.index ?? 0;
  if (board.pieces.length === board.pieceCount) return null;
  const later = board.laterPieces;
  return (
    <div class="buttons">
      <Pager
        earlier={first > 0 ? () => game.setPage(game.page - 1) : undefined}
        later={later.length > 0 ? () => game.setPage(game.page + 1) : undefined}
      >
        <span>{commonText.value.range(first + 1, first + board.pieces.length, board.pieceCount)}</span>
      </Pager>
      {later.length > 0 && (
        <p class="muted later-pieces">{playText.value.later(firstOf(later, (piece) => shortened(piece)).join(" "))}</p>
      )}
    </div>
  );
}

export function BoardCard(props: BoardCardProps): VNode {
  const { game, board, held, hint, onHint } = props;
  const t = playText.value;
  const { match, player } = game;
  const { card, park } = useTurnFocus(board, game.settled && (props.hand.active || board.over), ".review button");
  const move = (change: Change): void => {
    if (!props.hand.active) return;
    park(change);
    props.hand.move(change);
  };

  const [only, second] = board.setting.parts;
  const winner = winnerOf(match, board);
  const showValues = match.help !== "none" && !board.setting.misere;
  const waiting = match.opponent !== "human" && !props.hand.active ? "computer" : player;
  return (
    <section
      class="card board"
      ref={card}
      tabIndex={-1}
      aria-label={t.board}
      data-position={board.position}
      data-turn={board.over ? "over" : waiting}
    >
      <header>
        <h1 aria-live="polite">{board.over ? t.won[winner] : t.turn[player]}</h1>
        {match.opponent === "careless" && <span class="badge">{t.careless}</span>}
        <p class="muted">
          {only && !second ? gameRule(only.about) : t.oneOfSum}
          {sentenceGap.value}
          {board.setting.misere ? <b>{t.lastLoses}</b> : t.lastWins}
        </p>
      </header>
      <Notice problem={game.problem} />
      <Pieces
        board={board}
        hand={{ ...props.hand, move }}
        showValues={showValues}
        asNim={showValues && match.asNim}
        markedBit={hint?.bit ?? null}
        markedPiece={hint?.piece ?? null}
      />
      <PiecePager game={game} board={board} />
      <footer>
        <p class={`remark ${hint ? "hinted" : ""}`} aria-live="polite">
          {remark(props)}
        </p>
        <Button repeats onClick={game.undo}>
          {t.undo}
        </Button>
        <Button repeats onClick={game.redo} class={held ? "yields" : ""}>
          {t.redo}
        </Button>
        <Button onClick={onHint} class={held ? "yields" : ""}>
          {hint && !hint.last ? t.nextHint : t.hint}
        </Button>
        {held && <Confirm board={board} held={held} onMove={move} />}
      </footer>
    </section>
  );
}
