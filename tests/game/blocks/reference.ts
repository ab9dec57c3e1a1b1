/**
 * Blocks without a clock, written as plainly as possible and sharing no code with the rules. It
 * states the Super Rotation System in its other published form: pieces turn about one of their
 * cells, and a kick is the difference between two rows of offsets.
 */
import type { BlocksLevel } from "../../../game/blocks/types.ts";

type Pair = [number, number];

export interface Loose {
  kind: string;
  turn: number;
  x: number;
  y: number;
}

function pairs(text: string): Pair[] {
  return text.split(" ").map((pair) => pair.split(",").map(Number) as Pair);
}

const CELLS: Record<string, Pair[]> = {
  I: pairs("-1,0 0,0 1,0 2,0"),
  J: pairs("-1,1 -1,0 0,0 1,0"),
  L: pairs("-1,0 0,0 1,0 1,1"),
  O: pairs("0,0 1,0 0,1 1,1"),
  S: pairs("-1,0 0,0 0,1 1,1"),
  T: pairs("-1,0 0,0 1,0 0,1"),
  Z: pairs("-1,1 0,1 0,0 1,0"),
};

const OFFSETS: Record<string, Pair[][]> = {
  I: [
    "0,0 -1,0 2,0 -1,0 2,0",
    "-1,0 0,0 0,0 0,1 0,-2",
    "-1,1 1,1 -2,1 1,0 -2,0",
    "0,1 0,1 0,1 0,-1 0,2",
  ].map(pairs),
  O: ["0,0", "0,-1", "-1,-1", "-1,0"].map(pairs),
  others: [
    "0,0 0,0 0,0 0,0 0,0",
    "0,0 1,0 1,-1 0,2 1,2",
    "0,0 0,0 0,0 0,0 0,0",
    "0,0 -1,0 -1,-1 0,2 -1,2",
  ].map(pairs),
};

/** A half turn's tries, by the turn that it starts from, before any offset of the I or the O. */
const FLIPS = [
  "0,0 0,1 1,1 -1,1 1,0 -1,0",
  "0,0 1,0 1,2 1,1 0,2 0,1",
  "0,0 0,-1 -1,-1 1,-1 -1,0 1,0",
  "0,0 -1,0 -1,2 -1,1 0,2 0,1",
].map(pairs);

const SLIDES: Record<string, Pair[]> = { left: [[-1, 0]], right: [[1, 0]], soft: [[0, -1]] };

export function looseCells({ kind, turn, x, y }: Loose): Pair[] {
  return CELLS[kind].map(([right, up]) => {
    for (let count = 0; count < turn; count++) [right, up] = [up, -right];
    return [x + right, y + up];
  });
}

/** `rows` run from the floor up. */
function solid(rows: string[], width: number, [x, y]: Pair): boolean {
  return x < 0 || x >= width || y < 0 || (rows[y]?.[x] ?? ".") !== ".";
}

export function appear(kind: string, [width, height]: Pair): Loose {
  const wide = kind === "I" ? 4 : kind === "O" ? 2 : 3;
  return { kind, turn: 0, x: Math.floor((width - wide) / 2) + (kind === "O" ? 0 : 1), y: height };
}

/** Where a slide, a turn or a soft drop takes a piece, and by which of its tries. */
export function step(
  rows: string[],
  width: number,
  piece: Loose,
  move: string,
): (Loose & { attempt: number }) | undefined {
  const turn = (piece.turn + ({ cw: 1, ccw: 3, flip: 2 }[move] ?? 0)) % 4;
  const offsets = OFFSETS[piece.kind] ?? OFFSETS.others;
  const shifts = SLIDES[move] ??
    offsets[piece.turn].map(([x, y], n) => [x - offsets[turn][n][0], y - offsets[turn][n][1]]);
  const [[right, up]] = shifts;
  return (move === "flip" ? FLIPS[piece.turn].map(([x, y]) => [x + right, y + up]) : shifts)
    .map(([x, y], attempt) => ({ kind: piece.kind, turn, x: piece.x + x, y: piece.y + y, attempt }))
    .find((moved) => !looseCells(moved).some((cell) => solid(rows, width, cell)));
}

/** Locks a piece, and gives the rows that are left with how many went. */
export function settle(before: string[], width: number, piece: Loose): [string[], number] {
  const grid = [
    ...before,
    ...Array(Math.max(0, piece.y + 3 - before.length)).fill(".".repeat(width)),
  ].map((row) => [...row]);
  for (const [x, y] of looseCells(piece)) grid[y][x] = piece.kind;
  const rows = grid.map((row) => row.join("")).filter((row) => row.includes("."));
  return [trimmed(rows), grid.length - rows.length];
}

export function trimmed(rows: string[]): string[] {
  return rows.slice(0, rows.findLastIndex((row) => /[^.]/.test(row)) + 1);
}

/** Whether the goal is met. Starting cells must be `#`. */
export function reached(level: BlocksLevel, rows: string[], lines: number): boolean {
  return level.goal === "clear" ? !rows.join().includes("#") : lines >= level.lines;
}

function spinPoints(rows: string[], width: number, piece: Loose, attempt: number): number[] {
  const corners = pairs("-1,-1 -1,1 1,-1 1,1")
    .filter(([x, y]) => solid(rows, width, [piece.x + x, piece.y + y]));
  if (piece.kind !== "T" || attempt < 0 || corners.length < 3) return [0, 100, 300, 500, 800];
  const [noseX, noseY] = pairs("0,1 1,0 0,-1 -1,0")[piece.turn];
  const front = corners.filter(([x, y]) => x * noseX + y * noseY > 0);
  return front.length === 2 || attempt === 4 ? [400, 800, 1200, 1600] : [100, 200, 400];
}

function counted({ counts }: BlocksLevel, lines: number, isSpin: boolean): number {
  return (counts === "spins" && !isSpin) || (counts === "fours" && lines < 4) ? 0 : lines;
}

export interface Ending {
  ending: "won" | "failed" | "playing";
  /** How many of the moves were played. */
  played: number;
  board: string[];
  lines: number;
  score: number;
}

/** Plays one life of a level with a fixed supply. The score is without a win's bonus. */
export function playReference(level: BlocksLevel, moves: string[]): Ending {
  const [width, height] = level.size;
  const queue = [...level.pieces!];
  let rows = trimmed(level.board.toReversed());
  let piece = appear(queue.shift()!, level.size);
  let [held, mayHold, attempt] = ["", true, -1];
  let [lines, score, combo, lastWasHard] = [0, 0, -1, false];
  let ending: Ending["ending"] = "playing";
  let [played, towardGoal] = [0, 0];
  for (; played < moves.length && ending === "playing"; played++) {
    const move = moves[played];
    if ((move === "hold" && level.hold === false) || (move === "flip" && !level.flip)) continue;
    if (move === "hold") {
      if (!mayHold || (!held && queue.length === 0)) continue;
      [piece, held] = [appear(held || queue.shift()!, level.size), piece.kind];
      [mayHold, attempt] = [false, -1];
    } else if (move !== "hard") {
      const moved = step(rows, width, piece, move);
      if (!moved) continue;
      attempt = move.endsWith("cw") ? moved.attempt : move === "flip" ? 0 : -1;
      piece = moved;
      if (move === "soft") score++;
    } else {
      for (let lower; (lower = step(rows, width, piece, "soft")); score += 2) {
        [piece, attempt] = [lower, -1];
      }
      const table = spinPoints(rows, width, piece, attempt);
      const [after, count] = settle(rows, width, piece);
      const hard = count >= 4 || table[0] > 0;
      combo = count > 0 ? combo + 1 : -1;
      const base = (table[count] ?? table.at(-1)) * (count > 0 && hard && lastWasHard ? 1.5 : 1);
      score += (base + 50 * Math.max(0, combo)) * (level.startLevel + Math.floor(lines / 10));
      if (count > 0) lastWasHard = hard;
      [rows, lines] = [after, lines + count];
      if (queue.length === 0 && held) [queue[0], held] = [held, ""];
      towardGoal += counted(level, count, table[0] > 0);
      if (reached(level, rows, towardGoal)) ending = "won";
      else if (rows.length > height || queue.length === 0) ending = "failed";
      else [piece, mayHold, attempt] = [appear(queue.shift()!, level.size), true, -1];
    }
  }
  return { ending, played, board: rows.toReversed(), lines, score };
}

/** Every place where a piece can lock, one for each set of cells: as a T-spin, if it can be one. */
export function restingPlaces(
  rows: string[],
  size: Pair,
  kind: string,
  flip = false,
): Map<string, Loose & { attempt: number }> {
  const seen = new Map([["", { ...appear(kind, size), attempt: -1 }]]);
  const places = new Map<string, Loose & { attempt: number }>();
  for (const piece of seen.values()) {
    for (const move of ["left", "right", "cw", "ccw", "soft", ...flip ? ["flip"] : []]) {
      const moved = step(rows, size[0], piece, move);
      if (moved) {
        const attempt = kind === "T" && !SLIDES[move] ? 0 : -1;
        seen.set(`${moved.turn} ${moved.x} ${moved.y} ${attempt}`, { ...moved, attempt });
      } else if (move === "soft") {
        const cells = looseCells(piece).sort().join(" ");
        if (places.get(cells)?.attempt !== 0) places.set(cells, piece);
      }
    }
  }
  return places;
}

/** Tries everything, with no pruning but for a stack higher than `highest`. */
export function canWin(level: BlocksLevel, highest = (_lines: number) => level.size[1]): boolean {
  function withPiece(
    kind: string,
    held: string,
    queue: string,
    rows: string[],
    before: number,
  ): boolean {
    return restingPlaces(rows, level.size, kind, level.flip).values().some((piece): boolean => {
      const [after, count] = settle(rows, level.size[0], piece);
      const isSpin = spinPoints(rows, level.size[0], piece, piece.attempt)[0] > 0;
      const lines = before + counted(level, count, isSpin);
      if (reached(level, after, lines)) return true;
      return after.length <= highest(lines) && from(held, queue, after, lines);
    });
  }
  function from(held: string, queue: string, rows: string[], lines: number): boolean {
    if (!queue) return held !== "" && withPiece(held, "", "", rows, lines);
    if (withPiece(queue[0], held, queue.slice(1), rows, lines)) return true;
    if (level.hold === false) return false;
    if (held) return withPiece(held, queue[0], queue.slice(1), rows, lines);
    return queue.length > 1 && withPiece(queue[1], queue[0], queue.slice(2), rows, lines);
  }
  return from("", level.pieces!, trimmed(level.board.toReversed()), 0);
}
