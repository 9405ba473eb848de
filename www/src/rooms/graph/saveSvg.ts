// Saves the picture as it looks now, with nothing that it needs left behind in the page's styles.
import { save } from "../../components/files";

const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray"];
const LETTERING = ["font-family", "font-size", "font-weight", "text-anchor", "word-spacing"];
const MARGIN = 16;

export function saveSvg(): void {
  const picture = document.querySelector<SVGSVGElement>(".drawing .chart svg");
  if (!picture) return;
  const copy = picture.cloneNode(true) as SVGSVGElement;
  const originals = picture.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((element, index) => {
    const style = getComputedStyle(originals[index] ?? picture);
    const names = { g: [], text: [...PAINT, ...LETTERING] }[element.tagName] ?? PAINT;
    for (const name of names) element.setAttribute(name, style.getPropertyValue(name));
    if (element.matches(".grip")) element.remove();
    element.removeAttribute("class");
  });
  const box = picture.getBBox();
  const [x, y] = [Math.floor(box.x - MARGIN), Math.floor(box.y - MARGIN)];
  const [width, height] = [Math.ceil(box.width + 2 * MARGIN), Math.ceil(box.height + 2 * MARGIN)];
  const fill = getComputedStyle(picture).getPropertyValue("--card");
  const ground = document.createElementNS(picture.namespaceURI, "rect");
  for (const [name, value] of Object.entries({ x, y, width, height, fill })) ground.setAttribute(name, `${value}`);
  for (const [name, value] of Object.entries({ width, height, viewBox: `${x} ${y} ${width} ${height}` }))
    copy.setAttribute(name, `${value}`);
  copy.prepend(ground);

  save(new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" }), "graph.svg");
}
