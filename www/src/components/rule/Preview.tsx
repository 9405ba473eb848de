// What a rule does to one piece, and its first values.
import type { VNode } from "preact";
import { commonText } from "../../text/common";
import { joinList, shorten } from "../../text/language";
import { mexText } from "../../text/mex";
import { ruleText } from "../../text/rule";
import { NumberField } from "../NumberField";
import { times } from "../numbers";
import { Value } from "../Value";
import { GRID_SIDE, type Start, type Trial } from "./useTrial";
import "./Preview.css";

const MOST_OPTIONS = 12;

function movesSentence(piece: string, options: string[][]): string {
  const t = ruleText.value;
  const texts = options.slice(0, MOST_OPTIONS).map((parts) => shorten(parts.join(" + "), 40) || mexText.value.nothing);
  if (options.length === 0) return t.noMove(piece);
  return (options.length > MOST_OPTIONS ? t.manyMoves : t.moves)(piece, joinList(texts, "or"));
}

function PairValues({ values }: { values: bigint[] }): VNode {
  const side = times(GRID_SIDE);
  return (
    <table class="first-pairs" aria-label={ruleText.value.firstValues}>
      <tbody>
        <tr>
          <td class="muted">a \ b</td>
          {side.map((b) => (
            <th key={b} scope="col">
              {b}
            </th>
          ))}
        </tr>
        {side.map((a) => (
          <tr key={a}>
            <th scope="row">{a}</th>
            {values.slice(a * GRID_SIDE, (a + 1) * GRID_SIDE).map((value, b) => (
              <td key={b}>
                <Value value={value} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface PreviewProps {
  trial: Trial;
  start: Start;
  onStart: (start: Start) => void;
}

export function Preview({ trial: { findings, stale }, start: [a, b], onStart }: PreviewProps): VNode | null {
  const t = ruleText.value;
  const { pairs, piece, options, values, finished } = findings;
  if (!piece) return null;
  return (
    <section class="rule-preview" aria-busy={stale}>
      <div class="stack">
        <div class="buttons">
          {pairs ? t.tryPair : t.tryHeap}
          <NumberField label={pairs ? t.first : t.heap} value={a} onChange={(a) => onStart([a, b])} />
          {pairs && <NumberField label={t.second} value={b} onChange={(b) => onStart([a, b])} />}
        </div>
        <p role="status">{options && movesSentence(piece, options)}</p>
        {!finished && <p class="muted working">{commonText.value.working}</p>}
      </div>
      {values && (
        <div class="stack">
          <h3 class="muted">{pairs ? t.firstValues : t.firstHeaps}</h3>
          {pairs ? (
            <PairValues values={values} />
          ) : (
            <ol class="first-heaps buttons">
              {values.map((value, heap) => (
                <li key={heap}>
                  <Value value={value} /> <small>{heap}</small>
                </li>
              ))}
            </ol>
          )}
        </div>
      )}
    </section>
  );
}
