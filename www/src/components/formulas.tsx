// A lesson's text. Formulas between dollar signs become MathML, and everything else stays text.
import type { ComponentChild, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { later } from "../base/later";
import { prepareTex, TEX_MACROS } from "../base/tex";
import { tryTo } from "../state/tryTo";

/** An escaped dollar, or a formula. As in Pandoc, single signs have no space inside them, so prices stay as they are. */
const FORMULA = /(\\\$|\$\$[^$\n]+\$\$|\$[^\s$](?:[^$\n]*[^\s$\\])?\$(?!\d))/;
const LONGEST_FORMULA = 500;

/** A line must not start with one of these. */
const CLOSING = /^[.,:;?!)，。：；？！、）]*/;

/** Setting Temml up takes tens of milliseconds, so that waits for the first formula. */
export const typesetter = later(async () => (await import("temml")).default);

/** `undefined` if it is not a formula that may be shown, and `null` until that is known. */
function typeset(formula: string): Element | undefined | null {
  const temml = typesetter.value;
  if (!temml) return null;
  if (formula.length > LONGEST_FORMULA) return undefined;
  return tryTo(() => {
    const holder = document.createElement("span");
    const options = { macros: { ...TEX_MACROS }, throwOnError: true, maxSize: [10, 100] as [number, number] };
    temml.render(prepareTex(formula.replace(/^\$\$?|\$\$?$/g, "")), holder, options);
    // Untrusted TeX can make no markup but the links and ids of \ref and \label.
    return holder.querySelector("a, [href], [id]") ? undefined : holder;
  });
}

function Formula({ formula, closing }: { formula: string; closing: string }): VNode {
  const math = useMemo(() => typeset(formula), [formula, typesetter.value]);
  const holder = useRef<HTMLElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(math ?? formula, closing), [math, formula, closing]);
  return <span style={{ whiteSpace: math ? "nowrap" : undefined }} ref={holder} />;
}

const isFormula = (part: string | undefined, place: number): boolean => place % 2 === 1 && part !== "\\$";

export function withFormulas(text: string): ComponentChild[] {
  const parts = text.split(FORMULA);
  return parts.map((part, place) => {
    if (isFormula(part, place))
      return <Formula key={place} formula={part} closing={parts[place + 1]?.match(CLOSING)?.[0] ?? ""} />;
    return place % 2 === 1 ? "$" : isFormula(parts[place - 1], place - 1) ? part.replace(CLOSING, "") : part;
  });
}

export const findBadFormula = (text: string): string | undefined =>
  text.split(FORMULA).find((part, place) => isFormula(part, place) && typeset(part) === undefined);
