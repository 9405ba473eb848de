import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { errorText } from "../text/errors";
import { EncodingOffer, firstUnreadable } from "./EncodingOffer";
import { type FileFault, readText } from "./files";
import { Alert } from "./Notice";

interface FileOpener {
  /** For the `onChange` of a file field. */
  open: (event: { currentTarget: HTMLInputElement }) => Promise<void>;
  /** Why the last file gave no text, or the offer to read it in another encoding. */
  notice: VNode | null;
  dismiss: () => void;
}

interface FileOptions {
  /** Whether the text goes to a reader that refuses unreadable characters where they matter. */
  checked?: boolean;
}

/** A file that had unreadable characters as UTF-8, and its text in the encoding chosen since. */
interface Doubt {
  file: File;
  encoding: string;
  text: string;
  /** Where the first of them was. */
  at: number;
}

/** Every file that the page opens is read here. Unless it is `checked`, a doubtful text waits for the user. */
export function useFile(onText: (text: string) => void, { checked = false }: FileOptions = {}): FileOpener {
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
    const at = earlier?.at ?? firstUnreadable(result.text);
    setState(at < 0 ? null : { file, encoding, text: result.text, at });
    if (at < 0 || checked) onText(result.text);
  };
  const offer = (doubt: Doubt): VNode => {
    const accept = (): void => {
      dismiss();
      onText(doubt.text);
    };
    return (
      <EncodingOffer
        encoding={doubt.encoding}
        text={doubt.text}
        at={doubt.at}
        onChoose={(encoding) => void read(doubt.file, encoding, doubt)}
        onAccept={checked ? undefined : accept}
      />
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
