// The language of rules, folded away.
import type { VNode } from "preact";
import { ruleText } from "../../text/rule";
import "./Reference.css";

const SAMPLES = {
  clause: "n -> n - 1; n -> n - 3",
  loop: "for k in 1..n/2\nfor k in [1,3,4]\nfor d in divisors(n)",
  guard: "n -> n/2 if n > 0",
  split: "n -> a, n - a for a in 1..n-1",
  run: "n -> 1..n-1 if n > 0",
  pair: "(a,b) -> (a-1, b)",
  comment: "# …",
  operators: "+ - * / % & | ^ << >>\n== != < <= > >= && || ! ?:\nand or not mod",
  functions: "min max abs gcd isqrt pow\npopcount lowbit isprime",
};

export function Reference(): VNode {
  const t = ruleText.value;
  return (
    <details class="rule-reference">
      <summary>{t.reference}</summary>
      <dl>
        {(Object.keys(SAMPLES) as (keyof typeof SAMPLES)[]).map((topic) => (
          <div key={topic}>
            <dt>
              <code>{SAMPLES[topic]}</code>
            </dt>
            <dd>{t.topics[topic]}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
