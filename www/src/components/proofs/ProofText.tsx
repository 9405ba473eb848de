// The proof beside the board: the case in use is lit, and those met are ticked off.

import type { VNode } from "preact";
import { useCarried } from "../../base/stateHooks";
import type { Exchange } from "../../engine/messages";
import { sentenceGap } from "../../text/language";
import { proofText } from "../../text/proofs";
import type { MatchAgainstProof } from "./useProofMatch";
import { type Line, type Step, wording } from "./wording";
import "./ProofText.css";

function stepsOf(exchange: Exchange | null): Step[] {
  if (!exchange) return [];
  const steps: Step[] = [exchange.case];
  if (exchange.bit && exchange.moved) steps.push("fromZero");
  return steps;
}

/** Keeps a short sum or comparison on one line. A long sum may still break between its brackets. */
const keepTogether = (text: string): string => text.replace(/([^)]) ([+≈=<>]) /g, "$1\u00a0$2\u00a0");

export function ProofText({ match }: { match: MatchAgainstProof }): VNode {
  const t = proofText.value;
  const { claim, plan, lines, end } = wording.value[match.argument];
  const { exchange } = match;
  const lit = stepsOf(exchange);
  // Ticks outlast restarts and new positions, as no one game need meet every case.
  const met = useCarried<ReadonlySet<Step>>((last) => new Set([...(last ?? []), ...lit]));
  const isMet = ({ steps }: Line): boolean => steps.some((step) => met.has(step));
  // An opening needs another position, so it is asked for once the open game has shown the rest.
  const unmet = lines.filter((line) => !isMet(line));
  const next = unmet.find(({ steps }) => !steps.includes("opening")) ?? unmet[0];
  const failed = lit.includes("equal") || lit.includes("missing");
  return (
    <section class="card proof-text" aria-label={t.proof}>
      <h2>{keepTogether(claim)}</h2>
      <p>{keepTogether(plan)}</p>
      <ol>
        {lines.map((line) => {
          const current = line.steps.some((step) => lit.includes(step));
          return (
            <li
              key={line.steps[0]}
              class={current ? (failed ? "proof-failed" : "proof-lit") : undefined}
              aria-current={current ? "step" : undefined}
              data-case={line.steps[0]}
              data-met={isMet(line)}
            >
              <span class="proof-tick" role="img" aria-label={isMet(line) ? t.met : t.unmet}>
                {isMet(line) && "✓"}
              </span>
              {keepTogether(line.text)}
            </li>
          );
        })}
      </ol>
      <p class={match.turn === "over" && exchange && !match.wrongM ? "proof-lit" : undefined}>{keepTogether(end)}</p>
      <p class="proof-progress">
        <b>{t.progress(lines.length - unmet.length, lines.length)}</b>
        {sentenceGap.value}
        {next?.provoke ?? t.allMet}
      </p>
    </section>
  );
}
