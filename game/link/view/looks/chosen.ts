import type { LinkLevel } from "../../types.ts";
import type { LinkTheme } from "../drawing/tiles.ts";

/** The theme that a board is played in. */
export function useChosenLooks(theme: LinkTheme, _level: LinkLevel): LinkTheme {
  return theme;
}
