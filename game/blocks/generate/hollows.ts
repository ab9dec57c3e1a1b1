/**
 * The hollows that a puzzle's pieces must fill, cut into a wall of `#`. Rows run from the top. A
 * hollow is only drawn here: whether any pieces can fill it is for `fill.ts` to find.
 */
import { between, oneOf } from "../../core/generator.ts";
import type { Random } from "../../core/random.ts";
import { CELLS_PER_PIECE } from "../field/pieces.ts";

/** Draws a wall whose hollow has room for about so many pieces. */
export type Cutter = (random: Random, pieces: number) => string[];

/** Sockets that pieces drop straight into. */
const OPEN_SOCKETS = [
  ["..", ".."],
  ["...", "#.#"],
  ["...", "##."],
  ["..", ".#", ".#"],
  ["...."],
  ["...", "...", "#.."],
  ["....", "#..#", "#..#"],
  ["....", "...."],
  ["....", "#...", "##.#"],
];

/** Sockets with a roof, which a piece must slide or spin under. */
const ROOFED_SOCKETS = [
  ["#..", "..#"],
  [".##", "..."],
  ["#..", "#..", "...", "#.#"],
  ["#..", "...", "..."],
  ["#..", "#..", "...", "##."],
  ["#..#", "....", "#..#"],
  ["##..", "#...", "...#"],
  ["#..#", "#..#", "...."],
];

function reversed(row: string): string {
  return [...row].reverse().join("");
}

function eitherWay(rows: string[], random: Random): string[] {
  return random() < 0.5 ? rows : rows.map(reversed);
}

/** `cut` in a wall, with so many columns of wall to its left. */
function inWall(cut: string, left: number, width: number): string {
  return ("#".repeat(left) + cut).padEnd(width, "#");
}

/** The row with its mirror image cut too. */
function mirrored(row: string): string {
  return [...reversed(row)].map((cell, x) => row[x] === "." ? "." : cell).join("");
}

/** The width of a hollow in each of its rows, which narrows on the way down. */
function tapering(random: Random, top: number, step: number, rows: number): number[] {
  const widths = [top];
  // One step is certain, or the hollow might be a plain box.
  const sureStep = between(random, 1, rows - 1);
  while (widths.length < rows) {
    const last = widths.at(-1)!;
    const narrows = widths.length === sureStep || random() < 0.55;
    widths.push(narrows && last > step ? last - step : last);
  }
  return widths;
}

function centred(widths: number[], width: number): string[] {
  return widths.map((open) => inWall(".".repeat(open), (width - open) / 2, width));
}

export const bowl: Cutter = (random) => {
  const width = between(random, 8, 11);
  const top = width - 2 * between(random, 1, (width - 3) >> 1);
  return centred(tapering(random, top, 2, between(random, 3, 6)), width);
};

/** A bowl under a narrow neck. */
export const jar: Cutter = (random) => {
  const width = between(random, 9, 11);
  const belly = between(random, 2, 3) * 2 - width % 2;
  const neck = Array<number>(between(random, 1, 2)).fill(belly - 2);
  return centred([...neck, belly, ...tapering(random, belly, 2, between(random, 2, 4))], width);
};

/** Both slopes of a hill. */
export const peak: Cutter = (random) => {
  const width = between(random, 8, 11);
  return tapering(random, between(random, 2, 4), 1, between(random, 3, 6))
    .map((open) => mirrored(inWall(".".repeat(open), 0, width)));
};

export const wells: Cutter = (random) => {
  const width = between(random, 9, 11);
  const top = between(random, 2, 3);
  const leansIn = random() < 0.5;
  return tapering(random, top, 1, between(random, 3, 6))
    .map((open) => mirrored(inWall(".".repeat(open), 1 + (leansIn ? top - open : 0), width)));
};

export const stairs: Cutter = (random) => {
  const width = between(random, 8, 10);
  const rows = tapering(random, between(random, 3, 6), 1, between(random, 3, 6))
    .map((open) => inWall(".".repeat(open), 0, width));
  return eitherWay(rows, random);
};

/** A shaft that swings from side to side. */
export const ravine: Cutter = (random) => {
  const width = between(random, 8, 10);
  const open = between(random, 3, 4);
  const swing = oneOf(random, [[0, 0, 1, 1], [1, 1, 0, 0], [0, 1, 2, 1], [2, 1, 0, 1]]);
  const left = (width - open - Math.max(...swing)) >> 1;
  return Array.from(
    { length: between(random, 4, 8) },
    (_, row) => inWall(".".repeat(open), left + swing[row % swing.length], width),
  );
};

/** Sockets side by side along the top of a low wall. */
export const prints: Cutter = (random, pieces) => {
  let rows = ["#", "#", "#"];
  while (roomIn(rows) < pieces) {
    const socket = eitherWay(oneOf(random, OPEN_SOCKETS), random);
    rows = rows.map((row, down) => `${row}${socket[down] ?? "#".repeat(socket[0].length)}#`);
  }
  return rows.filter((row) => row.includes("."));
};

/** Layers, each of which opens when the one above it has gone. */
function layered(random: Random, pieces: number, sockets: string[][]): string[] {
  const width = between(random, 9, 10);
  const isPaired = random() < 0.5;
  const rows: string[] = [];
  let onLeft = random() < 0.5;
  while (roomIn(rows) < pieces) {
    const socket = oneOf(random, sockets);
    const half = width >> 1;
    const left = between(random, 0, half - socket[0].length);
    const layer = eitherWay(socket, random).map((cut) => inWall(cut, left, width));
    rows.push(...isPaired ? layer.map(mirrored) : onLeft ? layer : layer.map(reversed));
    onLeft = !onLeft;
  }
  return rows;
}

export const dig: Cutter = (random, pieces) => layered(random, pieces, OPEN_SOCKETS);
export const lock: Cutter = (random, pieces) => layered(random, pieces, ROOFED_SOCKETS);

/** How many pieces the hollow holds: a whole number, if it can be filled. */
export function roomIn(rows: string[]): number {
  return rows.join("").replaceAll("#", "").length / CELLS_PER_PIECE;
}

/** Whether every cell of the wall is joined to the floor, side by side, so that none floats. */
export function stands(rows: string[]): boolean {
  const loose = rows.map((row) => [...row].map((cell) => cell === "#"));
  function anchor(row: number, column: number): void {
    if (!loose[row]?.[column]) return;
    loose[row][column] = false;
    for (const step of [-1, 1]) {
      anchor(row + step, column);
      anchor(row, column + step);
    }
  }
  for (const column of loose[0].keys()) anchor(rows.length - 1, column);
  return !loose.flat().includes(true);
}
