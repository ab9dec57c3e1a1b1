/** The layer that never moves: the room's frame, timber beams and brick walls. */
import { cornersOf, type Shape } from "../../physics/shapes.ts";
import type { RicochetLevel } from "../../things/things.ts";
import { RADIANS_PER_DEGREE } from "../../physics/trig.ts";
import { box, INK, INK_WIDTH, oval, paint, type Pen, placed, stroke, through } from "./pen.ts";

/** How thick the frame round the room is drawn, in metres. */
export const FRAME = 0.36;
/** A wall no thicker than this is drawn as a beam. */
const BEAM = 0.6;

export function drawWalls(pen: Pen, walls: Shape[]): void {
  const isBeam = ({ halfW, halfH }: Shape): boolean => Math.min(halfW, halfH) * 2 <= BEAM;
  for (const wall of walls.filter(isBeam)) drawWallBeam(pen, wall);
  drawMasonry(pen, walls.filter((wall) => !isBeam(wall)));
}

export function drawFrame(pen: Pen, [width, height]: RicochetLevel["size"]): void {
  for (const x of [-FRAME / 2, width + FRAME / 2]) {
    placed(pen, { x, y: height / 2 }, Math.PI / 2, () => drawBeam(pen, height, FRAME));
  }
  const lintel = { x: width / 2, y: height + FRAME / 2 };
  placed(pen, lintel, 0, () => drawBeam(pen, width + FRAME * 2, FRAME));
  through(pen, -FRAME, 0, width + FRAME, 0);
  stroke(pen, INK, INK_WIDTH);
}

function drawWallBeam(pen: Pen, wall: Shape): void {
  const { halfW, halfH, angle } = wall;
  const turn = (angle + (halfW < halfH ? 90 : 0)) * RADIANS_PER_DEGREE;
  placed(
    pen,
    wall,
    turn,
    () => drawBeam(pen, 2 * Math.max(halfW, halfH), 2 * Math.min(halfW, halfH)),
  );
}

/** Dark and bolted, so that it is not taken for a loose plank. */
function drawBeam(pen: Pen, length: number, thickness: number): void {
  box(pen, 0, 0, length, thickness);
  paint(pen, "#5b3a33");
  box(pen, 0, thickness * 0.28, Math.max(0, length - INK_WIDTH), thickness * 0.26);
  paint(pen, "#7d5343", 0);
  if (thickness < 0.2) return;
  const gaps = Math.max(1, Math.round(length / 3));
  for (let bolt = 0; bolt <= gaps; bolt++) {
    oval(pen, (bolt / gaps - 0.5) * Math.max(0, length - 0.5), -thickness * 0.05, 0.06);
    paint(pen, "#c9b8a6", 0);
  }
}

/** All walls as one mass of brick, so that seams do not show. */
function drawMasonry(pen: Pen, walls: Shape[]): void {
  if (walls.length === 0) return;
  const mass = new Path2D();
  for (const wall of walls) {
    const [first, ...others] = cornersOf(wall);
    mass.moveTo(first.x, first.y);
    for (const { x, y } of [...others, first]) mass.lineTo(x, y);
  }
  pen.save();
  pen.strokeStyle = INK;
  pen.lineWidth = INK_WIDTH * 1.6;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke(mass);
  pen.fillStyle = "#e0a878";
  pen.fill(mass);
  // The bricks stop a little short of each top, which leaves a sunlit coping.
  pen.clip(mass);
  pen.translate(0, -0.14);
  pen.fillStyle = brickPattern(pen);
  pen.fill(mass);
  pen.restore();
}

const BRICKS = ["#96503f", "#a35a44", "#8a483c", "#9c5340"];
const TILE = { pixels: 256, metres: 2, courses: 6, bricks: 3 };
/** Painted once and never changed, so every board can share it. */
let brickTile: OffscreenCanvas | undefined;

function brickPattern(pen: Pen): CanvasPattern {
  const pattern = pen.createPattern(brickTile ??= drawBrickTile(), "repeat")!;
  pattern.setTransform(new DOMMatrix().scale(TILE.metres / TILE.pixels));
  return pattern;
}

function drawBrickTile(): OffscreenCanvas {
  const { pixels, courses, bricks } = TILE;
  const tile = new OffscreenCanvas(pixels, pixels);
  const context = tile.getContext("2d")!;
  const [width, height] = [pixels / bricks, pixels / courses];
  context.fillStyle = "#63352f";
  context.fillRect(0, 0, pixels, pixels);
  for (let course = 0; course < courses; course++) {
    for (let brick = 0; brick <= bricks; brick++) {
      context.fillStyle = BRICKS[(course * 3 + brick % bricks * (course + 1)) % BRICKS.length];
      context.beginPath();
      const left = (brick - course % 2 / 2) * width;
      context.roundRect(left + 2.5, course * height + 2.5, width - 5, height - 5, 6);
      context.fill();
    }
  }
  return tile;
}
