// Choosing the position and the players without typing. The board behind follows each change.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { usePaged } from "../../components/bounded";
import { Button, Counter, Dialog, Segmented } from "../../components/controls";
import { Gallery } from "../../components/Gallery";
import { seed } from "../../components/numbers";
import type { Board, Part } from "../../engine/messages";
import { printGame, printPieces, printSetting } from "../../engine/notation";
import { askInView } from "../../engine/useAsk";
import { unlessLeft } from "../../state/address";
import { amend } from "../../state/routes";
import { gameName } from "../../text/games";
import { playText } from "../../text/play";
import type { Match } from "./match";
import { against, restart } from "./match";

const NEW_HEAP = "5";

function PartControls({ part, onChange }: { part: Part; onChange: (part: Part) => void }): VNode {
  const t = playText.value;
  const { about } = part;
  const heaps = part.layout === "heaps" ? part.pieces : null;
  const setHeaps = (heaps: string[]): void => onChange({ ...part, text: printPieces(heaps) });
  return (
    <>
      {"most" in about && (
        <Counter
          label={about.kind === "moore" ? t.mostHeaps : t.most}
          value={about.most}
          least={1n}
          onChange={(most) => onChange({ ...part, game: printGame(about.kind, most) })}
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
  match: Match;
  onOpen: (text: string) => void;
  onClose: () => void;
}

export function SetUp({ board: { setting, start }, match, onOpen, onClose }: SetUpProps): VNode {
  const t = playText.value;
  const [adding, setAdding] = useState(false);
  const setParts = (parts: Part[]): void => restart({ p: printSetting({ ...setting, parts }) });
  const { shown, pager } = usePaged(setting.parts);
  const random = (): unknown => askInView("random", { text: start, seed: seed() }).then(unlessLeft(onOpen), onClose);
  return (
    <Dialog class="set-up" title={t.setUp} onClose={onClose}>
      {shown.map(([index, part]) => (
        <fieldset key={index} class="part">
          <legend>{gameName(part.about.kind)}</legend>
          <PartControls
            part={part}
            onChange={(changed) => setParts(setting.parts.map((other) => (other === part ? changed : other)))}
          />
          {setting.parts.length > 1 && (
            <Button onClick={() => setParts(setting.parts.filter((other) => other !== part))}>
              {t.removeGame(gameName(part.about.kind))}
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
      <label class="check">
        <input
          type="checkbox"
          checked={setting.misere}
          onChange={() => restart({ p: printSetting({ ...setting, misere: !setting.misere }) })}
        />
        {t.misereChoice}
      </label>
      <h3>{t.opponent}</h3>
      <Segmented
        label={t.opponent}
        choices={t.opponents}
        chosen={match.opponent}
        onChoose={(opponent) => amend("play", against(match, opponent))}
      />
      {match.opponent === "careless" && <p class="muted">{t.carelessNote}</p>}
      {match.opponent !== "human" && (
        <>
          <h3>{t.whoStarts}</h3>
          <Segmented
            label={t.whoStarts}
            choices={{ you: t.player.you, computer: t.player.computer }}
            chosen={match.computerStarts ? "computer" : "you"}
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
