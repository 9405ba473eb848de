import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Segmented } from "../../../components/controls";
import { Notice } from "../../../components/Notice";
import type { ExportForm } from "../../../engine/messages";
import { useWork } from "../../../engine/useWork";
import { toolsText } from "../../../text/tableTools";
import { Output } from "./Output";
import { fileStem, gatherValues } from "./texts";

export function Export({ game, last }: { game: string; last: bigint }): VNode {
  const t = toolsText.value;
  const [form, setForm] = useState<ExportForm>("csv");
  const job = useWork(`${game} ${last} ${form}`, (signal) => gatherValues({ game, form, first: 0n, last }, signal));
  return (
    <>
      <Segmented label={t.form} choices={t.forms} chosen={form} onChoose={setForm} />
      <p>{t.exported(last)}</p>
      <Notice problem={job.problem} />
      {!job.result && !job.problem && <p class="muted">{t.preparing}</p>}
      {job.result && <Output text={job.result} name={`${fileStem(game)}.${form === "csv" ? "csv" : "txt"}`} />}
    </>
  );
}
