// A screen in miniature. It shows no values, since a lesson's page may be on the projector.

import type { VNode } from "preact";
import { withFormulas } from "../../components/formulas";
import { Picture } from "../../components/Picture";
import type { RoomScreen, Screen } from "../../state/lesson";
import { findLevel } from "../../state/levels";
import { parseAddress } from "../../state/link";
import { paramsOf } from "../../state/routes";
import { commonText } from "../../text/common";
import { shorten } from "../../text/language";
import { teachingText } from "../../text/teaching";
import { linesOf } from "./Slide";
import "./Thumbnail.css";

const LONGEST_DRAWN = 200;

const cells = (columns: number, rows: number): string =>
  Array.from(
    { length: columns * rows },
    (_, cell) =>
      `M${61 - 7 * columns + 14 * (cell % columns)} ${26 - 7 * rows + 14 * Math.floor(cell / columns)}h12v12h-12z`,
  ).join("");

const ring = (x: number, y: number): string => `M${x - 6} ${y}a6 6 0 1 0 12 0a6 6 0 1 0-12 0`;

const SKETCHES: Record<string, string> = {
  table: cells(7, 3),
  step: `${cells(7, 1)}M88 16Q74 2 60 16M88 16Q60-10 32 16`,
  graph: `M20 23 40 12M20 27 66 39M52 12 100 23M78 38 100 27M50 15 68 35${ring(14, 25)}${ring(46, 10)}${ring(72, 40)}${ring(106, 25)}`,
};
const LINES = "M20 12h80M20 25h80M20 38h50";

function drawRoom({ address }: RoomScreen): [picture: VNode, caption: string] {
  const { room: path, params } = parseAddress(address.slice(0, 1000));
  const [room = "", id] = path.split("/");
  const level = room === "levels" ? findLevel(id) : undefined;
  const position = level?.position ?? params.p;
  const name = Object.entries(commonText.value.rooms).find(([key]) => key === room)?.[1] ?? shorten(room);
  const caption = position ? `${name} · ${shorten(position, 40)}` : name;
  if (position && position.length <= LONGEST_DRAWN && (room === "play" || level))
    return [<Picture key="" position={position} look={level?.look ?? paramsOf("play", params).look} />, caption];
  return [
    <svg key="" viewBox="0 0 120 50" aria-hidden="true" class="sketch">
      <path d={Object.hasOwn(SKETCHES, room) ? SKETCHES[room] : LINES} />
    </svg>,
    caption,
  ];
}

export function Thumbnail({ screen, captioned }: { screen: Screen; captioned?: boolean }): VNode {
  const [picture, caption] =
    "address" in screen
      ? drawRoom(screen)
      : [
          <div key="" class="words" aria-hidden="true">
            {screen.kind === "code" ? (
              <pre>{shorten(screen.text, LONGEST_DRAWN)}</pre>
            ) : (
              withFormulas(shorten(linesOf(screen.text)[0] ?? "", LONGEST_DRAWN))
            )}
          </div>,
          teachingText.value.slideKinds[screen.kind],
        ];
  return (
    <div class="thumbnail">
      {picture}
      {captioned && <small>{caption}</small>}
    </div>
  );
}
