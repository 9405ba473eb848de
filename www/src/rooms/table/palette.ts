import { colourOf } from "../../components/Value";

/** The colours that values have everywhere, for drawing on a canvas. */
export function palette(): { of: (value: number) => string; named: (name: string) => string } {
  const style = getComputedStyle(document.documentElement);
  const named = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const colours = Array.from({ length: 9 }, (_, value) => named(colourOf(BigInt(value))));
  return { of: (value) => colours[value && ((value - 1) % 8) + 1] ?? "", named };
}
