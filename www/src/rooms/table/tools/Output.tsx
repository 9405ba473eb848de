import type { VNode } from "preact";
import { CopyButton } from "../../../components/CopyButton";
import { Button } from "../../../components/controls";
import { save, TEXT_BYTES } from "../../../components/files";
import { toolsText } from "../../../text/tableTools";
import type { Text } from "./texts";

/** A text to read, copy or save. */
export function Output({ text, name }: { text: Text; name: string }): VNode {
  const t = toolsText.value;
  const tooLong = text.whole.size > TEXT_BYTES;
  // Safari copies only within the click, so a short text is not read back.
  const whole = (): Promise<string> =>
    tooLong ? Promise.reject() : text.clipped ? text.whole.text() : Promise.resolve(text.start);
  return (
    <>
      <textarea class="output" readOnly wrap="off" aria-label={t.output} value={text.start} />
      {text.clipped && <small>{t.onlyTheStart}</small>}
      <div class="buttons">
        <CopyButton
          text={`${text.whole.size} ${text.start}`}
          whole={whole}
          advice={tooLong ? t.tooLongToCopy : t.refused}
        >
          <Button onClick={() => save(text.whole, name)}>{t.save(name)}</Button>
        </CopyButton>
      </div>
    </>
  );
}
