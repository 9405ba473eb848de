// The first click of two often puts another control under the pointer, or another thing under the same
// control. So the second is dropped, unless it is on a control that is meant to be pressed again and again.

const REPEATS = ".repeats, input, select";

export function dropSecondClicks(): () => void {
  let first: Element | null = null;
  const clicked = (event: MouseEvent): void => {
    const target = event.target as Element;
    const second = event.detail > 0 && event.detail % 2 === 0;
    if (!second) first = target;
    else if (!target.closest(REPEATS)?.contains(first)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  // Enter clicks for as long as it is held.
  const dropRepeat = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === "Enter" && (event.target as Element).matches("button:not(.repeats), a, input"))
      event.preventDefault();
  };
  addEventListener("click", clicked, true);
  addEventListener("keydown", dropRepeat, true);
  return () => {
    removeEventListener("click", clicked, true);
    removeEventListener("keydown", dropRepeat, true);
  };
}
