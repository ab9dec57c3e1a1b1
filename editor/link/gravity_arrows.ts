/** Shows a level's gravity: an arrow where each lane meets the edge, a bar where it meets another. */
import { type Lane, lanesOf } from "../../game/link/board/gravity.ts";
import type { LinkLevel } from "../../game/link/types.ts";
import type { Palette } from "../../game/ui/canvas/palette.ts";
import { type Camera, toScreen } from "../../game/ui/canvas/camera.ts";
import { type Area, areaOf, contains } from "../grid/model/rows.ts";

/** Pixels from the board's edge to the middle of an arrow. */
const DISTANCE = 8;

export function drawGravity(
  context: CanvasRenderingContext2D,
  level: LinkLevel,
  camera: Camera,
  colours: Palette,
): void {
  const board = areaOf(level.board);
  context.beginPath();
  for (const lane of lanesOf(level.gravity, board.width, board.height).flat()) {
    if (lane.length === 0) continue;
    traceEnd(context, camera, board, lane, -1);
    traceEnd(context, camera, board, lane, 1);
  }
  Object.assign(context, { lineWidth: 2, lineCap: "round", lineJoin: "round" });
  context.strokeStyle = colours.good;
  context.stroke();
}

/** `end` is -1 for the end that tiles slide toward, and 1 for the other. */
function traceEnd(
  context: CanvasRenderingContext2D,
  camera: Camera,
  board: Area,
  { column, row, across, down, length }: Lane,
  end: -1 | 1,
): void {
  const steps = end < 0 ? 0 : length - 1;
  const [x, y] = [column + across * steps, row + down * steps];
  const edge = toScreen(camera, [x + (1 + across * end) / 2, y + (1 + down * end) / 2]);
  /** A point by its pixels along the lane and to one side of it. */
  const at = (along: number, aside: number): [number, number] => [
    edge.x + across * along + down * aside,
    edge.y + down * along + across * aside,
  ];
  if (contains(board, [x + across * end, y + down * end])) {
    context.moveTo(...at(0, -camera.scale / 4));
    context.lineTo(...at(0, camera.scale / 4));
    return;
  }
  const wing = Math.min(6, camera.scale / 3);
  context.moveTo(...at(DISTANCE * end + wing / 2, -wing));
  context.lineTo(...at(DISTANCE * end - wing / 2, 0));
  context.lineTo(...at(DISTANCE * end + wing / 2, wing));
}
