/** All that follows the pointer: the dial and the shot, what is dragged, outlines and handles. */
import { type Shape, shapeOf } from "../../../game/ricochet/physics/shapes.ts";
import type { Dial } from "../../../game/ricochet/search/study.ts";
import { type Point, shoulderOf, type Thing } from "../../../game/ricochet/things/things.ts";
import { RADIANS_PER_DEGREE } from "../../../game/ricochet/physics/trig.ts";
import {
  box,
  INK,
  oval,
  paint,
  type Pen,
  placed,
  polyline,
  stroke,
  through,
} from "../../../game/ricochet/view/art/pen.ts";
import { drawThings, stanceOf } from "../../../game/ricochet/view/art/picture.ts";
import { isHero, isHostage } from "../../../game/ricochet/things/kinds.ts";
import type { Art } from "../../../game/ricochet/view/art/figures.ts";
import type { Palette } from "../../../game/ui/canvas/palette.ts";
import type { Theme } from "../../../game/ui/view.ts";
import { applyCamera } from "../../../game/ui/canvas/camera.ts";
import type { Layer } from "../../canvas/surface.tsx";
import { type Aiming, aimOf, studyOf } from "../tools/aiming.ts";
import { gripOf, HANDLE_GAP, handlesOf } from "../model/handles.ts";
import type { Workbench } from "../model/workbench.ts";

export function overlayLayer(
  bench: Workbench,
  aiming: Aiming,
  { palette, art }: Theme<Art>,
): Layer {
  return (pen, camera) => {
    const level = bench.host.level.value;
    const pixel = 1 / camera.scale;
    const [dragged, ghost, marquee] = [bench.dragged.value, bench.ghost.value, bench.marquee.value];
    const stance = { ...stanceOf(level), aim: aimOf(bench) };
    const thingsAt = (indices: number[] = []): Thing[] =>
      indices.flatMap((index) => level.objects[index] ?? []);
    const lifted = new Set(dragged ? bench.selection.value : []);
    const heroes = level.objects.filter((thing) => isHero(thing) && !lifted.has(thing));
    const dial = studyOf(bench)?.dial;
    applyCamera(pen, camera);
    if (dial && stance.hero && !dragged) {
      drawDial(pen, shoulderOf(stance.hero), dial, pixel, palette);
    }
    drawThings(pen, [...heroes, ...dragged ?? []], stance, art);
    if (!dragged) {
      drawShot(pen, aiming.path.value, thingsAt(aiming.result.value?.gone), pixel, palette);
    }

    pen.setLineDash([pixel * 6, pixel * 4]);
    for (const thing of thingsAt(bench.host.marked.value?.items)) {
      outline(pen, shapeOf(thing), palette.lives, pixel, 9, 3);
    }
    if (marquee) outline(pen, marquee, "#fff", pixel, 0);
    pen.setLineDash([]);
    drawSelection(pen, bench, pixel, palette);
    if (!ghost) return;
    pen.globalAlpha = 0.65;
    drawThings(pen, [ghost], stance, art);
    outline(pen, shapeOf(ghost), "#fff", pixel, 0);
  };
}

/** A box `gap` pixels out from a shape, dark-rimmed so that it shows on any sky. */
function outline(
  pen: Pen,
  shape: Shape,
  colour: string,
  pixel: number,
  gap: number,
  width = 1.5,
): void {
  placed(pen, shape, shape.angle * RADIANS_PER_DEGREE, () => {
    box(pen, 0, 0, (shape.halfW + gap * pixel) * 2, (shape.halfH + gap * pixel) * 2);
    stroke(pen, INK + "80", (width + 2) * pixel);
    stroke(pen, colour, width * pixel);
  });
}

function drawSelection(pen: Pen, bench: Workbench, pixel: number, palette: Palette): void {
  const things = bench.shown.value;
  const tool = bench.tool.value;
  if (things.length === 0) return;
  const colour = tool === "erase" ? palette.lives : "#fff";
  // Under a finger, the grip may be far larger than the thing.
  if (things.length > 1 || tool !== "select" || bench.touch.value) {
    for (const thing of things) outline(pen, shapeOf(thing), colour, pixel, 1);
  }
  if (tool !== "select" || bench.marquee.value) return;
  const reach = { pixel, touch: bench.touch.value };
  const grip = gripOf(things, reach);
  outline(pen, grip, things.length > 1 ? palette.accent : colour, pixel, HANDLE_GAP);
  for (const handle of handlesOf(things, reach)) {
    placed(pen, handle, grip.angle * RADIANS_PER_DEGREE, () => {
      pen.scale(pixel, pixel);
      if (handle.side) {
        box(pen, 0, 0, 8, 8, 2);
        return paint(pen, "#fff", 1.2);
      }
      through(pen, 0, 0, 0, -28);
      stroke(pen, "#fff", 1.5);
      oval(pen, 0, 0, 6);
      paint(pen, palette.accent, 1.2);
    });
  }
}

/** Winning marks reach outside the ring and fatal ones stay thin, so they differ in more than colour. */
function drawDial(
  pen: Pen,
  centre: Point,
  { wins, kills }: Dial,
  pixel: number,
  palette: Palette,
): void {
  const radius = Math.max(2.2, 44 * pixel);
  oval(pen, centre.x, centre.y, radius);
  stroke(pen, INK + "59", 9 * pixel);
  for (
    const [spans, colour, width] of [[kills, "#e3342b", 5], [wins, palette.good, 19]] as const
  ) {
    const reach = radius + Math.max(0, width - 9) * pixel / 2;
    const least = pixel / radius;
    pen.beginPath();
    for (const span of spans) {
      const [from, to] = [span.from, span.to].map((aim) => aim / 100 * RADIANS_PER_DEGREE);
      pen.moveTo(
        centre.x + Math.cos(from - least) * reach,
        centre.y + Math.sin(from - least) * reach,
      );
      pen.arc(centre.x, centre.y, reach, from - least, to + least);
    }
    stroke(pen, colour, width * pixel);
  }
}

/** The path, and a cross on each thing that the shot kills or destroys. */
function drawShot(pen: Pen, path: Point[], gone: Thing[], pixel: number, palette: Palette): void {
  polyline(pen, path);
  pen.setLineDash([pixel * 5, pixel * 5]);
  stroke(pen, INK + "a0", pixel * 4);
  stroke(pen, "#fff", pixel * 1.6);
  pen.setLineDash([]);
  for (const thing of gone) {
    placed(pen, { x: thing.x, y: thing.y + 1.1 + 9 * pixel }, 0, () => {
      pen.scale(pixel, pixel);
      through(pen, -4, -4, 4, 4, 0, 0, -4, 4, 4, -4);
      stroke(pen, INK, 5.5);
      stroke(
        pen,
        isHero(thing) || isHostage(thing) ? palette.lives : palette.good,
        2.5,
      );
    });
  }
}
