import { fillRounded, type Pen } from "../../../../ui/canvas/shapes.ts";
import type { Size } from "../../../../ui/canvas/stage.ts";
import type { Place } from "../types.ts";

const night: Place = {
  paintBackdrop,
  paintWall,
  paintBrittleWall(pen): void {
    paintWall(pen);
    Object.assign(pen, { strokeStyle: "#12202b", lineWidth: 5 });
    pen.stroke(new Path2D("M45 0 L58 30 L38 52 L60 74 L48 100 M38 52 L0 60 M58 30 L100 22"));
  },
  tile: { face: "#fffaf0", edge: "#d9c49a", ink: "#33270f" },
  secondSide: { face: "#cfeaff", edge: "#7fb0d6", ink: "#0f2a44" },
};

export default night;

function paintBackdrop(pen: Pen, { width, height }: Size): void {
  const [x, y] = [width / 2, height / 2];
  const glow = pen.createRadialGradient(x, y, 0, x, y, Math.hypot(x, y));
  glow.addColorStop(0, "#20515d");
  glow.addColorStop(1, "#12202b");
  pen.fillStyle = glow;
  pen.fillRect(0, 0, width, height);
}

function fillBox(pen: Pen, colour: string, [x, y, width, height, radius]: number[]): void {
  fillRounded(pen, { x, y, width, height }, radius, colour);
}

/** Three courses of rough stones: left, top, width and shade. */
const STONES: [number, number, number, string][] = [
  [3, 3, 56, "#6d7d89"],
  [62, 3, 35, "#5e6f7c"],
  [3, 35, 28, "#5a6a77"],
  [34, 35, 39, "#75848e"],
  [76, 35, 21, "#62727d"],
  [3, 67, 44, "#667682"],
  [50, 67, 47, "#586874"],
];

function paintWall(pen: Pen): void {
  fillBox(pen, "#26343f", [0, 0, 100, 100, 7]);
  for (const [x, y, width, shade] of STONES) {
    fillBox(pen, "#3c4b57", [x, y, width, 30, 6]);
    fillBox(pen, shade, [x, y, width, 26, 6]);
    fillBox(pen, "#ffffff24", [x + 3, y + 2, width - 6, 3, 2]);
    fillBox(pen, "#0000001f", [x + width * 0.6, y + 15, 5, 3, 2]);
    fillBox(pen, "#0000001a", [x + width * 0.25, y + 10, 3, 3, 2]);
  }
}
