import { MAX_FACE_TEXT } from "../../../link/board/marks.ts";

/** A cell as a tile shows it: on one line, without invisible marks, and otherwise as written. */
export function faceText(written: string): string {
  return written.normalize("NFC").replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ").trim();
}

export function fitsATile(text: string): boolean {
  return text.length <= MAX_FACE_TEXT * 2 && [...text].length <= MAX_FACE_TEXT;
}
