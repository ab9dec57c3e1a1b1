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
import { palette } from "../../../game/ui/canvas/palette.ts";
import { applyCamera } from "../../canvas/camera.ts";
import type { Layer } from "../../canvas/surface.tsx";
import { type Aiming, aimOf, studyOf } from "../tools/aiming.ts";
import { HANDLE_GAP, handlesOf } from "../model/handles.ts";
import type { Studio } from "../model/studio.ts";
import { hullOf } from "../model/transforms.ts";

export function overlayLayer(studio: Studio, aiming: Aiming): Layer {
  return (pen, camera) => {
    const level = studio.host.level.value;
    const pixel = 1 / camera.scale;
    const [draft, ghost, marquee] = [studio.draft.value, studio.ghost.value, studio.marquee.value];
    const stance = { ...stanceOf(level), aim: aimOf(studio) };
    const thingsAt = (indices: number[] = []): Thing[] =>
      indices.flatMap((index) => level.objects[index] ?? []);
    const lifted = new Set(draft ? studio.selection.value : []);
    const heroes = level.objects.filter(({ type }, index) => type === "hero" && !lifted.has(index));
    const dial = studyOf(studio)?.dial;
    applyCamera(pen, camera);
    if (dial && stance.hero && !draft) drawDial(pen, shoulderOf(stance.hero), dial, pixel);
    drawThings(pen, [...heroes, ...draft ?? []], stance);
    if (!draft) drawShot(pen, aiming.path.value, thingsAt(aiming.result.value?.gone), pixel);

    pen.setLineDash([pixel * 6, pixel * 4]);
    for (const thing of thingsAt(studio.host.marked.value?.items)) {
      outline(pen, shapeOf(thing), palette().lives, pixel, 9, 3);
    }
    if (marquee) outline(pen, marquee, "#fff", pixel, 0);
    pen.setLineDash([]);
    drawSelection(pen, studio, pixel);
    if (!ghost) return;
    pen.globalAlpha = 0.65;
    drawThings(pen, [ghost], stance);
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

function drawSelection(pen: Pen, studio: Studio, pixel: number): void {
  const things = studio.selected.value;
  const tool = studio.tool.value;
  if (things.length === 0) return;
  const colour = tool === "erase" ? palette().lives : "#fff";
  if (things.length > 1 || tool !== "select") {
    for (const thing of things) outline(pen, shapeOf(thing), colour, pixel, 1);
  }
  if (tool !== "select" || studio.marquee.value) return;
  const hull = hullOf(things);
  outline(pen, hull, things.length > 1 ? palette().accent : colour, pixel, HANDLE_GAP);
  for (const handle of handlesOf(things, pixel)) {
    placed(pen, handle, hull.angle * RADIANS_PER_DEGREE, () => {
      pen.scale(pixel, pixel);
      if (handle.side) {
        box(pen, 0, 0, 8, 8, 2);
        return paint(pen, "#fff", 1.2);
      }
      through(pen, 0, 0, 0, -28);
      stroke(pen, "#fff", 1.5);
      oval(pen, 0, 0, 6);
      paint(pen, palette().accent, 1.2);
    });
  }
}

/** Winning marks reach outside the ring and fatal ones stay thin, so colour is not all. */
function drawDial(pen: Pen, centre: Point, { wins, kills }: Dial, pixel: number): void {
  const radius = Math.max(2.2, 44 * pixel);
  oval(pen, centre.x, centre.y, radius);
  stroke(pen, INK + "59", 9 * pixel);
  for (
    const [spans, colour, width] of [[kills, "#e3342b", 5], [wins, palette().good, 19]] as const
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

/** The path, and a cross on each thing that the shot does away with. */
function drawShot(pen: Pen, path: Point[], gone: Thing[], pixel: number): void {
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
        thing.type === "hero" || thing.type === "hostage" ? palette().lives : palette().good,
        2.5,
      );
    });
  }
}
