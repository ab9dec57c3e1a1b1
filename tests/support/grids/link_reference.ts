/** Link's paths and gravity written the plain, slow way, to hold the real ones to. */
import * as fc from "fast-check";
import type { Cell } from "../../../game/core/level.ts";
import type { Gravity } from "../../../game/link/board/gravity.ts";

const DIRECTIONS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/** The segments and the steps of the best path, found by walking every one. */
export function bestPath(rows: string[], a: Cell, b: Cell): [number, number] | undefined {
  const found: [number, number][] = [];
  function walk(column: number, row: number, last: number, segments: number, steps: number): void {
    DIRECTIONS.forEach(([across, down], direction) => {
      if (segments === 3 || (last >= 0 && direction % 2 === last % 2)) return;
      for (let far = 1;; far++) {
        const [x, y] = [column + across * far, row + down * far];
        if (x === b[0] && y === b[1]) found.push([segments + 1, steps + far]);
        const inRing = x >= -1 && y >= -1 && x <= rows[0].length && y <= rows.length;
        if (!inRing || (rows[y]?.[x] ?? ".") !== ".") return;
        walk(x, y, direction, segments + 1, steps + far);
      }
    });
  }
  walk(...a, -1, 0, 0);
  return found.sort((one, other) => one[0] - other[0] || one[1] - other[1])[0];
}

export function cellsWith(rows: string[], marks: RegExp): Cell[] {
  return rows.flatMap((text, row) =>
    [...text].flatMap((mark, column): Cell[] => marks.test(mark) ? [[column, row]] : [])
  );
}

export function legalPairs(rows: string[]): [Cell, Cell][] {
  const tiles = cellsWith(rows, /[a-z]/i);
  return tiles.flatMap((a, index) =>
    tiles.slice(index + 1)
      .filter((b) => rows[a[1]][a[0]] === rows[b[1]][b[0]] && bestPath(rows, a, b))
      .map((b): [Cell, Cell] => [a, b])
  );
}

export function afterMatch(rows: string[], pair: Cell[], gravity: Gravity): string[] {
  const gone = (x: number, y: number): boolean => pair.some(([c, r]) => c === x && r === y);
  const left = rows.map((text, y) => [...text].map((mark, x) => gone(x, y) ? "." : mark).join(""));
  return SETTLE[gravity](left);
}

/** A board with ice, brittle walls and pairs. `answers` says which letters match. */
export interface Position {
  board: string[];
  covers: string[];
  gravity: Gravity;
  answers(one: string, other: string): boolean;
}

const mapCells = (rows: string[], change: (mark: string, x: number, y: number) => string) =>
  rows.map((text, y) => [...text].map((mark, x) => change(mark, x, y)).join(""));

/** Ice and brittle walls are walls to paths and to gravity. */
function asWalls({ board, covers }: Position): string[] {
  return mapCells(board, (mark, x, y) => mark === "%" || covers[y][x] === "*" ? "#" : mark);
}

export function movesIn(position: Position): [Cell, Cell][] {
  const rows = asWalls(position);
  const tiles = cellsWith(rows, /[a-z]/i);
  return tiles.flatMap((a, index) =>
    tiles.slice(index + 1)
      .filter((b) => position.answers(rows[a[1]][a[0]], rows[b[1]][b[0]]) && bestPath(rows, a, b))
      .map((b): [Cell, Cell] => [a, b])
  );
}

export function afterMove(position: Position, pair: Cell[]): Position {
  const beside = (x: number, y: number) =>
    pair.some(([c, r]) => Math.abs(c - x) + Math.abs(r - y) === 1);
  const board = mapCells(position.board, (mark, x, y) => mark === "%" && beside(x, y) ? "." : mark);
  const covers = mapCells(position.covers, (mark, x, y) => beside(x, y) ? "." : mark);
  const settled = afterMatch(asWalls({ ...position, board, covers }), pair, position.gravity);
  return {
    ...position,
    covers,
    board: mapCells(settled, (mark, x, y) => mark === "#" ? board[y][x] : mark),
  };
}

export function canWin(position: Position, lost = new Set<string>()): boolean {
  const key = [...position.board, ...position.covers].join();
  if (!/[a-z]/i.test(position.board.join(""))) return true;
  if (lost.has(key)) return false;
  lost.add(key);
  return movesIn(position).some((pair) => canWin(afterMove(position, pair), lost));
}

/** Whether some order of matches clears a board, by trying them all. */
export function canClear(rows: string[], gravity: Gravity, lost = new Set<string>()): boolean {
  if (!/[a-z]/i.test(rows.join(""))) return true;
  if (lost.has(rows.join())) return false;
  lost.add(rows.join());
  return legalPairs(rows).some((pair) => canClear(afterMatch(rows, pair, gravity), gravity, lost));
}

type Change = (rows: string[]) => string[];

const toStart = (line: string): string =>
  line.replace(/[^#]+/g, (run) => run.replaceAll(".", "").padEnd(run.length, "."));
const toEnd = (line: string): string =>
  line.replace(/[^#]+/g, (run) => run.replaceAll(".", "").padStart(run.length, "."));
const half = (list: { length: number }): number => Math.floor(list.length / 2);
const transposed: Change = (rows) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(""));
const onColumns = (change: Change): Change => (rows) => transposed(change(transposed(rows)));
const split: Change = (rows) =>
  rows.map((row) => toStart(row.slice(0, half(row))) + toEnd(row.slice(half(row))));
const gather: Change = (rows) =>
  rows.map((row) => toEnd(row.slice(0, half(row))) + toStart(row.slice(half(row))));

const SETTLE: Record<Gravity, Change> = {
  "none": (rows) => rows,
  "left": (rows) => rows.map(toStart),
  "right": (rows) => rows.map(toEnd),
  "up": onColumns((lines) => lines.map(toStart)),
  "down": onColumns((lines) => lines.map(toEnd)),
  "split-horizontal": split,
  "gather-horizontal": gather,
  "split-vertical": onColumns(split),
  "gather-vertical": onColumns(gather),
  "shear-horizontal": (rows) => rows.map((row, y) => y < half(rows) ? toStart(row) : toEnd(row)),
  "shear-vertical": onColumns((lines) =>
    lines.map((line, x) => x < half(lines) ? toEnd(line) : toStart(line))
  ),
  "outward": (rows) => split(onColumns(split)(rows)),
  "inward": (rows) => gather(onColumns(gather)(rows)),
};

/** Boards whose cells are drawn from `marks`. */
export function boards(marks: string, widest: number, tallest: number): fc.Arbitrary<string[]> {
  const side = (max: number): fc.Arbitrary<number> => fc.integer({ min: 1, max });
  return fc.tuple(side(widest), side(tallest)).chain(([width, height]) =>
    fc.array(
      fc.string({ unit: fc.constantFrom(...marks), minLength: width, maxLength: width }),
      { minLength: height, maxLength: height },
    )
  );
}

/** Boards on which every face occurs an even number of times, and some face does. */
export function pairedBoards(
  marks: string,
  widest: number,
  tallest: number,
): fc.Arbitrary<string[]> {
  return boards(marks, widest, tallest).map((rows) => {
    let text = rows.join("/");
    for (const face of new Set(marks.match(/[a-z?]/gi))) {
      if (text.split(face).length % 2 === 0) text = text.replace(face, ".");
    }
    return text.split("/");
  }).filter((rows) => /[a-z?]/i.test(rows.join("")));
}
