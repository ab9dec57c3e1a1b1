import { LEVEL_DEFAULTS } from "../core/level.ts";
import type { LinkLevel } from "./types.ts";

/** The schema reads these. They are plain data so that a view can use them without valibot. */
export const LINK_DEFAULTS = { kinds: 20, gravity: "none", moveLimit: 0, timeBonus: 0 } as const;

/** A level with the default for every field that is not given. */
export function linkLevel(board: readonly string[], fields: Partial<LinkLevel> = {}): LinkLevel {
  return { ...LEVEL_DEFAULTS, game: "link", ...LINK_DEFAULTS, board: [...board], ...fields };
}
