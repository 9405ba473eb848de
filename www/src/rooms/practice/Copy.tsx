import type { VNode } from "preact";
import { useScoped } from "../../base/stateHooks";
import { CopyButton } from "../../components/CopyButton";
import { practiceText } from "../../text/practice";

/** Where the clipboard is refused, the text is shown to be copied by hand. */
export function Copy({ text, label, primary }: { text: string; label: string; primary?: boolean }): VNode {
  const [refused, setRefused] = useScoped(text, false);
  return (
    <div class="buttons drill-copy">
      <CopyButton
        text={text}
        label={label}
        class={primary ? "primary" : "link"}
        advice={practiceText.value.copyRefused}
        onRefused={() => setRefused(true)}
      />
      {refused && (
        <textarea
          readOnly
          rows={4}
          cols={80}
          aria-label={label}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </div>
  );
}
