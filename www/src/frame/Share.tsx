// A link and a QR code of the exact screen, or a copy of the page where a link would not travel.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { CopyButton } from "../components/CopyButton";
import { Button, bindCode, Dialog, Segmented } from "../components/controls";
import { save } from "../components/files";
import { useSize } from "../components/hooks";
import { useWork } from "../engine/useWork";
import { address } from "../state/address";
import { hostedAt, linkBase, setHost, typedHost } from "../state/host";
import { inlineLongTexts, packLesson } from "../state/lesson";
import { type Address, printAddress } from "../state/link";
import { copyOfPage } from "../state/opening";
import { UNPRESENTED } from "../state/schemas";
import { lessonName, namedLesson } from "../state/slideshow";
import { teachingText } from "../text/teaching";
import "./Share.css";

type Kind = keyof typeof teachingText.value.kinds;

const LONGEST_LINK = 8000;
/** A denser code than this cannot be read from a screen, nor one whose squares have fewer pixels. */
const LONGEST_IN_QR = 1200;
const LEAST_PIXELS = 3;

const isOnlyHere = (base: string): boolean => /^(file:|https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/])/.test(base);

function addressToShare(kind: Kind, lesson: string | undefined): Address {
  const { room, params } = address.value;
  if (kind === "challenge")
    return {
      room,
      params: { p: params.p, first: params.first, xy: params.xy, look: params.look, help: "none", challenge: "1" },
    };
  if (kind === "embed") return { room, params: { ...params, ...UNPRESENTED, embed: "1" } };
  return { room, params: { ...params, lesson } };
}

/** A lesson of one's own exists in this browser alone, so a link has to carry it. */
function useTravellingLesson(): string | undefined | null {
  const [name, lesson] = [lessonName.value, namedLesson.value];
  const own = name.startsWith("own.") && lesson && "screens" in lesson ? lesson : null;
  const text = useWork(
    JSON.stringify(own),
    own && (async () => `packed.${await packLesson(await inlineLongTexts(own))}`),
  ).result;
  return own ? text : name || undefined;
}

function QrCode({ link }: { link: string }): VNode {
  const t = teachingText.value;
  const [measured, { width, unit }] = useSize();
  const { data = [], size = 0 } = link.length <= LONGEST_IN_QR ? encode(link, { border: 3 }) : {};
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  const least = LEAST_PIXELS * size;
  return (
    <div class="qr-frame" ref={measured}>
      {size > 0 && (least <= width * unit || !width) ? (
        <svg
          class="qr"
          style={{ minWidth: `${least}px` }}
          viewBox={`0 0 ${size} ${size}`}
          role="img"
          aria-label={t.qr}
          shape-rendering="crispEdges"
        >
          <path fill="#fff" d={`M0 0h${size}v${size}H0z`} />
          <path fill="#000" d={dots.join("")} />
        </svg>
      ) : (
        <p class="muted">{t.noQr}</p>
      )}
    </div>
  );
}

export function Share({ onClose }: { onClose: () => void }): VNode {
  const t = teachingText.value;
  const { room } = address.value;
  const [kind, setKind] = useState<Kind>("screen");
  const host = typedHost.value;
  const field = useRef<HTMLTextAreaElement>(null);
  const lesson = useTravellingLesson();
  const base = linkBase();
  const hash = lesson === null ? null : printAddress(addressToShare(kind, lesson));
  const link = hash && base + hash;
  const text =
    kind === "embed"
      ? `<iframe src="${link?.replaceAll("&", "&amp;").replaceAll('"', "%22")}" width="900" height="620" title="Mexlab"></iframe>`
      : link;
  const { challenge, ...others } = t.kinds;
  const badHost = !!host.trim() && !hostedAt.value;
  return (
    <Dialog
      class="share"
      title={room === "lesson" && lesson ? `${t.share}: ${t.thisLesson}` : t.share}
      onClose={onClose}
    >
      {room !== "lesson" && (
        <Segmented<Kind>
          label={t.what}
          choices={room === "play" ? { screen: others.screen, challenge, embed: others.embed } : others}
          chosen={kind}
          onChoose={setKind}
        />
      )}
      {kind === "challenge" && <p class="muted">{t.challengeNote}</p>}
      {link && link.length > LONGEST_LINK && <p class="notice">{t.tooLong}</p>}
      {link && link.length <= LONGEST_LINK && (
        <>
          {kind !== "embed" && <QrCode link={link} />}
          <textarea ref={field} readOnly rows={2} aria-label={kind === "embed" ? t.code : t.link} value={text ?? ""} />
          <div class="buttons">
            <CopyButton text={text ?? ""} advice={t.copyRefused} onRefused={() => field.current?.select()} />
          </div>
        </>
      )}
      {isOnlyHere(base) && <p class="preview callout">{t.onlyHere}</p>}
      <label class="field">
        {t.hostedAt}
        <input inputMode="url" placeholder="https://" aria-invalid={badHost} {...bindCode(host, setHost)} />
      </label>
      {badHost && <p role="alert">{t.badHost}</p>}
      <Button onClick={() => hash && save(copyOfPage(hash), "mexlab.html")}>{t.saveCopy}</Button>
    </Dialog>
  );
}
