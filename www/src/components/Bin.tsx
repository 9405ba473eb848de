// What has been deleted, and waits here until it is brought back or erased.
import type { VNode } from "preact";
import { teachingText } from "../text/teaching";
import { usePaged } from "./bounded";
import { Button } from "./controls";

export interface Binned {
  key: string;
  title: string;
  restore: () => void;
}

export function Bin({ items, onErase }: { items: Binned[]; onErase: () => void }): VNode | null {
  const t = teachingText.value;
  const { shown, pager } = usePaged(items);
  if (items.length === 0) return null;
  return (
    <details class="bin">
      <summary>{t.deleted(items.length)}</summary>
      <ul class="stack">
        {shown.map(([, { key, title, restore }]) => (
          <li key={key} class="buttons">
            {title}
            <Button label={t.bringBackOne(title)} onClick={restore}>
              {t.bringBack}
            </Button>
          </li>
        ))}
      </ul>
      {pager}
      <Button onClick={onErase}>{t.eraseDeleted}</Button>
    </details>
  );
}
