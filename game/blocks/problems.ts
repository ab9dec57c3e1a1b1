/** What is wrong with a level that can be told without a search. */
import type { Cell, Fix, Problem } from "../core/level.ts";
import { LIMITS, MAX_TIME_LIMIT } from "../core/limits.ts";
import { message } from "../core/message.ts";
import { rankOf } from "../core/rank.ts";
import { timeLimitFix } from "../core/time_limit.ts";
import { drawnRows, hasCells, isFull, startingField } from "./field/field.ts";
import { cellsNeeded, packField } from "./search/packed.ts";
import { CELLS_PER_PIECE } from "./field/pieces.ts";
import { CLEARERS } from "./field/scoring.ts";
import { type BlocksLevel, optionsOf } from "./types.ts";

type Found = Problem<BlocksLevel> | undefined;

/** A quick player places a piece in about this long. */
const QUICK_SECONDS_PER_PIECE = 0.5;
const EASY_SECONDS_PER_PIECE = 4;

export function problems(level: BlocksLevel): Problem<BlocksLevel>[] {
  return [
    nothingToClear,
    nothingToTime,
    fullRows,
    shortSupply,
    fewClearers,
    luckyGarbage,
    tooLong,
    shortClock,
  ]
    .flatMap((check) => check(level) ?? []);
}

/** No win takes fewer pieces. Every garbage row has one gap, so this holds for every seed. */
export function fewestPieces(level: BlocksLevel): number {
  if (level.goal === "endless") return 0;
  const cells = cellsNeeded(level, packField(startingField(level, 0)), 0);
  return Math.max(1, Math.ceil(cells / CELLS_PER_PIECE));
}

/** A time limit, in whole half minutes, that lets a person place so many pieces without haste. */
export function comfortableTime(pieces: number): number {
  return Math.min(MAX_TIME_LIMIT, Math.ceil(1 + pieces * EASY_SECONDS_PER_PIECE / 30) * 30);
}

function nothingToClear({ goal, board, garbageRows }: BlocksLevel): Found {
  if (goal !== "clear" || garbageRows > 0 || board.some(hasCells)) return;
  return {
    severity: "error",
    path: "board",
    message: message("blocks.nothingToClear"),
    fix: { label: message("blocks.askForLines"), changes: { goal: "lines" } },
  };
}

function nothingToTime(level: BlocksLevel): Found {
  if (level.goal !== "endless" || rankOf(level) !== "time") return;
  return {
    severity: "error",
    path: "rank",
    message: message("blocks.nothingToTime"),
    fix: { label: message("blocks.rankByScore"), changes: { rank: undefined } },
  };
}

function fullRows(level: BlocksLevel): Found {
  const rows = drawnRows(level);
  const top = level.size[1] - rows.length;
  const cells = rows.flatMap((row, down) =>
    isFull(row) ? [...row].map((_, column): Cell => [column, top + down]) : []
  );
  if (cells.length === 0) return;
  const board = rows.filter((row) => !isFull(row));
  return {
    severity: "warning",
    path: "board",
    message: message("blocks.fullRows", { count: rows.length - board.length }),
    cells,
    fix: { label: message("blocks.removeFullRows"), changes: { board } },
  };
}

function shortSupply(level: BlocksLevel): Found {
  const needed = fewestPieces(level);
  if (!level.pieces || level.pieces.length >= needed) return;
  return {
    severity: "warning",
    path: "pieces",
    message: message("blocks.shortSupply", { needed, found: level.pieces.length }),
    // An author who chose the pieces most likely wants to keep them, so the goal is changed first.
    fix: fewerLines(level, level.pieces.length) ??
      { label: message("blocks.useBags"), changes: { pieces: undefined } },
  };
}

function fewClearers(level: BlocksLevel): Found {
  const { counts } = optionsOf(level);
  if (counts === "any" || !level.pieces) return;
  const { kind, most } = CLEARERS[counts];
  const [needed, found] = [Math.ceil(level.lines / most), level.pieces.split(kind).length - 1];
  if (found >= needed) return;
  return {
    severity: "warning",
    path: "pieces",
    message: message("blocks.fewClearers", { kind, needed, found }),
    fix: { label: message("blocks.countAny"), changes: { counts: undefined } },
  };
}

/** Lowers the goal to the most lines that so many pieces could clear. */
function fewerLines(level: BlocksLevel, pieces: number): Fix<BlocksLevel> | undefined {
  if (level.goal !== "lines") return;
  let lines = 0;
  while (fewestPieces({ ...level, lines: lines + 1 }) <= pieces) lines++;
  if (lines === 0) return;
  return { label: message("blocks.askForFewer", { count: lines }), changes: { lines } };
}

function luckyGarbage({ pieces, garbageRows, goal }: BlocksLevel): Found {
  if (!pieces || garbageRows === 0 || goal === "endless") return;
  return {
    severity: "warning",
    path: "garbageRows",
    message: message("blocks.luckyGarbage"),
    fix: { label: message("blocks.removeGarbage"), changes: { garbageRows: 0 } },
  };
}

/** A game ends at the limits of a replay, even on a level with no time limit. */
function tooLong(level: BlocksLevel): Found {
  const count = fewestPieces(level);
  // Pieces appear in the middle, so on average each slides a quarter of the width and then drops.
  const moves = count * (level.size[0] / 4 + 1);
  if (moves <= LIMITS.replayMoves && count * QUICK_SECONDS_PER_PIECE <= MAX_TIME_LIMIT) return;
  return {
    severity: "warning",
    path: "lines",
    message: message("blocks.tooLong", { count }),
    fix: fewerLines(level, MAX_TIME_LIMIT / EASY_SECONDS_PER_PIECE),
  };
}

function shortClock(level: BlocksLevel): Found {
  const count = fewestPieces(level);
  if (level.timeLimit === 0 || level.timeLimit >= count * QUICK_SECONDS_PER_PIECE) return;
  return {
    severity: "warning",
    path: "timeLimit",
    message: message("blocks.shortClock", { count }),
    fix: timeLimitFix(comfortableTime(count)),
  };
}
