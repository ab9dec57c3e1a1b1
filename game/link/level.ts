import * as v from "valibot";
import { looks, picture, rows, seconds, since, valuesSince, whole } from "../core/fields.ts";
import type { LevelFormat } from "../core/level.ts";
import { MAX_TIME_LIMIT } from "../core/limits.ts";
import { GRAVITIES } from "./board/gravity.ts";
import { FACES, MAX_FACE_TEXT, MAX_FREE_HELP, MAX_PAIRS, MAX_SIDE } from "./board/marks.ts";
import { LINK_DEFAULTS } from "./new_level.ts";
import { problems } from "./problems/problems.ts";
import type { LinkLevel } from "./types.ts";

export type { Face, FacePair, LinkAction, LinkLevel, LinkSetup } from "./types.ts";

const board = valuesSince({ "%": 2 }, rows(".#%?A-Za-z", MAX_SIDE, MAX_SIDE));
const text = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_FACE_TEXT));
const face = v.union([text, v.looseObject({ text, picture: v.optional(picture()) })]);
const cell = v.tuple([whole(0, MAX_SIDE - 1), whole(0, MAX_SIDE - 1)]);

const format: LevelFormat<LinkLevel> = {
  fields: {
    kinds: v.optional(whole(1, FACES.length), LINK_DEFAULTS.kinds),
    gravity: v.optional(v.picklist(GRAVITIES), LINK_DEFAULTS.gravity),
    moveLimit: v.optional(seconds(MAX_TIME_LIMIT), LINK_DEFAULTS.moveLimit),
    timeBonus: v.optional(seconds(MAX_TIME_LIMIT), LINK_DEFAULTS.timeBonus),
    hints: since(2, v.optional(whole(0, MAX_FREE_HELP), 0)),
    shuffles: since(2, v.optional(whole(0, MAX_FREE_HELP), 0)),
    tiles: since(2, looks(v.optional(v.pipe(v.string(), v.maxLength(80)), ""))),
    faces: since(2, v.optional(v.pipe(v.array(face), v.maxLength(FACES.length)), [])),
    pairs: since(2, v.optional(v.pipe(v.array(v.tuple([face, face])), v.maxLength(MAX_PAIRS)), [])),
    board,
    covers: since(2, v.optional(rows(".*", MAX_SIDE, MAX_SIDE), [])),
  },
  moves: {
    match: { a: cell, b: cell },
    miss: { do: since(2, v.literal("miss")), a: cell, b: cell },
    hint: {},
    undo: {},
    shuffle: { board },
  },
  setup: { dealer: v.optional(whole(0, 1_000_000)), deal: v.optional(board) },
  problems,
};

export default format;
