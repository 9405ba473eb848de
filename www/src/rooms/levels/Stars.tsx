import type { VNode } from "preact";
import { times } from "../../components/numbers";
import { levelText } from "../../text/levels";
import "./Stars.css";

export function Stars({ count, class: look = "" }: { count: number; class?: string }): VNode {
  return (
    <span class={`stars ${look}`} role="img" aria-label={levelText.value.stars(count)}>
      {times(3).map((star) => (
        <i key={star} class={star < count ? "earned" : ""} style={{ "--order": star }} />
      ))}
    </span>
  );
}

/** What a win shows in place of the board. */
export function Reward({ count }: { count: number }): VNode {
  return (
    <div class="reward">
      <Stars count={count} class="large" />
      <ul>
        {levelText.value.ranks.map((rank, place) => (
          <li key={rank} class={place < count ? "" : "muted"}>
            <span class="stars" aria-hidden="true">
              <i class={place < count ? "earned" : ""} />
            </span>{" "}
            {rank}
          </li>
        ))}
      </ul>
    </div>
  );
}
