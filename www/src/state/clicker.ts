// A clicker has two keys. PageDown reveals, then steps, then turns a lesson's screen, and PageUp undoes that.
import { useLayoutEffect } from "preact/hooks";
import { address, jump } from "./address";
import { covering, isCovered, reveal, revealed } from "./cover";
import { amend, paramsOf } from "./routes";
import { showScreen, slideshow } from "./slideshow";

/** What a screen tells the clicker. */
export interface Steps {
  /** Given if the screen obeys the cover: the names to reveal, a group at each press. One more reveals the rest. */
  reveals?: string[][];
  /** Where the steps stand. `back` must lead to the place that `next` left. */
  place?: string;
  next?: () => void;
  back?: () => void;
}

/** A reveal, or a turn to this screen. Steps need no record, since they have `back`. */
interface Press {
  screen: string;
  /** Where the steps stood after it. */
  place?: string;
  undo: () => void;
}

/** A screen that has just been turned to gets this long to tell its steps, lest a quick press skip them. */
const LOADING_MS = 1000;

let steps: Steps | null = null;
let presses: Press[] = [];
let turnedAt = Number.NEGATIVE_INFINITY;

function screenNow(): string {
  const { lesson, slide, p } = paramsOf("page");
  return slide ? `${lesson} ${slide}` : `${address.value.room} ${p}`;
}

/** The last press, if it was on this screen. A lesson's screen that was reached some other way leads back too. */
function lastPress(): Press | undefined {
  const [screen, show] = [screenNow(), slideshow.value];
  if (presses.at(-1)?.screen !== screen) presses = show ? [{ screen, undo: turnBack }] : [];
  return presses.at(-1);
}

/** With `null`, the screen is still loading. */
export function useSteps(told: Steps | null): void {
  useLayoutEffect(() => {
    if (!told) return;
    steps = told;
    const last = lastPress();
    if (last) last.place ??= told.place;
    return () => {
      if (steps === told) steps = null;
    };
  });
}

/** Shows the screen before this one, as it was captured. */
export function turnBack(): void {
  const show = slideshow.value;
  if (!show || show.place === 0) return;
  turnedAt = performance.now();
  showScreen(show.lesson, show.place - 1);
}

export function turnOn(): void {
  const [show, left, names] = [slideshow.value, address.value, revealed.value];
  if (!show?.screen) return;
  lastPress();
  turnedAt = performance.now();
  showScreen(show.lesson, show.place + 1);
  const undo = (): void => {
    turnedAt = performance.now();
    revealed.value = names;
    jump(left);
  };
  presses.push({ screen: screenNow(), undo });
}

function revealNext(groups: string[][]): void {
  const [names, group] = [revealed.value, groups.find((group) => group.some(isCovered))];
  lastPress();
  if (group) for (const name of group) reveal(name);
  else reveal();
  const undo = (): void => {
    revealed.value = names;
    amend("page", { cover: true });
  };
  presses.push({ screen: screenNow(), place: steps?.place, undo });
}

function chooseForward(): (() => void) | undefined {
  const { reveals, next } = steps ?? {};
  if (reveals && covering.value) return () => revealNext(reveals);
  return next ?? (slideshow.value ? turnOn : undefined);
}

function chooseBack(): (() => void) | undefined {
  const last = lastPress();
  if (!last || (steps?.back && steps.place !== last.place)) return steps?.back;
  return () => presses.pop()?.undo();
}

function handleKey(event: KeyboardEvent): void {
  const choose = event.key === "PageDown" ? chooseForward : event.key === "PageUp" && chooseBack;
  if (!choose || event.ctrlKey || event.altKey || event.metaKey || document.querySelector("dialog[open]")) return;
  const act = choose();
  if (!act) return;
  event.preventDefault();
  event.stopPropagation();
  if (steps || performance.now() - turnedAt > LOADING_MS) act();
}

export function listenToClicker(): () => void {
  // After a reload it is not known where the screen began, so PageUp goes back through all its steps.
  if (paramsOf("page").slide) presses = [{ screen: screenNow(), place: "", undo: turnBack }];
  addEventListener("keydown", handleKey, true);
  return () => removeEventListener("keydown", handleKey, true);
}
