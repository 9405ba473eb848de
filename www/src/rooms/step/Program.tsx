// The program being run, with the line of the current step marked.

import type { VNode } from "preact";
import { Select } from "../../components/controls";
import { amend, paramsOf } from "../../state/routes";
import { stepText } from "../../text/step";
import type { Phase } from "./phases";
import "./Program.css";

type Line = [step: Phase | null, code: string];

const LANGUAGES = Object.entries({ cpp: "C++", python: "Python" });

/** `split` is whether an option can be several pieces. */
const CODE = {
  cpp: (split: boolean): Line[] => [
    [null, "for (auto n : positions) {"],
    ["options", "  auto next = options(n);"],
    ["lookup", split ? "  auto parts = values(sg, next);" : "  auto v = values(sg, next);"],
    ["xor", "  auto v = xor_each(parts);"],
    ["drop", "  set seen(v.begin(), v.end());"],
    ["gap", "  int g = 0;"],
    ["gap", "  while (seen.count(g)) g++;"],
    ["write", "  sg[n] = g;"],
    [null, "}"],
  ],
  python: (split: boolean): Line[] => [
    [null, "for n in positions:"],
    ["options", "  opts = options(n)"],
    ["lookup", split ? "  parts = values(sg, opts)" : "  v = [sg[r] for r in opts]"],
    ["xor", "  v = map(xor_all, parts)"],
    ["drop", "  seen = set(v)"],
    ["gap", "  g = 0"],
    ["gap", "  while g in seen: g += 1"],
    ["write", "  sg[n] = g"],
  ],
};

export function Program({ phase, split }: { phase: Phase; split: boolean }): VNode {
  const t = stepText.value;
  const chosen = paramsOf("step").code;
  const choose = (code: string): void => amend("step", { code: code as typeof chosen });
  const { loop, ...steps } = t.plainProgram;
  const plain: Line[] = [
    [null, loop],
    ...Object.entries(steps).map(([step, code]): Line => [step as Phase, `  ${code}`]),
  ];
  const lines = (chosen === "plain" ? plain : CODE[chosen](split)).filter(([step]) => split || step !== "xor");
  return (
    <section class="card program">
      <header>
        <h2>{t.program}</h2>
        <Select
          label={t.programLanguage}
          choices={[["plain", t.plain], ...LANGUAGES]}
          chosen={chosen}
          onChoose={choose}
        />
      </header>
      <ol class={chosen}>
        {lines.map(([step, code]) => (
          <li key={code} aria-current={step === phase ? "step" : undefined}>
            {code}
          </li>
        ))}
      </ol>
    </section>
  );
}
