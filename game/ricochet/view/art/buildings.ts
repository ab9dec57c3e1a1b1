/** The layer that never moves: the room's frame, its beams and its walls, in a place's materials. */
import { cornersOf, type Shape } from "../../physics/shapes.ts";
import type { RicochetLevel } from "../../things/things.ts";
import { RADIANS_PER_DEGREE } from "../../physics/trig.ts";
import { type Place, TILE } from "../places/place.ts";
import { box, INK, INK_WIDTH, oval, paint, type Pen, placed, stroke, through } from "./pen.ts";

/** How thick the frame round the room is drawn, in metres. */
export const FRAME = 0.36;
/** A wall no thicker than this is drawn as a beam. */
const BEAM = 0.6;

export function drawWalls(pen: Pen, walls: Shape[], place: Place): void {
  const isBeam = ({ halfW, halfH }: Shape): boolean => Math.min(halfW, halfH) * 2 <= BEAM;
  for (const wall of walls.filter(isBeam)) drawWallBeam(pen, wall, place);
  drawMasonry(pen, walls.filter((wall) => !isBeam(wall)), place);
}

export function drawFrame(pen: Pen, [width, height]: RicochetLevel["size"], place: Place): void {
  for (const x of [-FRAME / 2, width + FRAME / 2]) {
    placed(pen, { x, y: height / 2 }, Math.PI / 2, () => drawBeam(pen, height, FRAME, place));
  }
  const lintel = { x: width / 2, y: height + FRAME / 2 };
  placed(pen, lintel, 0, () => drawBeam(pen, width + FRAME * 2, FRAME, place));
  through(pen, -FRAME, 0, width + FRAME, 0);
  stroke(pen, INK, INK_WIDTH);
}

function drawWallBeam(pen: Pen, wall: Shape, place: Place): void {
  const { halfW, halfH, angle } = wall;
  const turn = (angle + (halfW < halfH ? 90 : 0)) * RADIANS_PER_DEGREE;
  placed(
    pen,
    wall,
    turn,
    () => drawBeam(pen, 2 * Math.max(halfW, halfH), 2 * Math.min(halfW, halfH), place),
  );
}

/** Dark and bolted, so that it is not taken for a loose plank. */
function drawBeam(pen: Pen, length: number, thickness: number, { beam }: Place): void {
  box(pen, 0, 0, length, thickness);
  paint(pen, beam.face);
  box(pen, 0, thickness * 0.28, Math.max(0, length - INK_WIDTH), thickness * 0.26);
  paint(pen, beam.light, 0);
  if (thickness < 0.2) return;
  const gaps = Math.max(1, Math.round(length / 3));
  for (let bolt = 0; bolt <= gaps; bolt++) {
    oval(pen, (bolt / gaps - 0.5) * Math.max(0, length - 0.5), -thickness * 0.05, 0.06);
    paint(pen, beam.bolt, 0);
  }
}

/** All walls as one mass, so that seams do not show. */
function drawMasonry(pen: Pen, walls: Shape[], place: Place): void {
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
  pen.fillStyle = place.wall.coping;
  pen.fill(mass);
  // The blocks stop a little short of each top, which leaves a lit coping.
  pen.clip(mass);
  pen.translate(0, -0.14);
  pen.fillStyle = patternOf(pen, place);
  pen.fill(mass);
  pen.restore();
}

const TILE_PIXELS = 384;
/** Painted once and never changed, so every board can share them. */
const tiles = new WeakMap<Place, OffscreenCanvas>();

function patternOf(pen: Pen, place: Place): CanvasPattern {
  if (!tiles.has(place)) {
    const tile = new OffscreenCanvas(TILE_PIXELS, TILE_PIXELS);
    const tilePen = tile.getContext("2d")!;
    tilePen.scale(TILE_PIXELS / TILE, TILE_PIXELS / TILE);
    place.wall.paintTile(tilePen);
    tiles.set(place, tile);
  }
  const pattern = pen.createPattern(tiles.get(place)!, "repeat")!;
  pattern.setTransform(new DOMMatrix().scale(TILE / TILE_PIXELS));
  return pattern;
}
