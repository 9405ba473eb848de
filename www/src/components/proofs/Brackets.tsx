// The sum as the proof sees it: named terms on their own boards, inside their brackets.

import { Fragment, type VNode } from "preact";
import type { Board, BoardPiece, ProofScene, SceneTerm } from "../../engine/messages";
import { covering } from "../../state/settings";
import { gameName, gameRule } from "../../text/games";
import { shortened } from "../../text/language";
import { proofText } from "../../text/proofs";
import { type Hand, walkChoices } from "../boards/hand";
import { PieceBoard } from "../boards/PieceBoard";
import { stoneSize, useSteadySize } from "../boards/sizing";
import { TokenBoard } from "../boards/TokenBoard";
import { firstOf } from "../bounded";
import { useSize } from "../hooks";
import { Value } from "../Value";
import { bracketName, letterName } from "./names";

const LARGEST_STONE = 2.9;
const NUMBERED = ["heap", "pins", "queen", "token"];

const piecesOf = (board: Board, parts: number[]): BoardPiece[] =>
  board.pieces.filter((piece) => parts.includes(piece.part));

function Part({ board, part, hand }: { board: Board; part: number; hand: Hand }): VNode {
  const pieces = piecesOf(board, [part]);
  const game = board.setting.parts[part]?.game ?? "";
  return (
    <div class="proof-pieces">
      {pieces.length === 0 && <p class="muted">{proofText.value.empty}</p>}
      {pieces[0]?.view.kind === "token" && <TokenBoard game={game} pieces={pieces} hand={hand} showValues={false} />}
      {pieces.map((piece) => (
        <Fragment key={`${board.start} ${piece.index}`}>
          <b>{NUMBERED.includes(piece.view.kind) && shortened(piece.text, 12)}</b>
          <div class="piece">
            <PieceBoard piece={piece} hand={hand} />
          </div>
        </Fragment>
      ))}
    </div>
  );
}

/** The values that S can move to, and whether the heap's size is among them. */
function Reach({ values, m }: { values: bigint[]; m: bigint }): VNode {
  const t = proofText.value;
  if (values.length === 0) return <p class="proof-reach">{t.noReach}</p>;
  return (
    <p class="proof-reach">
      <span>
        {t.reach} {firstOf(values, (value) => [<Value key={value} value={value} />, " "])}
      </span>
      {!covering.value && <span>{(values.includes(m) ? t.inReach : t.outOfReach)(<Value value={m} />)}</span>}
    </p>
  );
}

function Term({ scene, term, hand }: { scene: ProofScene; term: SceneTerm; hand: Hand }): VNode {
  const { board, reach } = scene;
  const name = letterName(term.letter);
  const heap = scene.brackets[0]?.terms[1];
  const touched = hand.shown && term.parts.includes(hand.shown.part);
  // A move's value is that of the piece moved in, which is the term's if it has no other piece.
  const ahead = touched && reach && piecesOf(board, term.parts).length === 1 ? hand.shown : null;
  return (
    <fieldset class={`proof-term ${touched ? "proof-touched" : ""}`} aria-label={name}>
      {term.parts.map((part, place) => {
        const about = board.setting.parts[part]?.about;
        return (
          <Fragment key={part}>
            <p class="proof-term-name">
              {place === 0 && <b class="proof-letter">{name}</b>}
              {place === 0 && reach && <Value value={term.value} of={term.position} tab />}
              {place === 0 && reach && (
                <span class="proof-ahead">{ahead && ["→ ", <Value key="ahead" value={ahead.value} />]}</span>
              )}
              {about && (
                <small>
                  <b>{gameName(about.kind)}</b> {gameRule(about)}
                </small>
              )}
            </p>
            <Part board={board} part={part} hand={hand} />
          </Fragment>
        );
      })}
      {reach && heap && term.letter === "s" && <Reach values={reach} m={heap.value} />}
    </fieldset>
  );
}

export function Brackets({ scene, hand }: { scene: ProofScene; hand: Hand }): VNode {
  const t = proofText.value;
  const { board, brackets } = scene;
  const [measured, frame] = useSize();
  const several = brackets.length > 1;
  const stacked = matchMedia("(max-width: 56rem)").matches;

  // There are two columns: two brackets, or the two terms of the only one.
  const columns = several ? brackets.map(({ terms }) => terms) : (brackets[0]?.terms.map((term) => [term]) ?? []);
  const sizes = columns.map((terms) => {
    const parts = terms.flatMap((term) => term.parts);
    const around = 2.6 * parts.length + (several ? 2.6 : 1.5) + (scene.reach ? 3 : 0);
    const [across, down] = stacked ? [frame.width, 3 * parts.length + 3] : [frame.width / 2 - 1, frame.height - around];
    return stoneSize(piecesOf(board, parts), hand, across - 4, down);
  });
  const scope = `${board.start} ${frame.width} ${stacked || frame.height}`;
  const stone = useSteadySize(scope, Math.min(LARGEST_STONE, ...sizes));

  const sides = several
    ? brackets.map((bracket, place) => (
        <div key={place} class="proof-bracket">
          <p class="proof-bracket-name">
            <b>{bracketName(bracket)}</b>
            <span class={bracket.win ? "proof-won" : "muted"}>{bracket.win ? t.outcome.won : t.outcome.lost}</span>
          </p>
          {bracket.terms.map((term) => (
            <Term key={term.parts[0]} scene={scene} term={term} hand={hand} />
          ))}
        </div>
      ))
    : columns.flat().map((term) => (
        <div key={term.parts[0]} class="proof-bracket">
          <Term scene={scene} term={term} hand={hand} />
        </div>
      ));
  return (
    <div class="pieces-frame" ref={measured}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only routes arrow keys among the buttons inside */}
      <div class="proof-sum" style={{ "--stone": `${stone}rem` }} onKeyDown={walkChoices}>
        {sides[0]}
        <b class="proof-plus">+</b>
        {sides[1]}
      </div>
    </div>
  );
}
