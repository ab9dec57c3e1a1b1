/** How saved levels are named, searched and paged, on the server and in the browser alike. */
import { hasErrors, type Level, type Pack } from "../core/level.ts";
import { fromBase64, toBase64Url } from "../level/text/base64.ts";
import { loadFormat } from "../level/games.ts";
import { type LevelEntry, type LevelPage, randomHex } from "./library.ts";
import { badCursor } from "./library_error.ts";

export const PAGE_SIZE = 50;

/** A place in a list, which runs down by its measure if it has one, then by date, then by id. */
export type Place = Pick<LevelEntry, "modified" | "id"> & { measured?: number };

let lastSave = 0;

/** Now, or just after the save before, so that quick saves keep their order. */
export function timeOfSave(): Date {
  lastSave = Math.max(Date.now(), lastSave + 1);
  return new Date(lastSave);
}

/** A new id that is safe as a file name anywhere, and hints at the title, as in `garden-3fa81c07d2`. */
export function newLevelId(title: string): string {
  const words = fold(title).match(/[a-z\d]+/g);
  const hint = words?.join("-").slice(0, 32).replace(/-$/, "") ?? "level";
  return `${hint}-${randomHex(5)}`;
}

export async function entryOf(id: string, level: Level, modified: Date): Promise<LevelEntry> {
  const { game, title, author } = level;
  const playable = !hasErrors((await loadFormat(game)).problems(level));
  return { id, game, title, author, playable, modified: modified.toISOString() };
}

/** What a search looks through: a level matches if this holds the folded query. */
export function searchText(
  { title, author, description, translations = {} }: Level | Pack,
): string {
  const translated = Object.values(translations).flatMap((it) => [it.title, it.description]);
  return [title, author, description, ...translated].map((text) => fold(text ?? "")).join("\n");
}

/** Letters that Unicode does not split into a plain letter and an accent, as people type them. */
const PLAIN_SPELLINGS: Record<string, string> = {
  ł: "l",
  ø: "o",
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  ŧ: "t",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ς: "σ",
  "’": "'",
};

/** Evens out case, width, accents and spacing. */
export function fold(text: string): string {
  return wellFormed(text).normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase()
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_SPELLINGS[letter] ?? letter)
    .replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** Replaces halves of surrogate pairs, which no store can hold. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Cs}/gu, "\ufffd");
}

/** Makes a page from the entries that follow a place, of which `limit + 1` are enough. */
export function pageOf(entries: LevelEntry[], limit: number): Omit<LevelPage, "broken"> {
  const levels = entries.slice(0, limit);
  return { levels, next: entries.length > limit ? writeCursor(levels[limit - 1]) : null };
}

/** A cursor needs no escaping in a URL, and stays good when its level is gone. */
export function writeCursor({ modified, id, measured }: Place): string {
  const text = `${modified} ${encodeURIComponent(id)} ${measured ?? ""}`.trimEnd();
  return toBase64Url(new TextEncoder().encode(text));
}

export function readCursor(cursor: string): Place {
  try {
    const [modified, written, measured] = new TextDecoder().decode(fromBase64(cursor)).split(" ");
    const id = decodeURIComponent(written ?? "");
    if (id && !Number.isNaN(Date.parse(modified)) && !(modified + id).includes("\0")) {
      return { modified, id, measured: measured ? Number(measured) : undefined };
    }
  } catch {
    // Not base 64, which is refused like any other text that is no cursor.
  }
  throw badCursor();
}
