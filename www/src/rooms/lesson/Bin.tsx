// Deleted lessons or screens, which wait here until they are brought back or erased.
import type { VNode } from "preact";
import { usePaged } from "../../parts/bounded";
import { Action } from "../../parts/controls";
import { type Deleted, erase, restore } from "../../state/shelf";
import { shortened } from "../../text/language";
import { teachingText } from "../../text/teaching";

export function titleOf({ place, lesson }: Deleted): string {
  const t = teachingText.value;
  return shortened(place === undefined ? lesson.title || t.untitled : lesson.screens[0]?.title || t.screen(place + 1));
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
            <Action label={t.bringBackOne(titleOf(item))} onClick={() => restore(item)}>
              {t.bringBack}
            </Action>
          </li>
        ))}
      </ul>
      {pager}
      <Action onClick={() => erase(deleted)}>{t.eraseDeleted}</Action>
    </details>
  );
}
