import { boardBox, cellSide, type Layout } from "../layout.ts";

/** In cells, how far the mat reaches past the board: just past a path round the outside. */
const MARGIN = 0.55;

/**
 * Dims the place behind a board, so that tiles, walls and paths stand out from any scene. The mat
 * is the canvas's CSS background, and so costs a frame nothing.
 */
export function layMat({ style }: HTMLCanvasElement, layout: Layout): void {
  const { x, y, width, height } = boardBox(layout);
  const wanted = MARGIN * cellSide(layout);
  // It keeps its round corners on the canvas, unless the board itself runs off.
  const [across, down] = [x, y].map((room) => Math.max(0, Math.min(wanted, room - 2)));
  style.backgroundPosition = `${x - across}px ${y - down}px`;
  style.backgroundSize = `${width + 2 * across}px ${height + 2 * down}px`;
}
