// The table as a textbook sets it out.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Pager } from "../../components/bounded";
import { Notice } from "../../components/Notice";
import { bigMin } from "../../components/numbers";
import { useRun } from "../../components/useRun";
import { leftBy, OptionValues, OutcomeLetter, Value } from "../../components/Value";
import type { Term, Trace } from "../../engine/messages";
import { printTerm } from "../../engine/notation";
import { useAsk } from "../../engine/useAsk";
import { joinRanges } from "../../text/language";
import { stepText } from "../../text/step";
import type { Itinerary } from "./itinerary";
import { optionsText } from "./Narration";
import { Textbook } from "./Textbook";

const ROWS = 25n;

interface RowProps {
  game: string;
  trace: Trace;
  current: boolean;
  onPick: () => void;
}

function Row({ game, trace, current, onPick }: RowProps): VNode {
  const t = stepText.value;
  const { options, summary, evaluation } = trace;
  const of = printTerm(game, trace.piece);
  return (
    <tr aria-current={current}>
      <th scope="row">{trace.piece}</th>
      <td>{options ? options.map(leftBy).join(", ") || t.none : (optionsText(trace) ?? t.tooMany)}</td>
      <td>
        {options ? <OptionValues game={game} options={options} /> : summary && joinRanges(summary.reached, "and")}
      </td>
      <td>
        <Value value={evaluation} of={of} tab onClick={onPick} />
      </td>
      <td>
        <OutcomeLetter evaluation={evaluation} />
      </td>
    </tr>
  );
}

interface FullTableProps {
  term: Term;
  itinerary: Itinerary;
  place: bigint;
  onPick: (piece: string) => void;
}

export function FullTable({ term, itinerary, place, onPick }: FullTableProps): VNode {
  const t = stepText.value;
  const [first, setFirst] = useState((place / ROWS) * ROWS);
  const count = Number(bigMin(ROWS, itinerary.last.place - first + 1n));
  const run = useRun(itinerary.chart ? null : term.game, first, count, 0n).cells;
  const stops = itinerary.chart ? itinerary.near.slice(Number(first), Number(first) + count) : run;
  const { last, problem } = useAsk("traces", { game: term.game, pieces: stops.map(({ piece }) => piece) });
  const { heap, position, ...columns } = t.columns;
  return (
    <>
      <Notice problem={problem} />
      <Textbook columns={[term.layout === "heaps" ? heap : position, ...Object.values(columns)]}>
        {last?.answer.map((trace) => (
          <Row
            key={trace.piece}
            game={term.game}
            trace={trace}
            current={stops.some((stop) => stop.piece === trace.piece && stop.place === place)}
            onPick={() => onPick(trace.piece)}
          />
        ))}
      </Textbook>
      <p class="muted">{t.outcomeKey}</p>
      {itinerary.last.place >= ROWS && (
        <Pager
          earlier={first > 0n ? () => setFirst(first - ROWS) : undefined}
          later={first + ROWS <= itinerary.last.place ? () => setFirst(first + ROWS) : undefined}
        />
      )}
    </>
  );
}
