// The top of every page: the rooms, or in a lesson the screen's title and question.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog } from "../components/controls";
import { withFormulas } from "../components/formulas";
import { useKeys } from "../components/hooks";
import { address } from "../state/address";
import { turnBack, turnOn } from "../state/clicker";
import { covering, setCover } from "../state/cover";
import { amend, paramsOf } from "../state/routes";
import type { Room } from "../state/schemas";
import { chooseLanguage, enterFullScreen, presenting } from "../state/settings";
import { leaveSlideshow, slideshow } from "../state/slideshow";
import { linkToRoom, linkToTab, TAB_NAMES, TABS, tabOf } from "../state/tabs";
import { commonText } from "../text/common";
import { language, shorten } from "../text/language";
import { teachingText } from "../text/teaching";
import { About } from "./About";
import { AddToLesson } from "./AddToLesson";
import { Share } from "./Share";
import "./Header.css";

function Rooms({ room, onAbout }: { room: Room | undefined; onAbout: () => void }): VNode {
  const t = commonText.value;
  const open = room && tabOf(room);
  // A student who is doing homework has no use for the teacher's other rooms.
  const siblings: Room[] = open && TABS[open].length > 1 && !paramsOf("homework").set ? TABS[open] : [];
  return (
    <>
      <button
        type="button"
        class={siblings.length > 2 ? "brand inline crowded" : "brand inline"}
        aria-haspopup="dialog"
        aria-label={t.about}
        title={t.about}
        onClick={onAbout}
      >
        <span class="logo" aria-hidden="true">
          <i />
          <i />
          <i class="gap" />
          <i />
        </span>
        Mexlab
      </button>
      <nav class="tabs" aria-label={t.roomsLabel}>
        {TAB_NAMES.map((tab) => (
          <a key={tab} href={linkToTab(tab)} aria-current={tab === open ? "page" : undefined}>
            {t.tabs[tab]}
          </a>
        ))}
      </nav>
      <div class="siblings">
        {open && siblings.length > 0 && (
          <nav class="segmented" aria-label={t.tabs[open]}>
            {siblings.map((name) => (
              <a key={name} href={linkToRoom(name)} aria-current={name === room ? "page" : undefined}>
                {t.rooms[name]}
              </a>
            ))}
          </nav>
        )}
      </div>
    </>
  );
}

const LONGEST_ON_SLIDE = 2000;

function Slide({ lesson, place, screen }: NonNullable<typeof slideshow.value>): VNode {
  const t = teachingText.value;
  return (
    <>
      <p class="slide" aria-live="polite">
        {screen && "address" in screen && (
          <>
            <b>{withFormulas(shorten(screen.title, LONGEST_ON_SLIDE))}</b>{" "}
            <span>{withFormulas(shorten(screen.question, LONGEST_ON_SLIDE))}</span>
          </>
        )}
      </p>
      <Button repeats label={t.lastScreen} onClick={place > 0 ? turnBack : undefined}>
        ←
      </Button>
      {screen && <span class="slide-number">{`${place + 1}/${lesson.screens.length}`}</span>}
      <Button repeats label={t.nextScreen} onClick={screen && turnOn}>
        →
      </Button>
    </>
  );
}

export function Header({ room }: { room: Room | undefined }): VNode {
  const [t, teaching] = [commonText.value, teachingText.value];
  const [sheet, setSheet] = useState<"share" | "add" | "keys" | "about" | "menu" | null>(null);
  const close = (): void => setSheet(null);
  useKeys({ "?": () => setSheet("keys") });
  const other = language.value === "en" ? "zh" : "en";
  const show = slideshow.value;
  const present = (): void => {
    close();
    enterFullScreen();
    amend("page", { present: true });
  };
  const exit = (): void => (show ? leaveSlideshow() : amend("page", { present: false, cover: false }));
  const opener = (name: NonNullable<typeof sheet>, label: string): VNode => (
    <Button class="quiet" opens onClick={() => setSheet(name)}>
      {label}
    </Button>
  );
  const capturable = room && tabOf(room) !== "teach" && !presenting.value;
  const forTeachers = (
    <>
      {capturable && opener("add", teaching.addToLesson)}
      {opener("share", teaching.share)}
      {capturable && (
        <Button class="quiet" onClick={present}>
          {t.present}
        </Button>
      )}
    </>
  );
  return (
    <header class={show ? "top inline in-lesson" : "top inline"}>
      {show ? <Slide {...show} /> : <Rooms room={room} onAbout={() => setSheet("about")} />}
      {!show && (
        <>
          <button type="button" class="quiet" lang={other} onClick={() => chooseLanguage(other)}>
            {t.otherLanguage}
          </button>
          <div class="for-teachers">{forTeachers}</div>
          <Button class="quiet menu-button" label={t.menu} opens onClick={() => setSheet("menu")}>
            ⋯
          </Button>
        </>
      )}
      {presenting.value && !show && ["play", "step", "table", "graph"].includes(address.value.room) && (
        <Button onClick={() => setCover(!covering.value)}>{covering.value ? t.uncover : t.cover}</Button>
      )}
      {(presenting.value || show) && <Button onClick={exit}>{t.stopPresenting}</Button>}
      {sheet === "menu" && (
        <Dialog class="menu" title={t.menu} onClose={close}>
          {forTeachers}
          {opener("about", t.about)}
        </Dialog>
      )}
      {sheet === "about" && <About onClose={close} />}
      {sheet === "share" && <Share onClose={close} />}
      {sheet === "add" && <AddToLesson roomName={room ? t.rooms[room] : ""} onClose={close} />}
      {sheet === "keys" && (
        <Dialog title={teaching.keys} onClose={close}>
          <dl class="keys">
            {teaching.keyList.map(([keys, use]) => [<dt key={keys}>{keys}</dt>, <dd key={use}>{use}</dd>])}
          </dl>
        </Dialog>
      )}
    </header>
  );
}
