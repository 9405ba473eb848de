// Wasm never gives memory back, so a worker that has grown large is replaced once its work is out of view.

/** Going back should find a costly table still there, so it is kept for as long as it took, and at least this. */
const LEAST_KEPT_MS = 1000;

let subject = "";
let longestWork = 0;
/** What was in view when the worker last grew, and how to replace it. That gives false if it is busy. */
let large: { subject: string; replace: () => boolean } | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

function releaseLater(): void {
  clearTimeout(timer);
  if (!large || large.subject === subject) return;
  timer = setTimeout(() => large?.replace() || releaseLater(), Math.max(LEAST_KEPT_MS, longestWork));
}

/** Says what is in view now. */
export function turnTo(next: string): void {
  subject = next;
  releaseLater();
}

export function noteWork(ms: number): void {
  longestWork = Math.max(longestWork, ms);
}

export function noteGrowth(replace: () => boolean): void {
  large = { subject, replace };
  clearTimeout(timer);
}

export function noteDismissal(): void {
  [large, longestWork] = [null, 0];
}
