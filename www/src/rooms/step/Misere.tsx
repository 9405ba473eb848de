// Misère play has no values to step through. This says why.
import type { VNode } from "preact";
import { positionOf } from "../../components/Value";
import type { Setting } from "../../engine/messages";
import { address, linkTo } from "../../state/address";
import { stepText } from "../../text/step";
import { Textbook } from "./Textbook";

export function Misere({ setting }: { setting: Setting }): VNode {
  const t = stepText.value.misere;
  const normal = setting.parts.map(({ game, text }) => (text ? positionOf(game, text) : game)).join(" + ");
  const row = (position: string, inMisere: string): VNode => (
    <tr>
      <th scope="row">
        <a href={linkTo("play", { p: `misere ${position}` })}>{position}</a>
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
      <a href={linkTo("step", { ...address.value.params, p: normal })}>{t.offer}</a>
    </section>
  );
}
