/** Whether text in two columns is clearly a word list. Settings, code and prose part in two as well. */
import { isNumber } from "../cells/sheet.ts";
import { tally } from "../conversion.ts";
import { fitsATile } from "./face_text.ts";
import type { Sides, WordList } from "./word_list.ts";

/** A letter, a sign, a check box, a date or an IP address: what grids and tables of data hold. */
const PLAIN =
  /^([A-Za-z]|[!-/:-@[-`{-~]+|true|false|\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[/.]\d\d?[/.]\d{4}|(\d+\.){3}\d+|[\u2500-\u25ff⬛⬜])$/i;
export const SUM = /\d\s*[-+−–×x*·÷/:＋－]\s*[\d(]/;
const LOGGED = /\d\d:\d\d:\d\d|^\[?(INFO|WARN|WARNING|ERROR|DEBUG)\b/;
/** `max_width`, `fontSize`, `app.name`, `font-size`, `const a` or `a[0]`. */
const PROGRAM_NAME =
  /\w_\w|^[a-z]{2,}[A-Z][a-z]|^[a-z]{2,}\.[a-z]{2,}|^(--|[$@])\w|\w\[|[[{][^\]}]*$|^(const|let|var|export|set|int|def) \w+$|^(font|text|content|background|border|margin|padding|user|max|min)-/;
/** A statement's end, a call, a string, a switch, a path, a length, a colour or an expression. */
const PROGRAM_VALUE =
  /[;{}[\]]$|[a-z]\(.*\)$|^(["']).*\1$|^(true|false|True|False|null|None|nil)$|:\/\/|^[.~]*[/\\]\w|^[A-Z]:\\|\w@\w+\.|^\d+(px|em|ms)$|^#[\da-f]{3,8}$|^\d+\.\d+\.\d|[a-z] [*+] \w|\w_\w|<\/?[a-z]+>/;
/** Keys of settings files, of mail and of Linkshot's own levels. */
const SETTING =
  /^(width|height|size|rows|cols|columns|host|hostname|server|port|user|username|password|database|debug|timeout|retries|version|mode|theme|language|lang|locale|path|url|enabled|volume|speed|level|lives|gravity|kinds|game|board|title|author|description|name|type|id|license|format|from|to|cc|subject|date|email|phone|address)$/i;
const SENTENCE_END = /[.!?。！？]$/;

export function isClearlyAList(list: WordList): boolean {
  const { separator, oneSided, beside, headerRows } = list;
  const pairs = list.pairs.slice(headerRows);
  const isTranslation = separator === "equals" && !list.title &&
    pairs.every((sides) => changesScript(sides) && sides.every(fitsATile));
  if (pairs.length < (isTranslation ? 1 : 2) || oneSided.length >= pairs.length) return false;
  if (beside.length >= pairs.length) return false;
  const share = (test: (sides: Sides) => boolean): number =>
    pairs.filter(test).length / pairs.length;
  if ([0, 1].every((x) => share((sides) => isPlain(sides[x])) > 0.5)) return false;
  if (!occurOnce(pairs) && share(([first]) => SUM.test(first)) < 1) return false;
  if (share((sides) => sides.some((side) => LOGGED.test(side))) > 0.3) return false;
  if (separator === "cells") return true;
  const short = (test: (sides: Sides) => boolean) => (sides: Sides) =>
    sides.every(fitsATile) && test(sides);
  if (share(short(isCode)) > 0.3 || share(isSetting) > 0.7) return false;
  if (share((sides) => isSetting(sides) && /^\d/.test(sides[1])) > 0.3) return false;
  if (oneSided.concat(list.title ?? []).some((line) => /^\[.*\]$|[{};]$/.test(line))) return false;
  if (share((sides) => !sides.every(fitsATile)) > 0.5) return false;
  return separator === "equals" || share((sides) => isSentence(sides, separator)) < 0.5;
}

function isPlain(value: string): boolean {
  return isNumber(value.normalize("NFKC").replace(",", ".")) || PLAIN.test(value);
}

function occurOnce(pairs: Sides[]): boolean {
  const lone = [...tally(pairs.flat()).values()].filter((count) => count === 1);
  return lone.length > pairs.length;
}

function isCode([first, second]: Sides): boolean {
  // A program would put such text in quotes.
  if (isEastern(second) && !/["']/.test(second)) return false;
  return PROGRAM_NAME.test(first) || PROGRAM_VALUE.test(second);
}

/** `width = 宽` is a translation. */
function isSetting([first, second]: Sides): boolean {
  return SETTING.test(first) && /^\p{ASCII}+$/u.test(second);
}

/** One sentence that happens to have a comma or a dash in it, and not two that answer each other. */
function isSentence([first, second]: Sides, separator: WordList["separator"]): boolean {
  if (changesScript([first, second]) && separator !== "space") return false;
  if (SENTENCE_END.test(first)) return false;
  const words = (side: string): number =>
    isEastern(side) ? side.length / 1.5 : side.split(" ").length;
  const [before, after] = [words(first), words(second)];
  if (separator === "comma") return SENTENCE_END.test(second) || Math.min(before, after) > 2;
  return SENTENCE_END.test(second) && before > 1;
}

function changesScript([first, second]: Sides): boolean {
  return isEastern(first) !== isEastern(second);
}

function isEastern(text: string): boolean {
  return /\p{Lo}/u.test(text);
}
