// The board of every room. It draws the position that it is given, and passes the move chosen to `input`.

import type { ComponentChildren, VNode } from "preact";
import type { Board, ValuedMove } from "../../engine/messages";
import { playText } from "../../text/play";
import { PICTURE } from "./input";
import { buttonLabel } from "./labels";
import { Pieces, type PiecesLook } from "./Pieces";
import type { BoardInput } from "./useMoveInput";
import "./PlayableBoard.css";

interface PlayableBoardProps extends PiecesLook {
  board: Board | null | undefined;
  class: string;
  /** Without it the board is a picture, which may still show a move. */
  input?: BoardInput;
  shown?: ValuedMove | null;
  header?: ComponentChildren;
  /** Drawn in place of the plain list of pieces. */
  drawing?: VNode;
  /** Comes between the pieces and the footer. */
  pager?: ComponentChildren;
  /** What stands in the footer, before the button that confirms a tap. */
  children?: ComponentChildren;
}

export function PlayableBoard(props: PlayableBoardProps): VNode {
  const { board, input, shown = null, header, drawing, pager, children, class: look, ...pieces } = props;
  const tapped = input?.tapped;
  return (
    <section
      class={look}
      ref={input?.frame}
      tabIndex={input?.turn ? -1 : undefined}
      aria-label={input?.turn && playText.value.board}
      data-position={board?.position}
      data-turn={board ? input?.turn : undefined}
    >
      {header}
      {drawing ?? (board && <Pieces board={board} input={input ?? { ...PICTURE, shown }} {...pieces} />)}
      {pager}
      {(children || tapped) && (
        <footer class="inline">
          {children}
          {tapped && (
            <button
              type="button"
              class="primary confirm"
              data-move={tapped.leadsTo ?? undefined}
              onClick={() => input.play(tapped)}
            >
              {buttonLabel(tapped, 16)}
            </button>
          )}
        </footer>
      )}
    </section>
  );
}
