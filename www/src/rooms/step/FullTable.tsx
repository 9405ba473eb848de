// The table as a textbook sets it out.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Pager } from "../../components/bounded";
import { Notice } from "../../components/Notice";
import { bigMin, times } from "../../components/numbers";
import { leftBy, OptionValues, Value } from "../../components/Value";
import type { Part, Trace } from "../../engine/messages";
import { printTerm } from "../../engine/notation";
import { useAsk } from "../../engine/useAsk";
import { isCovered } from "../../state/settings";
import { listedRanges } from "../../text/language";
import { stepText } from "../../text/step";
import type { Course } from "./course";
import { optionsText } from "./Narration";
import { Textbook } from "./Textbook";

const ROWS = 25n;

function Row({
  game,
  trace,
  current,
  onPick,
}: {
  game: string;
  trace: Trace;
  current: boolean;
  onPick: () => void;
}): VNode {
  const t = stepText.value;
  const { options, summary, value } = trace;
  const of = printTerm(game, trace.piece);
  return (
    <tr aria-current={current}>
      <th scope="row">{trace.piece}</th>
      <td>{options ? options.map(leftBy).join(", ") || t.none : (optionsText(trace) ?? t.tooMany)}</td>
      <td>
        {options ? <OptionValues game={game} options={options} /> : summary && listedRanges(summary.reached, "and")}
      </td>
      <td>
        <Value value={value} of={of} tab onClick={onPick} />
      </td>
      <td>{isCovered(of) ? "?" : value === 0n ? <b>P</b> : "N"}</td>
    </tr>
  );
}

interface FullTableProps {
  part: Part;
  course: Course;
  place: bigint;
  onPick: (place: bigint) => void;
}

export function FullTable({ part, course, place, onPick }: FullTableProps): VNode {
  const t = stepText.value;
  const [first, setFirst] = useState((place / ROWS) * ROWS);
  const count = Number(bigMin(ROWS, course.last - first + 1n));
  const pieces = times(count).map((row) => course.pieceAt(first + BigInt(row)));
  const { last, problem } = useAsk("traces", { game: part.game, pieces });
  const { heap, position, ...columns } = t.columns;
  return (
    <>
      <Notice problem={problem} />
      <Textbook columns={[part.layout === "heaps" ? heap : position, ...Object.values(columns)]}>
        {last?.answer.map((trace) => (
          <Row
            key={trace.piece}
            game={part.game}
            trace={trace}
            current={trace.piece === course.pieceAt(place)}
            onPick={() => onPick(course.placeOf(trace.piece))}
          />
        ))}
      </Textbook>
      <p class="muted">{t.outcomeKey}</p>
      {course.last >= ROWS && (
        <Pager
          earlier={first > 0n ? () => setFirst(first - ROWS) : undefined}
          later={first + ROWS <= course.last ? () => setFirst(first + ROWS) : undefined}
        />
      )}
    </>
  );
}
