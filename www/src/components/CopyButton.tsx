import type { ComponentChildren, VNode } from "preact";
import { useScoped } from "../base/stateHooks";
import { commonText } from "../text/common";

interface CopyButtonProps {
  text: string;
  /** Gives more than `text` to copy, which then only names what was copied. */
  whole?: () => Promise<string>;
  label?: string;
  class?: string;
  /** What to do instead when the browser will not copy. */
  advice: string;
  onRefused?: () => void;
  /** Other buttons, which go before the report. */
  children?: ComponentChildren;
}

/** `navigator.clipboard` is missing over plain http, as in a classroom, and this works everywhere. */
function putOnClipboard(text: string, beside: Element): boolean {
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // Safari copies only while something is selected.
  getSelection()?.selectAllChildren(beside.parentElement ?? beside);
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  getSelection()?.removeAllRanges();
  return copied;
}

/** A button, and a report that lasts until the text changes. */
export function CopyButton({ text, whole, label, advice, onRefused, ...props }: CopyButtonProps): VNode {
  const t = commonText.value;
  const [copied, setCopied] = useScoped<boolean | null>(text, null);
  const copy = async ({ currentTarget: button }: { currentTarget: Element }): Promise<void> => {
    const all = whole ? await whole().catch(() => null) : text;
    const done = all !== null && putOnClipboard(all, button);
    setCopied(done);
    if (!done) onRefused?.();
  };
  return (
    <>
      <button type="button" class={props.class ?? "primary"} onClick={copy}>
        {label ?? t.copy}
      </button>
      {props.children}
      <span role="status">{copied !== null && (copied ? t.copied : advice)}</span>
    </>
  );
}
