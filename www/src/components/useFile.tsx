import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { encodingText } from "../text/encodings";
import { errorText } from "../text/errors";
import { Button, Select } from "./controls";
import { type FileFault, readText } from "./files";
import { Alert } from "./Notice";

interface FileOpener {
  /** For the `onChange` of a file field. */
  open: (event: { currentTarget: HTMLInputElement }) => Promise<void>;
  /** Why the last file gave no text, or the offer to read it in another encoding. */
  notice: VNode | null;
  dismiss: () => void;
}

/** A file that had unreadable characters as UTF-8, and its text in the encoding chosen since. */
interface Doubt {
  file: File;
  encoding: string;
  text: string;
  /** Where the first of them was. */
  at: number;
}

const CONTEXT = 20;
/** What a wrong encoding leaves: replacement characters, or the zero bytes of UTF-16. */
const UNREADABLE = /[\ufffd\0]/;

/**
 * Reads a file whose every character matters. A doubtful text waits for the user, unless it is `checked`: it goes
 * to a reader that refuses unreadable characters where they matter.
 */
export function useFile(onText: (text: string) => void, { checked }: { checked?: boolean } = {}): FileOpener {
  const [state, setState] = useState<FileFault | Doubt | null>(null);
  const latest = useRef<object | null>(null);
  const dismiss = (): void => {
    latest.current = null;
    setState(null);
  };
  const read = async (file: File, encoding: string, earlier?: Doubt): Promise<void> => {
    const reading = readText(file, encoding);
    latest.current = reading;
    const result = await reading;
    if (latest.current !== reading) return;
    if (typeof result === "string") return setState(result);
    const at = earlier?.at ?? result.text.search(UNREADABLE);
    setState(at < 0 ? null : { file, encoding, text: result.text, at });
    if (at < 0 || checked) onText(result.text);
  };
  /** Lets the user name the encoding, and shows what that makes of the characters that were unreadable. */
  const offer = (doubt: Doubt): VNode => {
    const t = encodingText.value;
    const { file, encoding, text, at } = doubt;
    const unreadable = UNREADABLE.test(text);
    const sample = text.slice(Math.max(0, at - CONTEXT), at + CONTEXT).replaceAll("\0", "\ufffd");
    const choose = (encoding: string): void => void read(file, encoding, doubt);
    const accept = (): void => {
      dismiss();
      onText(text);
    };
    return (
      <div class={`field encoding-offer ${checked ? "muted" : "notice"}`} role={checked ? "status" : "alert"}>
        <p>{unreadable ? t.unreadable[checked ? "used" : "waiting"] : t.readable}</p>
        {!checked && <code>…{sample.replace(/\s+/g, " ")}…</code>}
        <div class="buttons">
          <Select label={t.encoding} choices={Object.entries(t.names)} chosen={encoding} onChoose={choose} />
          {!checked && <Button onClick={accept}>{unreadable ? t.openAnyway : t.open}</Button>}
        </div>
      </div>
    );
  };
  return {
    open: async ({ currentTarget: field }) => {
      const file = field.files?.[0];
      if (!file) return;
      await read(file, "utf-8");
      // Otherwise choosing the same file again, after editing it, would do nothing.
      field.value = "";
    },
    notice: state && (typeof state === "string" ? <Alert>{errorText.value.files[state]}</Alert> : offer(state)),
    dismiss,
  };
}
