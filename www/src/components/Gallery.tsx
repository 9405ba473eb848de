// Every game of the catalogue, by its picture.

import type { VNode } from "preact";
import type { Setting, Term } from "../engine/messages";
import { printSetting } from "../engine/notation";
import { useAsk } from "../engine/useAsk";
import { gameName, gameRule } from "../text/games";
import { knownText } from "../text/known";
import { PICTURE } from "./boards/input";
import { PieceBoard } from "./boards/PieceBoard";
import { extentOf, makeBoardStyle } from "./boards/sizing";
import { Button, Dialog } from "./controls";
import { KnownResult } from "./KnownResult";
import { useBoard } from "./match/useBoard";
import "./Gallery.css";

function GraphPicture(): VNode {
  return (
    <svg viewBox="0 0 120 50" class="graph-picture" aria-hidden="true">
      <path d="M12 25 46 9 108 25 76 41 46 9M12 25 76 41" />
      <path class="dots" d="M12 25h0M46 9h0M76 41h0M108 25h0" />
    </svg>
  );
}

/** The real board, small and out of reach. */
function Picture({ example, term }: { example: Setting; term: Term }): VNode {
  const pieces = useBoard(printSetting(example)).board?.pieces ?? [];
  const extents = pieces.map((piece) => extentOf(piece));
  const rows = extents.reduce((sum, extent) => sum + extent.rows, 0);
  const stone = Math.min(1.3, 4.4 / rows, ...extents.map((extent) => 11.5 / extent.columns));
  return (
    <div class="picture" style={makeBoardStyle(stone)} aria-hidden="true">
      <div>
        {term.about.kind === "graph" ? (
          <GraphPicture />
        ) : term.about.kind === "rule" ? (
          <code>n -&gt; …</code>
        ) : (
          pieces.map((piece) => <PieceBoard key={piece.index} piece={piece} input={PICTURE} />)
        )}
      </div>
    </div>
  );
}

interface GalleryProps {
  /** The open games, to which another can be added. */
  beside: Setting | undefined;
  onlyAdd?: boolean;
  onOpen: (text: string) => void;
  onClose: () => void;
}

export function Gallery({ beside, onlyAdd, onOpen, onClose }: GalleryProps): VNode {
  const t = knownText.value;
  const { answer } = useAsk("catalogue", {});
  const choose = (example: Setting, add: boolean | undefined) => (): void => {
    onClose();
    onOpen(printSetting(add && beside ? { ...beside, terms: [...beside.terms, ...example.terms] } : example));
  };
  return (
    <Dialog class="gallery" title={onlyAdd ? t.addTitle : t.gallery} onClose={onClose}>
      <ul>
        {answer?.flatMap((example) =>
          example.terms.map((term) => (
            <li key={term.game} class="column">
              <Picture example={example} term={term} />
              <Button class="pick" onClick={choose(example, onlyAdd)}>
                {gameName(term.about.kind)}
              </Button>
              <p class="muted">{gameRule(term.about)}</p>
              <KnownResult about={term.about} />
              {beside && !onlyAdd && (
                <Button class="quiet" label={t.addLabel(gameName(term.about.kind))} onClick={choose(example, true)}>
                  {t.add}
                </Button>
              )}
            </li>
          )),
        )}
      </ul>
    </Dialog>
  );
}
