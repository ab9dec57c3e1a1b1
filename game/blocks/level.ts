/** How a Blocks level and its moves are written down. */
import * as v from "valibot";
import { rows, since, whole } from "../core/fields.ts";
import type { LevelFormat } from "../core/level.ts";
import { LIMITS } from "../core/limits.ts";
import { message, Refusal } from "../core/message.ts";
import { BLANK_LEVEL } from "./blank.ts";
import { drawnRows } from "./field/field.ts";
import { problems } from "./problems.ts";
import {
  ACTIONS,
  type BlocksLevel,
  COUNTS,
  DEFAULT_OPTIONS,
  GOALS,
  NEWER_ACTIONS,
  RANGES,
} from "./types.ts";

export type { BlocksAction, BlocksLevel } from "./types.ts";

function validate(level: BlocksLevel): void {
  const { size: [width, height], board, garbageRows } = level;
  const wide = board.findIndex((row) => row.length > width);
  if (wide >= 0) {
    const found = board[wide].length;
    throw new Refusal(message("blocks.rowTooWide", { found, width }), `board[${wide}]`);
  }
  if (board.length > height) {
    throw new Refusal(message("blocks.boardTooTall", { found: board.length, height }), "board");
  }
  const room = height - drawnRows(level).length;
  if (garbageRows > room) {
    const reason = message("blocks.tooMuchGarbage", { found: garbageRows, room });
    throw new Refusal(reason, "garbageRows");
  }
}

function fieldsOfMove(name: string): v.ObjectEntries {
  return NEWER_ACTIONS.includes(name) ? { do: since(2, v.literal(name)) } : {};
}

const format: LevelFormat<BlocksLevel> = {
  fields: {
    size: v.optional(v.tuple([whole(...RANGES.width), whole(...RANGES.height)]), BLANK_LEVEL.size),
    goal: v.optional(v.picklist(GOALS), BLANK_LEVEL.goal),
    lines: v.optional(whole(...RANGES.lines), BLANK_LEVEL.lines),
    counts: since(2, v.optional(v.picklist(COUNTS), DEFAULT_OPTIONS.counts)),
    startLevel: v.optional(whole(...RANGES.startLevel), BLANK_LEVEL.startLevel),
    garbageRows: v.optional(whole(0, RANGES.height[1]), BLANK_LEVEL.garbageRows),
    hold: since(2, v.optional(v.boolean(), DEFAULT_OPTIONS.hold)),
    flip: since(2, v.optional(v.boolean(), DEFAULT_OPTIONS.flip)),
    pieces: v.optional(
      v.pipe(v.string(), v.maxLength(LIMITS.replayMoves), v.regex(/^[IJLOSTZ]*$/)),
    ),
    board: v.optional(rows(".#IJLOSTZ", RANGES.width[1], RANGES.height[1]), BLANK_LEVEL.board),
  },
  moves: Object.fromEntries(ACTIONS.map((name) => [name, fieldsOfMove(name)])),
  validate,
  problems,
};

export default format;
