import type { VNode } from "preact";
import { Alert } from "../../components/Notice";
import { paramsOf } from "../../state/routes";
import { practiceText } from "../../text/practice";
import { Chooser } from "./Chooser";
import { planOf } from "./link";
import { Problems } from "./Problems";
import { ProgressCard } from "./ProgressCard";
import { Run } from "./Run";

export function PracticeRoom(): VNode {
  const params = paramsOf("practice");
  const plan = planOf(params);
  if (plan) return <Run plan={plan} />;
  return (
    <>
      {(params.topics || params.seed !== undefined) && <Alert>{practiceText.value.badLink}</Alert>}
      <div class="room">
        <Chooser />
        <div class="side">
          <ProgressCard />
          <Problems />
        </div>
      </div>
    </>
  );
}
