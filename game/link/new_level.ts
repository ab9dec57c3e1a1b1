import type { LinkLevel } from "./types.ts";

/** A level with the default for every field that is not given. */
export function linkLevel(board: readonly string[], fields: Partial<LinkLevel> = {}): LinkLevel {
  return {
    format: 1,
    game: "link",
    title: "Untitled",
    author: "",
    description: "",
    timeLimit: 0,
    lives: 3,
    kinds: 20,
    gravity: "none",
    moveLimit: 0,
    timeBonus: 0,
    board: [...board],
    ...fields,
  };
}
