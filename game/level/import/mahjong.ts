/** Mahjong solitaire layouts, KMahjongg's, Kyodai's and Mah's, as Link boards. */
import * as v from "valibot";
import { whole } from "../../core/fields.ts";
import { LIMITS } from "../../core/limits.ts";
import { type Message, message, Refusal } from "../../core/message.ts";
import { DEALT_MARK, EMPTY_MARK, MAX_SIDE } from "../../link/board/marks.ts";
import { conformed } from "../schema/conform.ts";
import { type Fields, isFields, pathTo, refusalAt, unexpected } from "../schema/data.ts";
import { shortened } from "../text/quoting.ts";
import { TooManyCells } from "./cells/sheet.ts";
import { type Conversion, type Converted, gathered, wordingFrom } from "./conversion.ts";

/** A tile's top left corner, in half tiles. */
interface Place {
  x: number;
  y: number;
}

interface Layout {
  bottom: Place[];
  /** How many tiles lie on the other layers. */
  above: number;
  title?: unknown;
  author?: unknown;
  category?: unknown;
}

const KMAHJONGG_1_0 = { width: 32, height: 16 };
const KYODAI = { width: 34, height: 20 };
const MAX_HALVES = MAX_SIDE * 4;
const half = whole(-1000, 1000);

export function fromKMahjongg(text: string): Conversion {
  const version = /layout-v?(\S*)/i.exec(text)?.[1] ?? "";
  if (version !== "1.0" && version !== "1.1") {
    throw unexpected(version, message("files.allowOneOf", { options: "1.0, 1.1" }));
  }
  const sizeOf = (letter: string, fallback: number): number =>
    Number(new RegExp(`^[ \\t]*${letter} *(\\d+)`, "m").exec(text)?.[1] ?? fallback);
  const width = sizeOf("w", KMAHJONGG_1_0.width);
  let halves = "";
  for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) {
    const row = line.trim();
    if (/^(#|[whd] *\d+$|k?mahjongg-layout|$)/i.test(row)) continue;
    if (row.length > width || /[^.\d]/.test(row)) {
      const { reason } = unexpected(row, message("imports.allowLayoutRow", { width }));
      const line = String(text.slice(0, index).split("\n").length);
      throw new Refusal(message("files.onLine", { line, reason }));
    }
    if (width > MAX_HALVES) throw new TooManyCells();
    // Past the bottom layer tiles are only counted, so their places do not matter.
    halves += halves.length < width * MAX_HALVES ? row.padEnd(width, ".") : row;
  }
  return levelOf(message("imports.sourceKMahjongg"), {
    ...tilesIn(halves, { width, height: sizeOf("h", KMAHJONGG_1_0.height) }),
    category: /^# *category:(.*)/im.exec(text)?.[1],
    title: /^# *name:(.*)/im.exec(text)?.[1],
    author: /^# *(?:by|author):(.*)/im.exec(text)?.[1],
  });
}

export function fromKyodai(text: string): Conversion {
  const [, credit = "", digits = ""] = /^.*\n(.*)\n([^]*)/.exec(text.trimStart()) ?? [];
  const halves = digits.replace(/[\s\p{Cc}]+/gu, "");
  const stray = /\D/u.exec(halves)?.[0];
  if (stray) throw unexpected(stray, message("files.allowLetters", { letters: "0–9" }));
  const [named, category] = credit.split(/::(.*)/);
  const [, title = named, author] = /^(.*) by (.*)/i.exec(named) ?? [];
  const layout = { ...tilesIn(halves, KYODAI), title, author, category };
  return levelOf(message("imports.sourceKyodai"), layout);
}

/** A `.mah` file holds any number of boards. */
export function fromMah({ boards }: Fields): Converted {
  const list = conformed(
    v.pipe(v.array(v.unknown()), v.maxLength(LIMITS.packLevels)),
    boards,
    "boards",
  );
  if (list.length === 0) throw new Refusal(message("files.empty"));
  const levels = list.map((board, index) => {
    const { map, name: title, by: author, cat: category } = isFields(board) ? board : {} as Fields;
    const tiles = tilesInMah(map, `boards[${index}].map`);
    return levelOf(message("imports.sourceMah"), { ...tiles, title, author, category });
  });
  return gathered(levels, []);
}

/** `map` is `[[layer, [[y, xs], …]], …]`. `xs` is an x, or a list of xs and `[x, count]` runs. */
function tilesInMah(map: unknown, path: string): Layout {
  const rows = v.array(v.tuple([half, v.unknown()]));
  const layers = conformed(v.array(v.tuple([whole(0, 1000), rows])), map, path);
  const lowest = layers.reduce((least, [layer]) => Math.min(least, layer), Infinity);
  const layout: Layout = { bottom: [], above: 0 };
  layers.forEach(([layer, rows], layerAt) =>
    rows.forEach(([y, xs], rowAt) => {
      for (const run of Array.isArray(xs) ? xs : [xs]) {
        const at = pathTo(`${path}[${layerAt}][1][${rowAt}]`, 1);
        const [x, count] = conformed(
          v.tuple([half, whole(1, 1000)]),
          Array.isArray(run) ? run : [run, 1],
          at,
        );
        if (layer !== lowest) layout.above += count;
        else for (let step = 0; step < count; step++) layout.bottom.push({ x: x + step * 2, y });
        if (layout.bottom.length > MAX_SIDE * MAX_SIDE) {
          throw refusalAt(at, new TooManyCells().reason);
        }
      }
    })
  );
  return layout;
}

/** `halves` is all layers, the bottom one first, as one run of half tiles. A `1` starts a tile. */
function tilesIn(halves: string, { width, height }: { width: number; height: number }): Layout {
  const area = width * height;
  if (halves.length < area) throw new Refusal(message("imports.layoutCutOff", { width, height }));
  if (height > MAX_HALVES) throw new TooManyCells();
  const bottom = Array.from(halves.slice(0, area).matchAll(/1/g), ({ index }) => (
    { x: index % width, y: Math.floor(index / width) }
  ));
  return { bottom, above: halves.slice(area).replace(/[^1]+/g, "").length };
}

function levelOf(source: Message, { bottom, above, category, ...credit }: Layout): Conversion {
  const board = trimmedBoard(bottom.map(({ x, y }) => ({ x: x >> 1, y: y >> 1 })));
  const leftOut: Message[] = [];
  if (above > 0) leftOut.push(message("imports.leftUpperTiles", { count: above }));
  const overlaps = bottom.length - board.join("").replaceAll(EMPTY_MARK, "").length;
  if (overlaps > 0) leftOut.push(message("imports.leftOverlaps", { count: overlaps }));
  if (bottom.some(({ x, y }) => (x - bottom[0].x) % 2 || (y - bottom[0].y) % 2)) {
    leftOut.push(message("imports.leftHalfSteps"));
  }
  const name = typeof category === "string" ? shortened(category.trim()) : "";
  if (name) leftOut.push(message("imports.leftCategory", { name }));
  const title = wordingFrom("title", credit.title, leftOut);
  const author = wordingFrom("author", credit.author, leftOut);
  return { source, leftOut, fields: { game: "link", title, author, board } };
}

function trimmedBoard(tiles: Place[]): string[] {
  if (tiles.length === 0) return [];
  const columns = new Set(tiles.map(({ x }) => x));
  const rows = new Set(tiles.map(({ y }) => y));
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  const [width, height] = [Math.max(...columns) - left + 1, Math.max(...rows) - top + 1];
  if (width > MAX_SIDE || height > MAX_SIDE) throw new TooManyCells();
  const cells = Array.from({ length: height }, () => Array<string>(width).fill(EMPTY_MARK));
  for (const { x, y } of tiles) cells[y - top][x - left] = DEALT_MARK;
  return cells.map((row) => row.join(""));
}
