// Lets the user name a file's encoding, and shows what that makes of the characters that were unreadable.

import type { VNode } from "preact";
import { encodingText } from "../text/encodings";
import { Button, Select } from "./controls";

const CONTEXT = 20;

/** What a wrong encoding leaves: replacement characters, or the zero bytes of UTF-16. */
export const firstUnreadable = (text: string): number => text.search(/[\ufffd\0]/);

interface EncodingOfferProps {
  encoding: string;
  text: string;
  /** Where the text was first unreadable as UTF-8. */
  at: number;
  onChoose: (encoding: string) => void;
  /** Given if the text is not used until the user accepts it. */
  onAccept: (() => void) | undefined;
}

export function EncodingOffer({ encoding, text, at, onChoose, onAccept }: EncodingOfferProps): VNode {
  const t = encodingText.value;
  const unreadable = firstUnreadable(text) >= 0;
  const sample = text.slice(Math.max(0, at - CONTEXT), at + CONTEXT).replaceAll("\0", "\ufffd");
  return (
    <div class={`field encoding-offer ${onAccept ? "notice" : "muted"}`} role={onAccept ? "alert" : "status"}>
      <p>{unreadable ? t.unreadable[onAccept ? "waiting" : "used"] : t.readable}</p>
      {onAccept && <code>…{sample.replace(/\s+/g, " ")}…</code>}
      <div class="buttons">
        <Select label={t.encoding} choices={Object.entries(t.names)} chosen={encoding} onChoose={onChoose} />
        {onAccept && <Button onClick={onAccept}>{unreadable ? t.openAnyway : t.open}</Button>}
      </div>
    </div>
  );
}
