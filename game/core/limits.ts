const MEGABYTE = 1024 * 1024;

/** The limits that hold for every game. A game's own limits are in its `level.ts`. */
export const LIMITS = {
  /** A level file, a replay, or a share link once inflated. */
  levelBytes: 2 * MEGABYTE,
  /** A pack or an imported map, also once inflated. */
  packBytes: 16 * MEGABYTE,
  packLevels: 500,
  nesting: 32,
  replayMoves: 40_000,
  replayMs: 2 * 60 * 60 * 1000,
} as const;

/** In seconds: a game cannot last longer than a replay may. */
export const MAX_TIME_LIMIT = LIMITS.replayMs / 1000;
