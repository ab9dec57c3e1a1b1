export { linkLevel } from "../../../game/link/new_level.ts";

/** A board of nothing but `?`. */
export function dealtRows(width: number, height: number): string[] {
  return Array(height).fill("?".repeat(width));
}
