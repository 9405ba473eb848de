import type { ComponentChildren, VNode } from "preact";
import { isCovered, reveal } from "../state/cover";
import { commonText } from "../text/common";
import { Button } from "./controls";
import "./Covered.css";

interface CoveredProps {
  /** What is revealed here. Without it, this is among the last things, and reveals everything. */
  name?: string;
  /** The question that it answers. */
  asks: string;
  children?: ComponentChildren;
}

/** A part of the screen that is not drawn at all until it is revealed. */
export function Covered({ name, asks, children }: CoveredProps): VNode {
  if (!isCovered(name)) return <>{children}</>;
  return (
    <div class="cover column">
      <h2>{asks}</h2>
      <Button onClick={() => reveal(name)}>{commonText.value.reveal}</Button>
    </div>
  );
}
