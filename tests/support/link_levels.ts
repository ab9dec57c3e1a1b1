import type { LinkLevel } from "../../game/link/level.ts";

export function linkLevel(board: string[], fields: Partial<LinkLevel> = {}): LinkLevel {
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
    board,
    ...fields,
  };
}

/** A board of nothing but `?`. */
export function dealtRows(width: number, height: number): string[] {
  return Array(height).fill("?".repeat(width));
}
