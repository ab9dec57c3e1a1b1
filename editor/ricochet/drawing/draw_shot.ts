/** The previewed shot: its path, and all that comes of it. */
import { BLAST_RADIUS } from "../../../game/ricochet/physics/harm.ts";
import { shapeOf } from "../../../game/ricochet/physics/shapes.ts";
import { distance, ORIGIN } from "../../../game/ricochet/physics/trig.ts";
import type { Preview } from "../../../game/ricochet/search/preview.ts";
import { isHero, isHostage, isPerson, reshaped } from "../../../game/ricochet/things/kinds.ts";
import type { Thing } from "../../../game/ricochet/things/things.ts";
import {
  INK,
  oval,
  type Pen,
  placed,
  polyline,
  stroke,
  through,
  type Waypoint,
} from "../../../game/ricochet/view/art/pen.ts";
import type { Palette } from "../../../game/ui/canvas/palette.ts";
import { withSlide } from "../model/ends.ts";
import { arrow, dashed, outline, rimmed } from "./outlines.ts";

const FIRE = "#ff8f2e";
/** Past this many, the arrows of a falling heap would say nothing. */
const MOST_ARROWS = 12;

const CROSS = [-4, -4, 4, 4, 0, 0, -4, 4, 4, -4];
const TICK = [-5, 0, -1, -4, 5, 5];

export function drawPath(pen: Pen, path: Waypoint[], pixel: number): void {
  polyline(pen, path);
  dashed(pen, pixel, [5, 5], () => rimmed(pen, "#fff", pixel, 1.8));
}

/** The reach of each blast, and where each thing that moves ends up. `draw` draws things. */
export function drawAftermath(
  pen: Pen,
  { blasts, moved }: Preview,
  objects: Thing[],
  pixel: number,
  draw: (things: Thing[]) => void,
): void {
  for (const { x, y } of blasts) {
    oval(pen, x, y, BLAST_RADIUS);
    pen.fillStyle = FIRE + "30";
    pen.fill();
    rimmed(pen, FIRE, pixel);
  }
  const ends = moved.map(({ index, ...place }) => reshaped(objects[index], place));
  pen.save();
  pen.globalAlpha = 0.45;
  // A gate that has arrived has no way left to show.
  draw(ends.map((end) => end.type === "gate" ? withSlide(end, ORIGIN) : end));
  pen.restore();
  if (ends.length > MOST_ARROWS) return;
  ends.forEach((end, at) => {
    const start = objects[moved[at].index];
    outline(pen, shapeOf(end), "#fff", pixel, 0, 1);
    // A gate has an arrow already.
    if (end.type !== "gate" && distance(start, end) > 20 * pixel) {
      arrow(pen, start, end, "#fff", pixel);
    }
  });
}

/** A cross on what is killed, cut or broken, and a tick on each switch that trips. */
export function drawMarks(
  pen: Pen,
  { gone, tripped }: Preview,
  objects: Thing[],
  pixel: number,
  palette: Palette,
): void {
  function mark(thing: Thing, points: number[]): void {
    const { x, y, reachY } = shapeOf(thing);
    const isAbove = isPerson(thing) || points === TICK;
    placed(pen, { x, y: isAbove ? y + reachY + 0.2 + 9 * pixel : y }, 0, () => {
      pen.scale(pixel * 1.2, pixel * 1.2);
      through(pen, ...points);
      stroke(pen, INK, 5.5);
      stroke(pen, isHero(thing) || isHostage(thing) ? palette.lives : palette.good, 2.5);
    });
  }
  for (const index of gone) mark(objects[index], CROSS);
  for (const index of tripped) mark(objects[index], TICK);
}
