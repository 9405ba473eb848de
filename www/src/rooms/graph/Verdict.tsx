// Who wins from where the tokens stand, and the way to go and play it.

import type { VNode } from "preact";
import { firstOf } from "../../components/bounded";
import { positionAt } from "../../components/graph/nodes";
import { Notice } from "../../components/Notice";
import { Value } from "../../components/Value";
import type { Chart } from "../../engine/messages";
import { useAsk } from "../../engine/useAsk";
import { roomLink } from "../../state/rooms";
import { covering, isCovered } from "../../state/settings";
import { graphText } from "../../text/graph";

interface VerdictProps {
  chart: Chart;
  /** The position that is charted. It may have more tokens than the chart. */
  text: string;
  misere: boolean;
  /** Whether to say who wins. */
  told: boolean;
}

const TERMS_SHOWN = 10;

export function Verdict({ chart, text, misere, told }: VerdictProps): VNode {
  const t = graphText.value;
  const { tokens, nodes } = chart;
  const [first = 0, several] = [tokens[0], tokens.length > 1];
  const position = several ? text : positionAt(chart, first, misere);
  const { answer: sum, problem } = useAsk("sum", several ? { position } : null);
  // Until the XOR arrives, dots hold its place, so that the card keeps its height.
  const waiting = several && !sum && !problem;
  const total = (several ? sum?.total : nodes[first]?.value) ?? null;
  const win = several ? (total === null ? null : total !== 0n) : (nodes[first]?.win ?? null);
  const hidden = covering.value && isCovered(position);
  const term = (token: number): VNode => <Value value={nodes[token]?.value ?? null} of={positionAt(chart, token)} />;
  const terms = firstOf(tokens, term, TERMS_SHOWN).map((drawn, index) => [index > 0 && " ⊕ ", drawn]);
  const value = waiting ? "…" : <Value value={total} of={position} tab />;
  if (!tokens.length) return <p class="card muted">{t.noTokens}</p>;
  return (
    <section class="card verdict">
      {told && !hidden && waiting && <h2>…</h2>}
      {told && !hidden && win !== null && <h2>{win ? t.moverWins : t.moverLoses}</h2>}
      {told && (waiting || total !== null) && <p>{several ? t.tokensAdd(terms, value) : t.tokenValue(value)}</p>}
      <Notice problem={problem} />
      <a href={roomLink("play", text)}>{t.play}</a>
    </section>
  );
}
