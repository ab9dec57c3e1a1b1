import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../words/language.ts";

/** A QR code holds 2,953 bytes, but past this a camera cannot read it off a screen. */
const MOST_CHARACTERS = 1200;

export function QrCode({ text }: { text: string }): VNode {
  const code = useMemo(() => {
    if (text.length > MOST_CHARACTERS) return;
    const { size, data } = encode(text, { border: 4 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => dark ? `M${x} ${y}h1v1h-1z` : "")
    );
    return { size, path: squares.join("") };
  }, [text]);
  if (!code) return <p class="muted">{t("challenge.tooLongForQr")}</p>;
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${code.size} ${code.size}`}
      role="img"
      aria-label={t("challenge.qr")}
    >
      <path d={code.path} />
    </svg>
  );
}
