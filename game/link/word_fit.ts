/** How large a tile must be for a level's own faces to be read, and how many such fit a phone. */
import { pictureOf, textOf } from "./faces.ts";
import type { Face } from "./types.ts";
import { charactersOf, cutWords, type Measure, wordsOf, wrap } from "../core/word_wrap.ts";

/** In CSS pixels. A cell is a tile with the gap round it. */
export interface CellSize {
  width: number;
  height: number;
}

export interface BoardSize {
  columns: number;
  rows: number;
}

/** The least size of a face's text. */
export const WORD_PIXELS = 14;
/** In ems. */
export const LINE_HEIGHT = 1.18;
/** What a cell has beside its text: the gap, the tile's thickness and a little air. */
export const CELL_PADDING: CellSize = { width: 14, height: 14 };
/** What a screen of 360 × 640 has for cells, between the bars and inside the paths' margin. */
export const PHONE_ROOM: CellSize = { width: 336, height: 432 };

/** The side of the least cell that can be made out, and of one that is a pleasure to play. */
const LEAST_SIDE = { text: 25, picture: 32 };
const GOOD_SIDE = { text: 43, picture: 60 };
/** A wider word is cut, so that two tiles always fit side by side on a phone. In ems. */
const WIDEST_WORD = (PHONE_ROOM.width / 2 - CELL_PADDING.width) / WORD_PIXELS;

/** In ems, and never much less than in the page's typeface. The first that fits a character counts. */
const WIDTHS: [RegExp, number][] = [
  [/[\p{Emoji_Presentation}\ufe0f]/u, 1.25],
  [/^[\p{sc=Han}\u3000-\u30ff\uac00-\ud7af\uff00-\uff60]/u, 1],
  [/^[ il.,:;!'’|I]/, 0.3],
  [/^[fjrt()/-]/, 0.42],
  [/^[mwMæœ%@шщжюыфШЩЖЮЫФ]/, 0.92],
  [/^[WÆŒ]/, 1.13],
  [/^[acesvxyzk]/, 0.55],
  [/^\p{Lu}/u, 0.74],
  [/^[\p{sc=Latin}\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Common}]/u, 0.61],
  [/^[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Thai}]/u, 0.66],
];

const widthOfCharacter = remembering((character) => {
  // An accent adds no width, but a Korean syllable must not be taken apart.
  const bare = /^[\uac00-\ud7af]/.test(character) ? character : character.normalize("NFD");
  return WIDTHS.find(([kind]) => kind.test(bare))?.[1] ?? 1;
});

/** The same on every machine, unlike a canvas's measure, so problems and boards are too. */
export function estimateWidth(text: string): number {
  const characters = /^[ -~\u4e00-\u9fff]*$/.test(text) ? [...text] : charactersOf(text);
  return characters.reduce((sum, character) => sum + widthOfCharacter(character), 0);
}

/** A measure that measures each text once. */
export function remembering(measure: Measure): Measure {
  const known = new Map<string, number>();
  return (text) => known.get(text) ?? known.set(text, measure(text)).get(text)!;
}

function sideFor(faces: readonly Face[], sides: typeof LEAST_SIDE): number {
  return faces.some(pictureOf) ? sides.picture : sides.text;
}

/** What some faces ask of a cell. */
interface Needs {
  least: CellSize;
  /** The least height of a cell of some width. */
  heightAt(width: number): number;
}

function needsOf(faces: readonly Face[]): Needs {
  const measure = remembering(estimateWidth);
  const side = sideFor(faces, LEAST_SIDE);
  // A lone character needs less padding, and fits the least cell.
  const texts = faces.filter((face) => !pictureOf(face)).map(textOf)
    .filter((text) => charactersOf(text).length > 1)
    .map((text) => cutWords(wordsOf(text), WIDEST_WORD, measure));
  function heightAt(width: number): number {
    const ems = (width - CELL_PADDING.width) / WORD_PIXELS;
    const lines = Math.max(0, ...texts.map((words) => wrap(words, ems, measure).length));
    return Math.max(side, Math.ceil(lines * LINE_HEIGHT * WORD_PIXELS + CELL_PADDING.height));
  }
  const longestWord = Math.max(0, ...texts.flat().map((word) => measure(word.trim())));
  const width = Math.max(side, Math.ceil(longestWord * WORD_PIXELS + CELL_PADDING.width));
  return { least: { width, height: heightAt(PHONE_ROOM.width) }, heightAt };
}

/**
 * The least cells in which every one of some faces can be read at 14 px, from the narrowest, whose
 * words wrap most, to the widest. For `pairs`, pass `pairs.flat()`.
 */
export function cellsFor(faces: readonly Face[]): CellSize[] {
  const { least, heightAt } = needsOf(faces);
  let cell = { width: least.width, height: heightAt(least.width) };
  const cells = [cell];
  while (cell.height > least.height) {
    let [tooNarrow, width] = [cell.width, PHONE_ROOM.width];
    while (width - tooNarrow > 1) {
      const middle = (tooNarrow + width) >> 1;
      if (heightAt(middle) < cell.height) width = middle;
      else tooNarrow = middle;
    }
    cells.push(cell = { width, height: heightAt(width) });
  }
  return cells;
}

/**
 * The largest boards on which some faces are easy to read and to tap on a 360 px phone: for each
 * number of columns, from 1 up, the most rows.
 */
export function phoneBoards(faces: readonly Face[]): BoardSize[] {
  const side = sideFor(faces, GOOD_SIDE);
  const cells = cellsFor(faces);
  const boards: BoardSize[] = [];
  for (let columns = 1;; columns++) {
    const cell = cells.findLast(({ width }) => Math.max(side, width) * columns <= PHONE_ROOM.width);
    if (!cell) return boards;
    boards.push({ columns, rows: Math.floor(PHONE_ROOM.height / Math.max(side, cell.height)) });
  }
}

/** Whether a 360 px phone can show all of a board, as it stands, with these faces readable. */
export function fitsPhone(faces: readonly Face[], { columns, rows }: BoardSize): boolean {
  const { least, heightAt } = needsOf(faces);
  const width = Math.floor(PHONE_ROOM.width / columns);
  return width >= least.width && heightAt(width) * rows <= PHONE_ROOM.height;
}
