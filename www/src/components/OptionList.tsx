import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Trace } from "../engine/messages";
import { shorten } from "../text/language";
import { leftBy, positionLeft, Value } from "./Value";
import "./OptionList.css";

interface OptionListProps {
  game: string;
  trace: Trace;
  /** The option to draw attention to. */
  lit?: string | null;
  tab?: boolean;
}

/** A piece's options, each with its value. */
export function OptionList({ game, trace, lit, tab }: OptionListProps): VNode {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const item = list.current?.querySelector(".lit")?.getBoundingClientRect();
    const frame = list.current?.getBoundingClientRect();
    if (item && frame)
      list.current?.scrollBy(Math.max(0, item.right - frame.right) + Math.min(0, item.left - frame.left), 0);
  }, [lit]);
  return (
    <ul class="options buttons tiles" ref={list}>
      {trace.options?.map((option, index) => (
        <li key={index} class={leftBy(option) === lit ? "lit" : ""}>
          → {shorten(leftBy(option))}{" "}
          <Value value={option.evaluation} of={positionLeft(game, option)} tab={tab || index === 0} />
        </li>
      ))}
    </ul>
  );
}
