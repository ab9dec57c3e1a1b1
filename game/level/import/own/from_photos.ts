/** Photos as Link levels with `faces`. */
import type { Level } from "../../../core/level.ts";
import { facesByBoard, facesLevel } from "../../../link/own_levels.ts";
import { numberedTitle } from "../conversion.ts";

/** One level, or past 52 photos several of even size. */
export function photoLevels(faces: { text: string; picture: string }[], title: string): Level[] {
  const boards = facesByBoard(faces);
  return boards.map((board, index) =>
    facesLevel(board, {
      title: boards.length > 1 ? numberedTitle(title, index) : title,
      theme: "garden",
    })
  );
}
