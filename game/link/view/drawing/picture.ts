import type { Pen } from "../../../ui/canvas/shapes.ts";
import type { Size } from "../../../ui/canvas/stage.ts";
import { DEALT_MARK, FACES, ICE_MARK, isTileMark } from "../../board/marks.ts";
import { randomBelow, seededRandom } from "../../../core/random.ts";
import { newerFields } from "../../faces.ts";
import type { LinkLevel } from "../../types.ts";
import { type LinkTheme, tilePainter } from "./tiles.ts";

/** `?` cells show faces as a deal might, since that is how a player will meet them. */
export function drawPicture(
  pen: Pen,
  level: LinkLevel,
  { width, height }: Size,
  theme: LinkTheme,
): void {
  const { board, kinds } = level;
  const { covers } = newerFields(level);
  const { looks, own } = theme.art;
  pen.save();
  looks.place.paintBackdrop(pen, { width, height });
  pen.restore();

  const columns = board[0]?.length ?? 0;
  const room = { width: width * 0.9 / columns, height: height * 0.88 / board.length };
  const side = Math.min(room.width, room.height, height / 5);
  const { cell, zoom } =
    own?.fitting.miniature({ ...room, height: Math.min(room.height, height / 3.5) }) ??
      { cell: { width: side, height: side }, zoom: 1 };
  const random = seededRandom(board.join("").length + kinds);
  const dealt = own?.sampleDeal(random);
  pen.save();
  pen.translate(width / 2, height / 2);
  pen.scale(zoom, zoom);
  const paint = tilePainter(pen, cell, theme);
  board.forEach((marks, row) =>
    [...marks].forEach((mark, column) => {
      const face = mark === DEALT_MARK ? dealt?.pop() ?? FACES[randomBelow(random, kinds)] : mark;
      const isIced = isTileMark(mark) && covers[row]?.[column] === ICE_MARK;
      const [x, y] = [(column - columns / 2) * cell.width, (row - board.length / 2) * cell.height];
      paint(isIced ? face + ICE_MARK : face, x, y);
    })
  );
  pen.restore();
}
