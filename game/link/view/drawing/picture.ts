import type { Pen } from "../../../ui/canvas/shapes.ts";
import type { Size } from "../../../ui/canvas/stage.ts";
import { DEALT_MARK, FACES } from "../../board/marks.ts";
import { randomBelow, seededRandom } from "../../../core/random.ts";
import type { LinkLevel } from "../../types.ts";
import { type LinkTheme, tilePainter } from "./tiles.ts";

/** `?` cells show faces as a deal might, since that is how a player will meet them. */
export function drawPicture(
  pen: Pen,
  { board, kinds }: LinkLevel,
  { width, height }: Size,
  theme: LinkTheme,
): void {
  const [x, y] = [width / 2, height / 2];
  pen.save();
  theme.art.looks.place.paintBackdrop(pen, { width, height });
  pen.restore();

  const columns = board[0]?.length ?? 0;
  const cell = Math.min(width * 0.9 / columns, height * 0.88 / board.length, height / 5);
  const paint = tilePainter(pen, cell, theme);
  const random = seededRandom(board.join("").length + kinds);
  board.forEach((marks, row) =>
    [...marks].forEach((mark, column) =>
      paint(
        mark === DEALT_MARK ? FACES[randomBelow(random, kinds)] : mark,
        x + (column - columns / 2) * cell,
        y + (row - board.length / 2) * cell,
      )
    )
  );
}
