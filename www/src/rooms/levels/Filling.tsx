// Filling in a level's table: each heap's options are drawn, and the player names their mex.

import type { VNode } from "preact";
import { ActionBar } from "../../components/ActionBar";
import { HeapsLeft } from "../../components/boards/HeapsLeft";
import { Button } from "../../components/controls";
import { useGuessing } from "../../components/guessing";
import { MexStrip } from "../../components/MexStrip";
import { useBoard } from "../../components/match/useBoard";
import { Notice } from "../../components/Notice";
import { textsOf, Value } from "../../components/Value";
import { markOf } from "../../engine/evaluation";
import type { ValuedMove } from "../../engine/messages";
import { printTerm, splitTerm } from "../../engine/notation";
import { useAsk } from "../../engine/useAsk";
import { askWhy } from "../../state/why";
import { levelText } from "../../text/levels";
import type { LevelMatch } from "./useAttempt";
import "./Filling.css";

function Option({ move }: { move: ValuedMove }): VNode {
  const { parts, option } = move;
  return (
    <li>
      <HeapsLeft move={move} />
      <small>{parts.length > 1 && `${parts.map(({ evaluation }) => markOf(evaluation)).join(" ⊕ ")} =`}</small>
      <Value value={option} />
    </li>
  );
}

export function Filling({ attempt: { start, blanks, change } }: { attempt: LevelMatch }): VNode {
  const t = levelText.value;
  const { game } = splitTerm(start);
  const heap = `${blanks.next}`;
  const { board, problem } = useBoard(printTerm(game, heap));
  const trace = useAsk("traces", { game, pieces: [heap] }).last?.answer[0];
  const guessing = useGuessing(game, heap, 4, () => change({ filling: blanks.next + 1 }));
  const { marked } = guessing;
  const piece = board?.pieces[0];
  // Splitting 1 from 4 and 4 from 1 leave the same.
  const keyOf = ({ parts }: ValuedMove): string => `${textsOf(parts).sort()}`;
  const options =
    piece?.choices?.filter((move, _, all) => all.find((other) => keyOf(other) === keyOf(move)) === move) ?? [];
  return (
    <>
      <section class="surface column filling" aria-live="polite">
        <Notice problem={problem ?? guessing.problem} />
        {piece && <h2>{(options.length > 0 ? t.canBecome : t.stuck)(piece.text)}</h2>}
        <ul>
          {options.length > 0 && (
            <li aria-hidden="true">
              <small>{t.columns[0]}</small>
              <span />
              <small>{t.columns[1]}</small>
            </li>
          )}{" "}
          {options.map((move) => (
            <Option key={move.code} move={move} />
          ))}
        </ul>
        {options.some(({ parts }) => parts.length > 1) && <small>{t.xorKey}</small>}
        <p>{options.length > 0 ? t.whichMissing : t.noneShown}</p>
        <p class="wrong">
          {marked && marked.kind !== "right" && (marked.kind === "reachable" ? t.taken : t.notFirst)(marked.guess)}
        </p>
      </section>
      <section class="card mex-card">
        <header>
          <h2>{t.fillTitle}</h2>
        </header>
        {trace && (
          <MexStrip
            game={game}
            trace={trace}
            cell={2.4}
            compact
            blankFrom={BigInt(blanks.next)}
            last={BigInt(blanks.last)}
            lit="all"
            onPick={(heap) => askWhy(printTerm(game, heap))}
          />
        )}
      </section>
      <ActionBar>
        {guessing.pad}
        <Button next class="quiet" onClick={() => change({ filling: blanks.next + 1, aided: true })}>
          {t.showMe}
        </Button>
      </ActionBar>
    </>
  );
}
