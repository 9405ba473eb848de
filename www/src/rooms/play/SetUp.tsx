// Choosing the position and the players without typing. The board behind follows each change.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { usePaged } from "../../components/bounded";
import { Button, Checkbox, Counter, Dialog, Segmented } from "../../components/controls";
import { Gallery } from "../../components/Gallery";
import { randomSeed } from "../../components/numbers";
import type { Board, Term } from "../../engine/messages";
import { printGame, printPieces, printSetting } from "../../engine/notation";
import { askInView } from "../../engine/useAsk";
import { unlessLeft } from "../../state/address";
import { gameName } from "../../text/games";
import { playText } from "../../text/play";
import { changeOpponent, restart } from "./settings";
import type { PlayMatch } from "./usePlayMatch";
import "./SetUp.css";

const NEW_HEAP = "5";

function TermControls({ term, onChange }: { term: Term; onChange: (term: Term) => void }): VNode {
  const t = playText.value;
  const { about } = term;
  const heaps = term.layout === "heaps" ? term.pieces : null;
  const setHeaps = (heaps: string[]): void => onChange({ ...term, text: printPieces(heaps) });
  return (
    <>
      {"most" in about && (
        <Counter
          label={about.kind === "moore" ? t.mostHeaps : t.most}
          value={about.most}
          least={1n}
          onChange={(most) => onChange({ ...term, game: printGame(about.kind, most) })}
        />
      )}
      {heaps?.map((heap, index) => (
        <Counter
          key={index}
          label={t.heapNumber(index + 1)}
          value={BigInt(heap)}
          least={1n}
          onChange={(size) => setHeaps(heaps.map((other, place) => (place === index ? `${size}` : other)))}
        >
          <Button
            class="quiet"
            label={t.removeHeap(index + 1)}
            onClick={heaps.length > 1 ? () => setHeaps(heaps.filter((_, place) => place !== index)) : undefined}
          >
            ✕
          </Button>
        </Counter>
      ))}
      {heaps && (
        <Button repeats onClick={() => setHeaps([...heaps, NEW_HEAP])}>
          {t.addHeap}
        </Button>
      )}
    </>
  );
}

interface SetUpProps {
  board: Board;
  match: PlayMatch;
  onOpen: (text: string) => void;
  onClose: () => void;
}

export function SetUp({ board: { setting, start }, match, onOpen, onClose }: SetUpProps): VNode {
  const t = playText.value;
  const [adding, setAdding] = useState(false);
  const setTerms = (terms: Term[]): void => restart({ p: printSetting({ ...setting, terms }) });
  const { shown, pager } = usePaged(setting.terms);
  const random = (): unknown =>
    askInView("deal", { text: start, seed: randomSeed() }).then(unlessLeft(onOpen), onClose);
  return (
    <Dialog class="set-up" title={t.setUp} onClose={onClose}>
      {shown.map(([index, term]) => (
        <fieldset key={index} class="stack">
          <legend>{gameName(term.about.kind)}</legend>
          <TermControls
            term={term}
            onChange={(changed) => setTerms(setting.terms.map((other) => (other === term ? changed : other)))}
          />
          {setting.terms.length > 1 && (
            <Button onClick={() => setTerms(setting.terms.filter((other) => other !== term))}>
              {t.removeGame(gameName(term.about.kind))}
            </Button>
          )}
        </fieldset>
      ))}
      {pager}
      <div class="buttons">
        <Button onClick={() => setAdding(true)}>{t.addGame}</Button>
        <Button onClick={random}>{t.random}</Button>
      </div>
      {adding && <Gallery beside={setting} onlyAdd onOpen={(p) => restart({ p })} onClose={() => setAdding(false)} />}
      <Checkbox
        checked={setting.misere}
        onChange={() => restart({ p: printSetting({ ...setting, misere: !setting.misere }) })}
      >
        {t.misereChoice}
      </Checkbox>
      <h3>{t.opponent}</h3>
      <Segmented label={t.opponent} choices={t.opponents} chosen={match.params.vs} onChoose={changeOpponent} />
      {match.params.vs === "careless" && <p class="muted">{t.carelessNote}</p>}
      {match.params.vs !== "human" && (
        <>
          <h3>{t.whoStarts}</h3>
          <Segmented
            label={t.whoStarts}
            choices={{ you: t.player.you, computer: t.player.computer }}
            chosen={match.players.computerStarts ? "computer" : "you"}
            onChoose={(first) => restart({ first })}
          />
        </>
      )}
      <Button class="primary" onClick={onClose}>
        {t.done}
      </Button>
    </Dialog>
  );
}
