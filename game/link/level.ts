import * as v from "valibot";
import { rows, seconds, whole } from "../core/fields.ts";
import type { LevelFormat } from "../core/level.ts";
import { MAX_TIME_LIMIT } from "../core/limits.ts";
import { GRAVITIES } from "./board/gravity.ts";
import { FACES, MAX_SIDE } from "./board/marks.ts";
import { LINK_DEFAULTS } from "./new_level.ts";
import { problems } from "./problems.ts";
import type { LinkLevel } from "./types.ts";

export type { LinkAction, LinkLevel, LinkSetup } from "./types.ts";

const board = rows(".#?A-Za-z", MAX_SIDE, MAX_SIDE);
const cell = v.tuple([whole(0, MAX_SIDE - 1), whole(0, MAX_SIDE - 1)]);

const format: LevelFormat<LinkLevel> = {
  fields: {
    kinds: v.optional(whole(1, FACES.length), LINK_DEFAULTS.kinds),
    gravity: v.optional(v.picklist(GRAVITIES), LINK_DEFAULTS.gravity),
    moveLimit: v.optional(seconds(MAX_TIME_LIMIT), LINK_DEFAULTS.moveLimit),
    timeBonus: v.optional(seconds(MAX_TIME_LIMIT), LINK_DEFAULTS.timeBonus),
    board,
  },
  moves: { match: { a: cell, b: cell }, hint: {}, undo: {}, shuffle: { board } },
  setup: { dealer: v.optional(whole(0, 1_000_000)), deal: v.optional(board) },
  problems,
};

export default format;
