// A clicker has two keys. They reveal covered values, then work the room, then turn a lesson's screens.
import { address } from "../state/address";
import { parseAddress } from "../state/link";
import { covering, coverValues } from "../state/settings";
import { showScreen, slideshow } from "../state/slideshow";

const isOpen = (selector: string): boolean => !!document.querySelector(`main ${selector}:not([aria-disabled="true"])`);

/** A lesson's Step screen runs from where it was captured to the end of that piece, or of the one in `to`. */
function roomWants(forward: boolean, captured: string): boolean {
  const [{ room, params }, start] = [address.value, parseAddress(captured).params];
  const moved = (params.at ?? "") !== (start.at ?? "") || (params.s ?? "") !== (start.s ?? "");
  if (room !== "step" && room !== "graph") return false;
  if (!forward) return moved && (room === "step" || params.mode === "steps");
  const finished = room === "step" && params.s === "write" && (!start.to || params.at === start.to);
  return !finished && isOpen(".transport [data-next]");
}

/** Reveals the pieces' values one at a time, then their XOR, then everything else. */
function revealNext(): void {
  const next = document.querySelector<HTMLElement>("main button.piece-value.covered");
  if (next) next.click();
  else coverValues(false);
}

function handleKey(event: KeyboardEvent): void {
  const forward = event.key === "PageDown";
  if ((!forward && event.key !== "PageUp") || document.querySelector("dialog[open]")) return;
  const show = slideshow.value;
  // Step reveals each value as it writes it down.
  const reveals = forward && covering.value && address.value.room !== "step" && isOpen(".covered");
  if (!reveals && (!show || roomWants(forward, show.screen.address))) return;
  event.preventDefault();
  event.stopPropagation();
  if (reveals) revealNext();
  else if (show && (forward || show.place > 0)) showScreen(show.lesson, show.place + (forward ? 1 : -1));
}

export function listenToClicker(): () => void {
  addEventListener("keydown", handleKey, true);
  return () => removeEventListener("keydown", handleKey, true);
}
