// A link with its QR code, or a copy of the page where a link would not travel.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { hasArrived } from "../base/arrival";
import { later } from "../base/later";
import { hostedAt, linkBase, setHost, typedHost } from "../state/host";
import { copyOfPage } from "../state/opening";
import { teachingText } from "../text/teaching";
import { CopyButton } from "./CopyButton";
import { Button, bindCode } from "./controls";
import { save } from "./files";
import { useSize } from "./hooks";
import "./Handover.css";

const LONGEST_LINK = 8000;
/** A denser code than this cannot be read from a screen, nor one whose squares have fewer pixels. */
const LONGEST_IN_QR = 1200;
const LEAST_PIXELS = 3;

const isOnlyHere = (base: string): boolean => /^(file:|https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/])/.test(base);

const encoder = later(async () => (await import("uqr")).encode);

function QrCode({ link }: { link: string }): VNode {
  const t = teachingText.value;
  const [measured, { width, unit }] = useSize();
  const encode = encoder.value;
  if (!encode) return <div class="qr-frame" ref={measured} />;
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

function frameOf(link: string): string {
  const source = link.replaceAll("&", "&amp;").replaceAll('"', "%22");
  return `<iframe src="${source}" width="900" height="620" style="max-width: 100%; border: 0" title="Mexlab"></iframe>`;
}

/** `hash` is `null` while it is being made. */
export function Handover({ hash, embed }: { hash: string | null; embed?: boolean }): VNode {
  const t = teachingText.value;
  const [host, base] = [typedHost.value, linkBase()];
  const field = useRef<HTMLTextAreaElement>(null);
  const link = hash && base + hash;
  const text = link && embed ? frameOf(link) : (link ?? "");
  const badHost = !!host.trim() && !hostedAt.value;
  return (
    <>
      {link && link.length > LONGEST_LINK && <p class="notice">{t.tooLong}</p>}
      {link && link.length <= LONGEST_LINK && (
        <>
          {!embed && <QrCode link={link} />}
          <textarea ref={field} readOnly rows={2} aria-label={embed ? t.code : t.link} value={text} />
          <div class="buttons">
            <CopyButton text={text} advice={t.copyRefused} onRefused={() => field.current?.select()} />
          </div>
        </>
      )}
      {isOnlyHere(base) && <p class="preview callout">{t.onlyHere}</p>}
      <label class="field">
        {t.hostedAt}
        <input inputMode="url" placeholder="https://" aria-invalid={badHost} {...bindCode(host, setHost)} />
      </label>
      {badHost && <p role="alert">{t.badHost}</p>}
      <Button onClick={hasArrived.value ? () => hash && save(copyOfPage(hash), "mexlab.html") : undefined}>
        {t.saveCopy}
      </Button>
    </>
  );
}
