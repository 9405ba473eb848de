// What can be asked of a table: any heap's value, and whether a formula fits.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useRested } from "../../base/stateHooks";
import { Button, bindCode, Segmented } from "../../components/controls";
import { Notice } from "../../components/Notice";
import { ungroup } from "../../components/numbers";
import { Value } from "../../components/Value";
import { printPair, printTerm } from "../../engine/notation";
import { useAsk } from "../../engine/useAsk";
import { amend, linkTo, paramsOf } from "../../state/routes";
import { mexText } from "../../text/mex";
import { tableText } from "../../text/table";
import { openInStep, openPieceInStep } from "./sheet";
import "./questions.css";

const TYPING_PAUSE_MS = 300;

export function AnyHeap({ game }: { game: string }): VNode {
  const t = tableText.value;
  const [text, setText] = useState("10^18");
  const rested = useRested(text, TYPING_PAUSE_MS);
  const heap = useAsk("readNumber", rested === text ? { text: ungroup(text) } : null);
  const position = heap.answer === null ? null : printTerm(game, heap.answer);
  const sum = useAsk("sum", position ? { position } : null);
  return (
    <section class="card any-heap">
      <header>
        <h2>
          <label for="any-heap">{t.anyHeap}</label>
        </h2>
        {position && sum.answer && <a href={linkTo("play", { p: position })}>{t.playIt}</a>}
      </header>
      <p class="buttons">
        <input id="any-heap" {...bindCode(text, setText)} />
        <span role="status">
          {sum.answer && [`${t.hasValue} `, <Value key="value" value={sum.answer.total} of={position} tab />]}
        </span>
      </p>
      <Notice problem={heap.problem ?? sum.problem} text={heap.problem ? text : undefined} />
    </section>
  );
}

/** `last` is the last heap, or in a game of pairs the largest number, that has been computed. */
export function FormulaTest({ game, last, pairs }: { game: string; last: bigint | null; pairs: boolean }): VNode {
  const t = tableText.value;
  const { f: formula = "", claim } = paramsOf("table");
  const rested = useRested(formula, TYPING_PAUSE_MS);
  const asked = formula.trim() && rested === formula && last !== null ? { game, last, formula, claim } : null;
  const { answer, problem } = useAsk("checkFormula", asked);
  const miss = answer?.miss;
  const [first = 0n] = miss?.at ?? [];
  const pair = printPair(miss?.at ?? []);
  const piece = pairs ? pair : mexText.value.heap(`${first}`);
  const explain = (): void => (pairs ? openPieceInStep(game, pair) : openInStep(game, first));
  const examples = pairs ? { value: "a ^ b", lost: "a == b" } : { value: "n % 4", lost: "n % 4 == 0" };
  return (
    <section class="card formula-test">
      <header>
        <h2>
          <label for="formula">{t.testFormula}</label>
        </h2>
        <Segmented label={t.claim} choices={t.claims} chosen={claim} onChoose={(claim) => amend("table", { claim })} />
      </header>
      <input
        id="formula"
        placeholder={examples[claim]}
        aria-invalid={!!problem}
        {...bindCode(formula, (text) => amend("table", { f: text }))}
      />
      <Notice problem={problem} text={formula} />
      <p role="status">
        {answer && !miss && t.holds(answer.checked)}
        {miss && [
          claim === "value"
            ? t.failsValue(piece, miss.given, <Value value={miss.evaluation} />)
            : t.failsLost(piece, miss.given !== 0n, <Value value={miss.evaluation} />),
          " ",
          <Button key="why" class="link" onClick={explain}>
            {t.why}
          </Button>,
        ]}
      </p>
    </section>
  );
}
