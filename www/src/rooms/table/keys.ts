import { ARROWS } from "../../components/hooks";
import { tableText } from "../../text/table";

export type Moves = typeof ARROWS;

/** The attributes of a view of values, in which the arrows and `jumps` move the selection, and Enter opens it. */
export function bindKeys(onMove: (across: number, down: number) => void, onEnter: () => void, jumps?: Moves): object {
  const onKeyDown = (event: KeyboardEvent): void => {
    const move = ARROWS[event.key] ?? jumps?.[event.key];
    if (event.key === "Enter") onEnter();
    if (!move) return;
    event.preventDefault();
    onMove(...move);
  };
  return { role: "application", tabIndex: 0, "aria-label": tableText.value.values, onKeyDown };
}
