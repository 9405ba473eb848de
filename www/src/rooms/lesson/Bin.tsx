// Deleted lessons or screens, which wait here until they are brought back or erased.
import type { VNode } from "preact";
import { usePaged } from "../../components/bounded";
import { Button } from "../../components/controls";
import { type Deleted, erase, restore } from "../../state/ownLessons";
import { shorten } from "../../text/language";
import { teachingText } from "../../text/teaching";

export function titleOf({ place, lesson }: Deleted): string {
  const t = teachingText.value;
  return shorten(place === undefined ? lesson.title || t.untitled : lesson.screens[0]?.title || t.screen(place + 1));
}

export function Bin({ deleted }: { deleted: Deleted[] }): VNode | null {
  const t = teachingText.value;
  const { shown, pager } = usePaged(deleted);
  if (deleted.length === 0) return null;
  return (
    <details class="bin">
      <summary>{t.deleted(deleted.length)}</summary>
      <ul>
        {shown.map(([, item]) => (
          <li key={item.key} class="buttons">
            {titleOf(item)}
            <Button label={t.bringBackOne(titleOf(item))} onClick={() => restore(item)}>
              {t.bringBack}
            </Button>
          </li>
        ))}
      </ul>
      {pager}
      <Button onClick={() => erase(deleted)}>{t.eraseDeleted}</Button>
    </details>
  );
}
