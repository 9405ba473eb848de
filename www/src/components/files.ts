// Opening files as text, and saving them.

/** The most that is read from a file or put on the clipboard. */
export const TEXT_BYTES = 32 * 2 ** 20;

export type FileFault = "tooLarge" | "notText" | "empty" | "unreadable";

/** How ZIP (and so .xlsx and .docx), old Office, PDF, PNG and JPEG files start. */
const NOT_TEXT = /^(80,75,3,4|208,207,17,224|37,80,68,70|137,80,78,71|255,216,255)/;

/** A byte-order mark wins over `encoding`. */
function readAsText(file: Blob, encoding: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}

export async function readText(file: Blob, encoding: string): Promise<{ text: string } | FileFault> {
  if (file.size > TEXT_BYTES) return "tooLarge";
  if (file.size === 0) return "empty";
  try {
    const start = new Uint8Array(await file.slice(0, 4).arrayBuffer());
    return NOT_TEXT.test(`${start}`) ? "notText" : { text: await readAsText(file, encoding) };
  } catch {
    return "unreadable";
  }
}

/** A text field stalls the page on a long paste, so then its new text goes to `onText` instead. */
export function divertPaste(event: ClipboardEvent, longest: number, onText: (text: string) => void): void {
  const { value, selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
  const pasted = event.clipboardData?.getData("text") ?? "";
  if (pasted.length <= longest) return;
  event.preventDefault();
  onText(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
}

export function save(text: Blob, name: string): void {
  const href = URL.createObjectURL(text);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The download reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const saveJson = (text: string, name: string): void =>
  save(new Blob([text], { type: "application/json" }), name);

export const asFileName = (words: string): string => words.slice(0, 60).replace(/[^\p{L}\p{N}]+/gu, "-");
