// What the browser will not keep, said when it happens: a phone gives no chance to ask on leaving.

import type { VNode } from "preact";
import { Button } from "../components/controls";
import { saveJson } from "../components/files";
import { address } from "../state/address";
import { isLong, isRefused } from "../state/longParams";
import { exportProgress, progressRefused } from "../state/progress";
import { embedded, presenting } from "../state/settings";
import { commonText } from "../text/common";
import { progressText } from "../text/practiceProgress";

export function Warnings(): VNode {
  const [t, progress] = [commonText.value, progressText.value];
  const long = Object.values(address.value.params).filter((text): text is string => !!text && isLong(text));
  const refused = long.some(isRefused);
  return (
    <>
      {progressRefused.value && (
        <p class="notice buttons" role="alert">
          {progress.refused}
          <Button class="link" onClick={() => saveJson(exportProgress(), "mexlab-progress.json")}>
            {progress.export}
          </Button>
        </p>
      )}
      {long.length > 0 && (refused || !(presenting.value || embedded.value)) && (
        <p class={refused ? "long-text notice" : "long-text muted"} role={refused ? "alert" : undefined}>
          {refused ? t.longText.refused : t.longText.kept}
        </p>
      )}
    </>
  );
}
