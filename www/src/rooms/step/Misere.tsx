// Misère play has no values to step through. This says why.

import type { VNode } from "preact";
import type { Setting } from "../../engine/messages";
import { printMisere, printSetting } from "../../engine/notation";
import { linkTo, paramsOf } from "../../state/routes";
import { stepText } from "../../text/step";
import { Textbook } from "./Textbook";
import "./Misere.css";

export function Misere({ setting }: { setting: Setting }): VNode {
  const t = stepText.value.misere;
  const normal = printSetting({ ...setting, misere: false });
  const row = (position: string, inMisere: string): VNode => (
    <tr>
      <th scope="row">
        <a href={linkTo("play", { p: printMisere(position) })}>{position}</a>
      </th>
      <td>{t.loses}</td>
      <td>{inMisere}</td>
    </tr>
  );
  return (
    <section class="card no-values">
      <div class="narration">
        <h1>{t.title}</h1>
      </div>
      <p>{t.copies}</p>
      <Textbook columns={[stepText.value.columns.position, t.normal, t.misere]}>
        {row("nim: 2 2", t.loses)}
        {row("nim: 1 1", t.wins)}
      </Textbook>
      <p>{t.conclusion}</p>
      <a href={linkTo("step", { ...paramsOf("step"), p: normal })}>{t.offer}</a>
    </section>
  );
}
