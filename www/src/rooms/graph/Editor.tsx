import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, Segmented } from "../../components/controls";
import { nameOf } from "../../components/graph/nodes";
import type { Places } from "../../components/graph/places";
import { useKeys } from "../../components/hooks";
import { problemMessage } from "../../components/Notice";
import type { Chart } from "../../engine/messages";
import { graphText } from "../../text/graph";
import { Canvas, type Tool } from "./Canvas";
import { MOST_NODES } from "./opened";
import { addVertex, clear, type Edit } from "./sketch";
import type { Editing } from "./useEditing";
import { VertexCard } from "./VertexCard";
import "./Editor.css";

interface EditorProps {
  chart: Chart;
  places: Places;
  editing: Editing;
  /** The cards at the side. */
  children: ComponentChildren;
}

export function Editor({ chart, places, editing, children }: EditorProps): VNode {
  const t = graphText.value;
  const [tool, setTool] = useState<Tool>("draw");
  const [chosen, setChosen] = useState<string | null>(null);
  const shown = useRef(places);
  const node = chart.nodes.findIndex((_, index) => nameOf(chart, index) === chosen);
  const selected = node < 0 ? null : chosen;
  const { refusal, undo, redo } = editing;
  const cause = typeof refusal === "object" ? refusal?.cause : undefined;
  const edit = (change: Edit): Promise<void> => editing.edit(change, shown.current);
  const select = (name: string | null): void => {
    if (refusal) editing.dismiss();
    setChosen(name);
  };
  useKeys({ "Ctrl+z": undo, "Ctrl+Shift+z": redo, "Ctrl+y": redo, Escape: () => select(null) });
  const advice = tool === "draw" && selected !== null ? t.drawFrom(selected) : t.advice[tool];
  return (
    <div class="room graph">
      <div class="stage">
        <section class={`card drawing editing ${tool}`}>
          <Canvas
            chart={chart}
            places={places}
            tool={tool}
            selected={selected}
            cycle={cause?.kind === "graphCycle" ? cause.vertices : []}
            onSelect={select}
            onEdit={edit}
            laidOut={shown}
          />
          <div class="narration" aria-live="polite">
            {refusal ? (
              <h1 class="wrong">{t.refused(refusal === "full" ? t.full(MOST_NODES) : problemMessage(refusal))}</h1>
            ) : (
              <h1 class="advice">{advice}</h1>
            )}
          </div>
          <p class="unseen" aria-live="polite">
            {t.size(chart.nodes.length, chart.nodes.flatMap(({ options }) => options).length)}
          </p>
        </section>
        <div class="card tools">
          <Segmented
            label={t.tool}
            choices={t.tools}
            chosen={tool}
            onChoose={(next) => {
              setTool(next);
              select(null);
            }}
          />
          <Button repeats onClick={() => edit(addVertex())}>
            {t.addVertex}
          </Button>
          <Button onClick={editing.tidy}>{t.tidy}</Button>
          <Button repeats onClick={undo}>
            {t.undo}
          </Button>
          <Button repeats onClick={redo}>
            {t.redo}
          </Button>
          <Button onClick={chart.nodes.length ? () => edit(clear) : undefined}>{t.clear}</Button>
        </div>
      </div>
      <div class="side">
        <VertexCard chart={chart} node={node} onEdit={edit} onRenamed={setChosen} />
        {children}
      </div>
    </div>
  );
}
