/** Mahjong solitaire layouts, KMahjongg's and Kyodai's, as Link boards. */
import { type Message, message, Refusal } from "../../core/message.ts";
import { DEALT_MARK, EMPTY_MARK, MAX_SIDE } from "../../link/board/marks.ts";
import { shown } from "../text/quoting.ts";
import { boardTooLarge } from "./grid/board.ts";
import { type Conversion, wordingFrom } from "./conversion.ts";

/** All layers, the bottom one first, as one run of half tiles. A `1` is a tile's top left. */
interface Layout {
  halves: string;
  width: number;
  height: number;
  title?: string;
  author?: string;
}

const KMAHJONGG_1_0 = { width: 32, height: 16 };
const KYODAI = { width: 34, height: 20 };

export function fromKMahjongg(text: string): Conversion {
  const version = /layout-v?(\S*)/i.exec(text)?.[1] ?? "";
  if (version !== "1.0" && version !== "1.1") {
    const allowed = message("files.allowOneOf", { options: "1.0, 1.1" });
    throw new Refusal(message("files.expected", { found: shown(version), allowed }));
  }
  const sizeOf = (letter: string, fallback: number): number =>
    Number(new RegExp(`^[ \\t]*${letter} *(\\d+)`, "m").exec(text)?.[1] ?? fallback);
  const width = sizeOf("w", KMAHJONGG_1_0.width);
  let halves = "";
  for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) {
    const row = line.trim();
    if (/^(#|[whd] *\d+$|k?mahjongg-layout|$)/i.test(row)) continue;
    if (row.length > width || /[^.\d]/.test(row)) {
      const allowed = message("imports.allowLayoutRow", { width });
      const reason = message("files.expected", { found: shown(row), allowed });
      const line = String(text.slice(0, index).split("\n").length);
      throw new Refusal(message("files.onLine", { line, reason }));
    }
    if (width > MAX_SIDE * 4) throw boardTooLarge();
    // Past the bottom layer tiles are only counted, so their places do not matter.
    halves += halves.length < width * MAX_SIDE * 4 ? row.padEnd(width, ".") : row;
  }
  return draftOf(message("imports.sourceKMahjongg"), {
    halves,
    width,
    height: sizeOf("h", KMAHJONGG_1_0.height),
    title: /^# *name:(.*)/im.exec(text)?.[1],
    author: /^# *(?:by|author):(.*)/im.exec(text)?.[1],
  });
}

export function fromKyodai(text: string): Conversion {
  const [, credit = "", digits = ""] = /^.*\n(.*)\n([^]*)/.exec(text.trimStart()) ?? [];
  const halves = digits.replace(/[\s\p{Cc}]+/gu, "");
  const stray = /\D/u.exec(halves)?.[0];
  if (stray) {
    const allowed = message("files.allowLetters", { letters: "0–9" });
    throw new Refusal(message("files.expected", { found: shown(stray), allowed }));
  }
  const [, title = credit, author] = /^(.*) by (.*)/i.exec(credit) ?? [];
  return draftOf(message("imports.sourceKyodai"), { halves, ...KYODAI, title, author });
}

function draftOf(source: Message, { halves, width, height, ...credit }: Layout): Conversion {
  const area = width * height;
  if (halves.length < area) throw new Refusal(message("imports.layoutCutOff", { width, height }));
  if (height > MAX_SIDE * 4) throw boardTooLarge();
  const tiles = Array.from(halves.slice(0, area).matchAll(/1/g), ({ index }) => ({
    x: Math.floor(index % width / 2),
    y: Math.floor(index / width / 2),
  }));
  const board = trimmedBoard(tiles);
  const leftOut: Message[] = [];
  const above = halves.slice(area).replace(/[^1]+/g, "").length;
  if (above > 0) leftOut.push(message("imports.leftUpperTiles", { count: above }));
  const overlaps = tiles.length - board.join("").replaceAll(EMPTY_MARK, "").length;
  if (overlaps > 0) leftOut.push(message("imports.leftOverlaps", { count: overlaps }));
  const title = wordingFrom("title", credit.title, leftOut);
  const author = wordingFrom("author", credit.author, leftOut);
  return { source, leftOut, fields: { game: "link", title, author, board } };
}

function trimmedBoard(tiles: { x: number; y: number }[]): string[] {
  if (tiles.length === 0) return [];
  const columns = [...new Set(tiles.map(({ x }) => x))];
  const [left, top] = [Math.min(...columns), tiles[0].y];
  const [width, height] = [Math.max(...columns) - left + 1, tiles.at(-1)!.y - top + 1];
  if (width > MAX_SIDE || height > MAX_SIDE) throw boardTooLarge();
  const cells = Array.from({ length: height }, () => Array<string>(width).fill(EMPTY_MARK));
  for (const { x, y } of tiles) cells[y - top][x - left] = DEALT_MARK;
  return cells.map((row) => row.join(""));
}
