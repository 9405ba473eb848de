// What the class, or one student, made of one question.

import type { VNode } from "preact";
import { Button } from "../../components/controls";
import { choicesOn, useBoard } from "../../components/match/useBoard";
import { wordNumbers } from "../../components/questions/answers";
import { Explanation } from "../../components/questions/Explanation";
import { moveName } from "../../components/questions/moveName";
import { wordMove } from "../../components/questions/moveWords";
import type { Attempt, Question } from "../../engine/messages";
import { useAsk } from "../../engine/useAsk";
import { foldName } from "../../state/codes";
import { forEngine, type OwnSet, varies } from "../../state/homework";
import { homeworkText, nameOfTask } from "../../text/homework";
import { shorten } from "../../text/language";
import { countOf, findSharedSlips, type Row } from "./marks";
import { QuestionPreview } from "./QuestionPreview";

export function SharedSlips({ rows, place }: { rows: Row[]; place: number }): VNode {
  const t = homeworkText.value;
  return (
    <>
      {findSharedSlips(rows, [place]).map(({ slip, students }) => (
        <p key={slip} data-shared-slip={slip}>
          <b>{t.sameSlip(students)}</b> {t.slips[slip]}
        </p>
      ))}
    </>
  );
}

function ChosenMoves({ position, codes }: { position: string; codes: string[] }): VNode {
  const { board } = useBoard(position);
  const chosen = choicesOn(board).filter(({ code }) => codes.includes(code));
  return <>{chosen.map((move) => wordMove(move, board)).join("; ")}</>;
}

function PlayedMoves({ position, codes }: { position: string; codes: string[] }): VNode {
  const history = useBoard(position, codes).board?.history ?? [];
  return <>{shorten(history.map(({ move }) => moveName(move)).join("; "), 400)}</>;
}

function GivenAnswer({ question, attempt }: { question: Question; attempt: Attempt }): VNode | null {
  const t = homeworkText.value;
  if (question.kind === "beat")
    return (
      <p>
        {attempt.numbers[0] ? t.played.studentFirst : t.played.computerFirst}
        <b>
          <PlayedMoves position={question.position} codes={attempt.moves} />
        </b>
      </p>
    );
  const words = wordNumbers(question, attempt.numbers);
  const moved = question.kind === "move" || question.kind === "moves";
  if (!words && !moved) return null;
  return (
    <p>
      {t.answered}
      <b>{moved ? <ChosenMoves position={question.position} codes={attempt.moves} /> : shorten(words, 200)}</b>
    </p>
  );
}

interface FindingsProps {
  set: OwnSet;
  rows: Row[];
  place: number;
  row: Row | undefined;
  onGoOver: () => void;
  onRemove: (row: Row) => void;
}

export function Findings({ set, rows, place, row, onGoOver, onRemove }: FindingsProps): VNode {
  const t = homeworkText.value;
  const [task, attempt, grade] = [set.questions[place], row?.attempts[place] ?? null, row?.grades[place]];
  const { answer } = useAsk("solution", {
    homework: forEngine(set),
    student: foldName(row?.name ?? ""),
    place,
    attempt,
  });
  const question = answer?.exercise.question;
  return (
    <section class="card class-findings">
      <small>{t.tally(place + 1, countOf(rows, place, "wrong"), countOf(rows, place, "blank"))}</small>
      <h2>{task && nameOfTask(task)}</h2>
      {question && <QuestionPreview question={question} />}
      {varies(set, task) && !row && <small>{t.example}</small>}
      {!row && <SharedSlips rows={rows} place={place} />}
      {row && grade && (
        <div class="stack" aria-live="polite">
          <h3>{t.at(shorten(row.label), t.grades[grade.kind])}</h3>
          {question && attempt && answer.marking && (
            <>
              <GivenAnswer question={question} attempt={attempt} />
              {answer.marking.slip && <p>{t.at(t.likelySlip, t.slips[answer.marking.slip])}</p>}
              <Explanation question={question} marking={{ ...answer.marking, slip: null }} />
            </>
          )}
          {answer && !answer.marking && attempt && <p>{t.unfit}</p>}
          <Button class="link" onClick={() => onRemove(row)}>
            {t.removeStudent}
          </Button>
        </div>
      )}
      <Button class="go-over" onClick={onGoOver}>
        {t.goOver}
      </Button>
    </section>
  );
}
