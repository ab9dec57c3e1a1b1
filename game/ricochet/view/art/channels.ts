/** How channels are told apart, on switches, gates and portals and in the editor. */
import { svgPath } from "../../../ui/canvas/shapes.ts";
import type { Point } from "../../things/things.ts";
import { INK, oval, paint, type Pen, placed } from "./pen.ts";

const COLOURS = [
  "#35c8ff",
  "#ff8f2e",
  "#6be04a",
  "#ff6fc8",
  "#ffe14a",
  "#a98bff",
  "#ff5a55",
  "#3df0c8",
  "#f2f2f2",
];

/** Paths one unit tall round the origin, y down. A font would blur at this size, or load late. */
const DIGITS = [
  "M-.22-.28L.06-.5V.5",
  "M-.3-.28C-.25-.62.36-.58.3-.2Q.26 0-.3.5H.32",
  "M-.28-.38C.1-.72.6-.15-.04-.03C.62-.02.25.76-.3.38",
  "M.16.5V-.5L-.36.22H.38",
  "M.28-.5H-.2L-.26-.06C.5-.3.5.76-.3.42",
  "M.2-.48Q-.34-.45-.3.2A.3.3 0 1 0-.3.19",
  "M-.32-.5H.32L-.08.5",
  "M0-.04A.23.23 0 1 1 .01-.04A.27.27 0 1 1 0-.04",
  "M-.2.48Q.34.45.3-.2A.3.3 0 1 0 .3-.19",
];

/** `channel` is 1 to 9. */
export function channelColour(channel: number): string {
  return COLOURS[channel - 1];
}

/** An upright disc in the channel's colour with its number, `radius` metres round a point. */
export function drawChannelBadge(pen: Pen, channel: number, at: Point, radius: number): void {
  placed(pen, at, 0, () => {
    oval(pen, 0, 0, radius);
    paint(pen, channelColour(channel), radius * 0.16);
    pen.scale(radius * 1.1, -radius * 1.1);
    pen.strokeStyle = INK;
    pen.lineWidth = 0.24;
    pen.stroke(svgPath(DIGITS[channel - 1]));
  });
}
