/** The ways to hand a card on. Each gives what to tell the player, if anything. */
import type { Label } from "../../../../messages/catalogue.ts";
import { pngOf } from "../../../../ui/pictures/canvas.ts";
import { t } from "../../../../ui/words/language.ts";
import type { Card } from "./card.ts";

export interface Sendable {
  title: string;
  file: File;
  /** The same picture as a data URL, which lasts outside the page. */
  url: string;
  /** The result in a line. */
  summary: string;
  /** The summary and the level's address. */
  text: string;
}

export async function sendable(card: Card, canvas: HTMLCanvasElement): Promise<Sendable> {
  const png = await pngOf(canvas);
  const reader = new FileReader();
  reader.readAsDataURL(png);
  await new Promise((resolve) => reader.onloadend = resolve);
  const { title, score, stars = 0, address } = card;
  const summary = `${t("result.cardOf", { title, score })} ${"★".repeat(stars)}`.trim();
  const text = address ? `${summary}\n${address}` : summary;
  return { title, file: fileOf(png), url: String(reader.result), summary, text };
}

function fileOf(png: Blob): File {
  return new File([png], "linkshot.png", { type: "image/png" });
}

/** Plain HTTP and most desktops have none. */
export function hasShareSheet(): boolean {
  return navigator.canShare?.({ files: [fileOf(new Blob())] }) ?? false;
}

export async function share({ file, text }: Sendable): Promise<Label | undefined> {
  try {
    await navigator.share({ files: [file], text });
  } catch (error) {
    const closedByPlayer = error instanceof DOMException && error.name === "AbortError";
    if (!closedByPlayer) return "result.cannotShare";
  }
}

export async function copy(card: Sendable): Promise<Label> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ [card.file.type]: card.file })]);
    return "result.copied";
  } catch {
    return copyAsDocument(card) ? "result.copiedAsText" : "result.copyByHand";
  }
}

/** Without the clipboard API a page can copy only text, but that can be HTML with a picture in it. */
function copyAsDocument({ url, text }: Sendable): boolean {
  const picture = Object.assign(new Image(), { src: url, alt: text, width: 405 });
  let copied = false;
  function fill(event: ClipboardEvent): void {
    event.preventDefault();
    event.stopPropagation();
    event.clipboardData?.setData("text/html", picture.outerHTML);
    event.clipboardData?.setData("text/plain", text);
    copied = true;
  }
  addEventListener("copy", fill, true);
  // Safari copies only when something is selected.
  getSelection()?.selectAllChildren(document.body);
  document.execCommand("copy");
  getSelection()?.removeAllRanges();
  removeEventListener("copy", fill, true);
  return copied;
}
