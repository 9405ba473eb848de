import type { ComponentType, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SlowCalls } from "./components/SlowCalls";
import { WhyDialog } from "./components/WhyDialog";
import { turnTo } from "./engine/memory";
import { dropSecondClicks } from "./frame/doubleClick";
import { Header } from "./frame/Header";
import { keepFocus } from "./frame/keepFocus";
import { Warnings } from "./frame/Warnings";
import { GraphRoom } from "./rooms/graph/GraphRoom";
import { HomeworkRoom } from "./rooms/homework/HomeworkRoom";
import { LearnRoom } from "./rooms/learn/LearnRoom";
import { LessonRoom } from "./rooms/lesson/LessonRoom";
import { LevelsRoom } from "./rooms/levels/LevelsRoom";
import { PlayRoom } from "./rooms/play/PlayRoom";
import { PracticeRoom } from "./rooms/practice/PracticeRoom";
import { StepRoom } from "./rooms/step/StepRoom";
import { TableRoom } from "./rooms/table/TableRoom";
import { WorksheetRoom } from "./rooms/worksheet/WorksheetRoom";
import { address, ledHere, missing, rememberRoom } from "./state/address";
import { listenToClicker } from "./state/clicker";
import { linkTo, paramsOf } from "./state/routes";
import type { Room } from "./state/schemas";
import { embedded, presenting } from "./state/settings";
import { commonText } from "./text/common";
import { language } from "./text/language";

const ROOMS: Record<Room, ComponentType> = {
  levels: LevelsRoom,
  play: PlayRoom,
  step: StepRoom,
  table: TableRoom,
  graph: GraphRoom,
  lesson: LessonRoom,
  homework: HomeworkRoom,
  worksheet: WorksheetRoom,
  practice: PracticeRoom,
  learn: LearnRoom,
};
const ROOM_NAMES = Object.keys(ROOMS) as Room[];

function NotFound(): VNode | null {
  const t = commonText.value;
  if (missing.value === "reading") return null;
  return (
    <section class="card">
      <h1>{missing.value ? t.longText.lost : t.noSuchRoom}</h1>
      <a href={linkTo("play")}>{t.toPlay}</a>
    </section>
  );
}

export function App(): VNode {
  const room = ROOM_NAMES.find((name) => name === address.value.room.split("/")[0]);
  const Current = room && !missing.value ? ROOMS[room] : NotFound;
  const title = room ? `${commonText.value.rooms[room]} · Mexlab` : "Mexlab";
  const [lang, present, embed] = [language.value, presenting.value, embedded.value];
  useLayoutEffect(() => {
    document.title = title;
    document.documentElement.lang = lang === "zh" ? "zh-Hans" : "en";
    document.documentElement.classList.toggle("presenting", present);
    document.documentElement.classList.toggle("embedded", embed);
  }, [title, lang, present, embed]);
  useLayoutEffect(() => void (room && !embed && !paramsOf("page").slide && rememberRoom()), [address.value.room]);
  useLayoutEffect(listenToClicker, []);
  useLayoutEffect(keepFocus, []);
  useLayoutEffect(dropSecondClicks, []);
  const { p, to } = address.value.params;
  useLayoutEffect(() => turnTo(`${room} ${p} ${to}`), [room, p, to]);
  // The control that opened a screen has often gone with the last one, and the focus must not go with it.
  const main = useRef<HTMLElement>(null);
  const { lesson, slide } = paramsOf("page");
  const screen = `${address.value.room} ${lesson} ${slide} ${paramsOf("homework").own}`;
  const first = useRef(screen);
  useLayoutEffect(() => {
    if (screen !== first.current && document.activeElement === document.body)
      main.current?.focus({ preventScroll: true });
    if (ledHere()) scrollTo(0, 0);
    first.current = "";
  }, [screen]);
  return (
    <>
      {!embed && <Header room={room} />}
      <main ref={main} tabIndex={-1}>
        <Warnings />
        <Current key={slide} />
      </main>
      <SlowCalls />
      <WhyDialog />
    </>
  );
}
