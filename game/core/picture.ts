/** Checks a picture in a level by its bytes, without decoding it. */
import { type Message, message } from "./message.ts";

export const MAX_PICTURE_SIDE = 512;

type Size = [width: number, height: number];

const DATA_URL = /^data:image\/(png|jpeg|webp);base64,/;
const SIZE_READERS = { png: sizeOfPng, jpeg: sizeOfJpeg, webp: sizeOfWebp };

/** Why a text is not a PNG, JPEG or WebP data URL of an allowed size, or nothing if it is one. */
export function pictureFault(url: string): Message | undefined {
  const [head, type] = DATA_URL.exec(url) ?? [];
  if (!head) return message("files.notAPicture");
  const size = SIZE_READERS[type as keyof typeof SIZE_READERS](decoded(url.slice(head.length)));
  if (!size?.[0] || !size[1]) return message("files.pictureDamaged", { type: type.toUpperCase() });
  const [width, height] = size;
  if (Math.max(width, height) <= MAX_PICTURE_SIDE) return;
  return message("files.pictureTooLarge", { width, height, max: MAX_PICTURE_SIDE });
}

/** A character a byte, and none for text that is not base 64. */
function decoded(base64: string): string {
  try {
    return atob(base64);
  } catch {
    return "";
  }
}

/** `NaN` past the end. */
function bigEndian(bytes: string, at: number, length: number): number {
  let value = 0;
  for (let index = at; index < at + length; index++) value = value * 256 + bytes.charCodeAt(index);
  return value;
}

function littleEndian(bytes: string, at: number, length: number): number {
  return bigEndian([...bytes.slice(at, at + length)].reverse().join(""), 0, length);
}

function sizeOfPng(bytes: string): Size | undefined {
  if (!bytes.startsWith("\x89PNG\r\n\x1a\n\0\0\0\rIHDR")) return;
  return [bigEndian(bytes, 16, 4), bigEndian(bytes, 20, 4)];
}

/** The size is in the first segment that starts a frame. */
function sizeOfJpeg(bytes: string): Size | undefined {
  if (!bytes.startsWith("\xff\xd8")) return;
  for (let at = 2; bytes[at] === "\xff";) {
    const marker = bytes.charCodeAt(at + 1);
    if (marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker)) {
      return [bigEndian(bytes, at + 7, 2), bigEndian(bytes, at + 5, 2)];
    }
    at += marker === 0xff ? 1 : 2 + bigEndian(bytes, at + 2, 2);
  }
}

/** The first chunk is of a lossy picture, a lossless one, or one with extras such as alpha. */
function sizeOfWebp(bytes: string): Size | undefined {
  if (!bytes.startsWith("RIFF") || !bytes.startsWith("WEBP", 8)) return;
  const chunk = bytes.slice(12, 16);
  if (chunk === "VP8X") return [1 + littleEndian(bytes, 24, 3), 1 + littleEndian(bytes, 27, 3)];
  if (chunk === "VP8 " && bytes.startsWith("\x9d\x01\x2a", 23)) {
    return [littleEndian(bytes, 26, 2) & 0x3fff, littleEndian(bytes, 28, 2) & 0x3fff];
  }
  if (chunk !== "VP8L" || bytes[20] !== "/" || bytes.length < 25) return;
  const bits = littleEndian(bytes, 21, 4);
  return [1 + (bits & 0x3fff), 1 + (bits >> 14 & 0x3fff)];
}
