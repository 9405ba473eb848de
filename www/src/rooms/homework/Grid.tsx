// Students by questions.

import type { VNode } from "preact";
import { usePaged } from "../../components/bounded";
import { Button } from "../../components/controls";
import type { Task } from "../../state/homework";
import { homeworkText, shortNameOfTask } from "../../text/homework";
import { shorten } from "../../text/language";
import { countOf, type Row } from "./marks";
import "./Grid.css";

const SIGNS = { right: "✓", wrong: "✗", blank: "–" };

export interface Chosen {
  place: number;
  /** A student's key. */
  student?: string;
}

interface GridProps {
  questions: Task[];
  rows: Row[];
  chosen: Chosen;
  onChoose: (chosen: Chosen) => void;
}

/** By keyboard, a cell is chosen by its column's head and then its row's. */
export function Grid({ questions, rows, chosen, onChoose }: GridProps): VNode {
  const t = homeworkText.value;
  const { shown, pager } = usePaged(rows);
  return (
    <>
      <div class="marks-grid">
        <table>
          <thead>
            <tr>
              <th scope="col">{t.name}</th>
              {questions.map((task, place) => (
                <th key={place} scope="col">
                  <Button class="choice" pressed={place === chosen.place} onClick={() => onChoose({ place })}>
                    {place + 1} <span>{shortNameOfTask(task)}</span>
                  </Button>
                </th>
              ))}
              <th scope="col">{t.score}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(([, { key, label, grades, score }]) => (
              <tr key={key}>
                <th scope="row">
                  <Button
                    class="choice"
                    pressed={key === chosen.student}
                    onClick={() => onChoose({ place: chosen.place, student: key })}
                  >
                    {shorten(label)}
                  </Button>
                </th>
                {grades.map(({ kind }, place) => (
                  // biome-ignore lint/a11y/useKeyWithClickEvents: the heads do the same
                  <td
                    key={place}
                    data-grade={kind}
                    aria-label={t.grades[kind]}
                    aria-current={key === chosen.student && place === chosen.place}
                    onClick={() => onChoose({ place, student: key })}
                  >
                    {SIGNS[kind]}
                  </td>
                ))}
                <td>
                  <b>{score}</b>
                </td>
              </tr>
            ))}
          </tbody>
          <tfoot hidden={rows.length === 0}>
            <tr>
              <th scope="row">{t.grades.right}</th>
              {questions.map((_, place) => (
                <td key={place}>{`${countOf(rows, place, "right")}/${rows.length}`}</td>
              ))}
              <td />
            </tr>
          </tfoot>
        </table>
      </div>
      {pager}
    </>
  );
}
