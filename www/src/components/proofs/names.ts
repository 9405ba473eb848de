// What the proofs call the terms and brackets of their sums.
import type { Letter, SceneBracket } from "../../engine/messages";
import { proofText } from "../../text/proofs";

const SYMBOLS = { g: "G", gPrime: "G′", h: "H", a: "A", s: "S", star: "*m" };

export const letterName = (letter: Letter): string => (letter === "heaps" ? proofText.value.heaps : SYMBOLS[letter]);

export const bracketName = ({ terms }: SceneBracket): string =>
  terms.map((term) => letterName(term.letter)).join(" + ");
