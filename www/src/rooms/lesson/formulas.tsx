// A slide's text. Formulas between dollar signs become MathML, and everything else stays text.
import type { ComponentChild, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import temml from "temml";
import { prepareTex, TEX_MACROS } from "../../base/tex";
import { tryTo } from "../../state/tryTo";
import "./formulas.css";

/** An escaped dollar, or a formula. As in Pandoc, one has no space inside its signs, so prices stay as they are. */
const FORMULA = /(\\\$|\$[^\s$](?:[^$\n]*[^\s$\\])?\$(?!\d))/;
const LONGEST_FORMULA = 500;

/** `undefined` if it is not a formula that may be shown. */
function typeset(formula: string): Element | undefined {
  if (formula.length > LONGEST_FORMULA) return undefined;
  return tryTo(() => {
    const holder = document.createElement("span");
    const options = { macros: { ...TEX_MACROS }, throwOnError: true, maxSize: [10, 100] as [number, number] };
    temml.render(prepareTex(formula.slice(1, -1)), holder, options);
    // Untrusted TeX can make no markup but the links and ids of \ref and \label.
    return holder.querySelector("a, [href], [id]") ? undefined : holder;
  });
}

function Formula({ formula }: { formula: string }): VNode {
  const math = useMemo(() => typeset(formula), [formula]);
  const holder = useRef<HTMLElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(math ?? formula), [formula]);
  return <span class="slide-formula" ref={holder} />;
}

export const withFormulas = (text: string): ComponentChild[] =>
  text
    .split(FORMULA)
    .map((part, place) => (place % 2 === 0 ? part : part === "\\$" ? "$" : <Formula key={place} formula={part} />));

export const findBadFormula = (text: string): string | undefined =>
  text.split(FORMULA).find((part, place) => place % 2 === 1 && part !== "\\$" && !typeset(part));
