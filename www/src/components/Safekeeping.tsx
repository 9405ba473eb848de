// Where a teacher's work is kept, and the file that keeps it safe.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { mergeBackup, parseTeachingFile, printBackup } from "../state/backup";
import { faultOf, type LessonFault } from "../state/lesson";
import { keptSets, ownHomework } from "../state/ownHomework";
import { addLesson, lessonsRefused, ownLessons, unreadableLessons } from "../state/ownLessons";
import { visit } from "../state/routes";
import { teachingText } from "../text/teaching";
import { Button } from "./controls";
import { save, saveJson } from "./files";
import { Alert } from "./Notice";
import { useFile } from "./useFile";

export function Safekeeping(): VNode {
  const t = teachingText.value;
  const [outcome, setOutcome] = useState<LessonFault | [lessons: number, sets: number] | null>(null);
  const unreadable = [...unreadableLessons.value, ...ownHomework.unreadable.value];
  const file = useFile(async (text) => {
    try {
      const opened = parseTeachingFile(text);
      if ("screens" in opened) return visit("lesson", { lesson: `own.${addLesson(opened)}` });
      await mergeBackup(opened);
      setOutcome([opened.lessons.length, opened.homework.length]);
    } catch (error) {
      setOutcome(faultOf(error));
    }
  });
  const saveAll = async (): Promise<void> => saveJson(await printBackup(), "teaching.mexlab.json");
  const any = ownLessons.items.value.size + keptSets.value.length > 0;
  return (
    <section class="card safekeeping">
      <h2>{t.whereKept}</h2>
      <p class="muted">{t.mayBeDropped}</p>
      {(lessonsRefused.value || ownHomework.refused.value) && <Alert>{t.notAllSaved}</Alert>}
      <div class="buttons">
        <Button onClick={any ? saveAll : undefined}>{t.saveAll}</Button>
      </div>
      <label class="field">
        {t.openFile}
        <input type="file" accept=".json,.txt,application/json" onChange={file.open} />
      </label>
      {file.notice ??
        (Array.isArray(outcome) ? (
          <p role="status">{t.merged(...outcome)}</p>
        ) : (
          outcome && <Alert>{t.fault(outcome)}</Alert>
        ))}
      {unreadable.length > 0 && (
        <p class="notice buttons">
          {t.unreadable(unreadable.length)}
          <Button onClick={() => save(new Blob([unreadable.join("\n")]), "stored-lessons.txt")}>
            {t.saveUnreadable}
          </Button>
        </p>
      )}
    </section>
  );
}
