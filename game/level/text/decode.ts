/** From a file's bytes to its text, however it was saved. */
import type { Problem } from "../../core/level.ts";
import { message, Refusal } from "../../core/message.ts";

export interface Decoded {
  /** With `\n` line ends, and without a byte-order mark or a Markdown fence. */
  text: string;
  warnings: Problem[];
}

const MARKS: [encoding: string, bytes: number[]][] = [
  ["UTF-8", [0xef, 0xbb, 0xbf]],
  ["UTF-16LE", [0xff, 0xfe]],
  ["UTF-16BE", [0xfe, 0xff]],
  ["GB18030", [0x84, 0x31, 0x95, 0x33]],
];

const SCRIPTS = ["Latin", "Greek", "Cyrillic", "Armenian", "Hebrew", "Arabic", "Syriac", "Thaana"]
  .map((script) => new RegExp(`^[\\p{scx=${script}}\\p{sc=Common}]+$`, "u"));

/** It starts with an accent or a raised phonetic letter, or holds a letter of Church Slavonic. */
const UNLIKELY_WORD = /^[\p{M}\u02b0-\u02b8]|[\u0460-\u0481]/u;

/** With its language, if any. Bare tildes count only before JSON: they may be a grid's row. */
const OPENING_FENCE = /^[ \t]*(?:(`{3,})(?:[a-z][a-z\d]*(?=\s))?|(~{3,})(?:[a-z]+$|$(?=\s*\{)))/im;

/** `legacy` names the encoding to fall back on, for a format that has one. */
export function decodeText(input: Uint8Array | string, legacy?: string): Decoded {
  const { text, guess } = typeof input === "string" ? { text: input } : decodeBytes(input, legacy);
  if (text.includes("\0")) throw new Refusal(message("files.notText"));
  const plain = withoutFence(text.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n"));
  if (plain.trim() === "") throw new Refusal(message("files.empty"));
  if (!guess) return { text: plain, warnings: [] };
  const guessed = message("files.guessedEncoding", { encoding: guess });
  return { text: plain, warnings: [{ severity: "warning", path: "", message: guessed }] };
}

function decodeBytes(bytes: Uint8Array, legacy?: string): { text: string; guess?: string } {
  const marked = MARKS.find(([, mark]) => mark.every((byte, index) => bytes[index] === byte))?.[0];
  const wide = marked ? undefined : guessUtf16(bytes);
  const text = strictly(marked ?? wide ?? "UTF-8", bytes);
  if (text !== undefined && (marked || wide || !isDisguisedChinese(text))) {
    return { text, guess: wide };
  }
  if (marked) throw new Refusal(message("files.badEncoding", { encoding: marked }));
  const western = new TextDecoder(legacy ?? "Windows-1252").decode(bytes);
  if (legacy) return { text: western };
  const chinese = looksDoubleByte(western) ? strictly("GB18030", bytes) : undefined;
  return chinese ? { text: chinese, guess: "GB18030" } : { text: western, guess: "Windows-1252" };
}

/**
 * A short title in GB18030 can be valid UTF-8 by chance: 庭院 reads as a Greek accent before an
 * Armenian letter. No real text has only two-byte characters and mixes scripts in a word like that,
 * or has a word that is a bare accent or is spelled with letters long out of use.
 */
export function isDisguisedChinese(text: string): boolean {
  if (/[\u0800-\uffff]/.test(text)) return false;
  const others = text.match(/\P{ASCII}/gu);
  // The second byte of a common Chinese character is above 0xa0.
  if (!others || others.some((character) => character.charCodeAt(0) % 64 <= 0x20)) return false;
  const words = text.match(/(?<![a-z]|\P{ASCII})\P{ASCII}+(?![a-z]|\P{ASCII})/giu) ?? [];
  return words.some((word) =>
    UNLIKELY_WORD.test(word) || (word.length > 1 && !SCRIPTS.some((script) => script.test(word)))
  );
}

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** In UTF-16 every ASCII character has a zero byte, always on the same side. */
function guessUtf16(bytes: Uint8Array): string | undefined {
  const start = bytes.subarray(0, 512);
  const zeros = [0, 0];
  start.forEach((byte, index) => zeros[index % 2] += Number(byte === 0));
  if (Math.max(...zeros) <= start.length / 8) return undefined;
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

/**
 * Western text is often valid GB18030 too, but its accents stand alone or, as in "ação", in twos
 * inside a word. Chinese puts high bytes side by side, or in fours with digits between.
 */
function looksDoubleByte(western: string): boolean {
  const rest = western.replace(/[a-z][à-ü]{2}[a-z]|[¡¿][ÁÉÍÓÚ][a-z]/gi, "");
  return /\P{ASCII}{2}|\P{ASCII}\d\P{ASCII}\d/u.test(rest);
}

/** Keeps what a Markdown fence holds, on the same line numbers. */
function withoutFence(text: string): string {
  const opening = OPENING_FENCE.exec(text);
  if (!opening || /^\s*(\{|\/[/*])/.test(text)) return text;
  const start = opening.index + opening[0].length;
  const end = text.lastIndexOf(opening[1] ?? opening[2]);
  const inside = end < start ? text.slice(start) : text.slice(start, end);
  if (/^[ \t]*```/m.test(inside)) throw new Refusal(message("files.severalFences"));
  return text.slice(0, start).replace(/[^\n]+/g, "") + inside;
}
