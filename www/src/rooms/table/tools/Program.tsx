import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Segmented } from "../../../components/controls";
import { Notice } from "../../../components/Notice";
import type { Language, Purpose } from "../../../engine/messages";
import { useAsk } from "../../../engine/useAsk";
import { toolsText } from "../../../text/tableTools";
import { Output } from "./Output";
import { textOf } from "./texts";

const LANGUAGES: Record<Language, string> = { cpp: "C++14", python: "Python 3" };

export function Program({ game, last, misere }: { game: string; last: bigint; misere: boolean }): VNode {
  const t = toolsText.value;
  const [language, setLanguage] = useState<Language>("cpp");
  const [purpose, setPurpose] = useState<Purpose>("solution");
  const { answer, problem } = useAsk("program", { game, last, language, purpose });
  const { answer: form } = useAsk("caseForm", { game });
  return (
    <>
      <div class="buttons">
        <Segmented label={t.language} choices={LANGUAGES} chosen={language} onChoose={setLanguage} />
        {!misere && <Segmented label={t.purpose} choices={t.purposes} chosen={purpose} onChoose={setPurpose} />}
      </div>
      <Notice problem={problem} />
      {answer && (
        <>
          <p>{purpose === "table" ? t.printsTable(last) : t.methods[answer.method]}</p>
          {purpose === "solution" && form && <p>{t.programReads(t.caseForms[form])}</p>}
          <Output text={textOf(answer.source)} name={`${purpose}.${language === "cpp" ? "cpp" : "py"}`} />
        </>
      )}
    </>
  );
}
