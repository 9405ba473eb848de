import type { ComponentType, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { later } from "./base/later";
import { SlowCalls } from "./components/SlowCalls";
import { WhyDialog } from "./components/WhyDialog";
import { turnTo } from "./engine/memory";
import { dropSecondClicks } from "./frame/doubleClick";
import { Header } from "./frame/Header";
import { keepFocus } from "./frame/keepFocus";
import { Warnings } from "./frame/Warnings";
import { LevelsRoom } from "./rooms/levels/LevelsRoom";
import { PlayRoom } from "./rooms/play/PlayRoom";
import { address, ledHere, missing, rememberRoom } from "./state/address";
import { listenToClicker } from "./state/clicker";
import { linkTo, paramsOf } from "./state/routes";
import { ROOMS, type Room } from "./state/schemas";
import { embedded, presenting } from "./state/settings";
import { commonText } from "./text/common";
import { language } from "./text/language";

const laterRooms = later(async () => (await import("./laterRooms")).LATER_ROOMS);

function Loading(): VNode {
  return (
    <p class="muted" role="status">
      {commonText.value.loading}
    </p>
  );
}

function viewOf(room: Room): ComponentType {
  if (room === "levels") return LevelsRoom;
  return room === "play" ? PlayRoom : (laterRooms.value?.[room] ?? Loading);
}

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
  const room = ROOMS.find((name) => name === address.value.room.split("/")[0]);
  const Current = room && !missing.value ? viewOf(room) : NotFound;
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
