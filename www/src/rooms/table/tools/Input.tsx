import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { AS_TYPED, Button } from "../../../components/controls";
import { divertPaste } from "../../../components/files";
import { useFile } from "../../../components/useFile";
import { toolsText } from "../../../text/tableTools";
import { startOf } from "./texts";

/** A text box stalls the page on much more than this. */
const EDITABLE = 100_000;

interface InputProps {
  label: string;
  example: string;
  text: string;
  onChange: (text: string) => void;
  /** The button that acts on the text. */
  children: ComponentChildren;
}

/** Text that is typed, pasted or read from a file. */
export function Input({ label, example, text, onChange, children }: InputProps): VNode {
  const t = toolsText.value;
  const picker = useRef<HTMLInputElement>(null);
  const file = useFile(onChange, { checked: true });
  const long = text.length > EDITABLE;
  const change = (text: string): void => {
    file.dismiss();
    onChange(text);
  };
  return (
    <>
      <textarea
        {...AS_TYPED}
        rows={5}
        aria-label={label}
        placeholder={example}
        readOnly={long}
        value={long ? startOf(text) : text}
        onInput={(event) => change(event.currentTarget.value)}
        onPaste={(event) => long || divertPaste(event, EDITABLE, change)}
      />
      {long && <small>{t.longInput}</small>}
      <div class="buttons">
        {children}
        <Button onClick={() => picker.current?.click()}>{t.openFile}</Button>
        {long && <Button onClick={() => change("")}>{t.clear}</Button>}
        <input ref={picker} type="file" hidden onChange={file.open} />
      </div>
      {file.notice}
    </>
  );
}
