// A game's graph, labelled as far as the steps have got.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ChartView } from "../../components/graph/ChartView";
import { usePlaces } from "../../components/graph/places";
import { pieceOf } from "./itinerary";
import { blankFrom, type PictureProps } from "./picture";

export function Unfolded({ itinerary: { chart }, step, onPick, onCells }: PictureProps): VNode | null {
  const places = usePlaces();
  const written = chart?.order.slice(0, Number(blankFrom(step))) ?? [];
  useLayoutEffect(() => {
    if (chart)
      onCells(
        written.map((node, place) => ({
          piece: pieceOf(chart, node),
          place: BigInt(place),
          evaluation: chart.nodes[node]?.evaluation ?? null,
        })),
      );
  }, [chart, written.length]);
  if (!chart) return null;
  return (
    <ChartView
      chart={chart}
      places={places}
      shown={(node) => (written.includes(node) ? "value" : "blank")}
      focus={chart.order[Number(step.place)]}
      onPick={(node) => onPick(pieceOf(chart, node))}
    />
  );
}
