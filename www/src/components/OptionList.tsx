import type { VNode } from "preact";
import type { Trace } from "../engine/messages";
import { shorten } from "../text/language";
import { leftBy, positionLeft, Value } from "./Value";

/** A piece's options, each with its value. */
export function OptionList({ game, trace }: { game: string; trace: Trace }): VNode {
  return (
    <ul class="buttons tiles">
      {trace.options?.map((option, index) => (
        <li key={index}>
          → {shorten(leftBy(option))} <Value value={option.evaluation} of={positionLeft(game, option)} tab />
        </li>
      ))}
    </ul>
  );
}
