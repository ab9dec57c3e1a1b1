/** All that follows the pointer: the dial and the shot, what is dragged, outlines and handles. */
import { shapeOf } from "../../../game/ricochet/physics/shapes.ts";
import type { Dial } from "../../../game/ricochet/search/study.ts";
import { type Point, shoulderOf, type Thing } from "../../../game/ricochet/things/things.ts";
import { between, dot, RADIANS_PER_DEGREE } from "../../../game/ricochet/physics/trig.ts";
import {
  box,
  INK,
  oval,
  paint,
  type Pen,
  placed,
  polygon,
  stroke,
  through,
} from "../../../game/ricochet/view/art/pen.ts";
import { stanceOf } from "../../../game/ricochet/view/art/actors.ts";
import { drawThings } from "../../../game/ricochet/view/art/picture.ts";
import { isHero } from "../../../game/ricochet/things/kinds.ts";
import type { Art } from "../../../game/ricochet/view/art/art.ts";
import type { Palette } from "../../../game/ui/canvas/palette.ts";
import type { Theme } from "../../../game/ui/view.ts";
import { applyCamera } from "../../../game/ui/canvas/camera.ts";
import type { Layer } from "../../canvas/surface.tsx";
import { type Aiming, aimOf, studyOf } from "../tools/aiming.ts";
import { isTether } from "../model/ends.ts";
import { gripOf, HANDLE_GAP, handlesOf } from "../model/handles.ts";
import { hullOf } from "../model/transforms.ts";
import type { Workbench } from "../model/workbench.ts";
import { drawAftermath, drawMarks, drawPath } from "./draw_shot.ts";
import { drawTies, drawWiring } from "./draw_wiring.ts";
import { dashed, outline } from "./outlines.ts";

export function overlayLayer(
  bench: Workbench,
  aiming: Aiming,
  { palette, art }: Theme<Art>,
): Layer {
  return (pen, camera) => {
    const level = bench.host.level.value;
    const pixel = 1 / camera.scale;
    const [objects, dragged, marquee] = [
      bench.objects.value,
      bench.dragged.value,
      bench.marquee.value,
    ];
    const ghost = bench.ghost.value ?? [];
    const stance = { ...stanceOf(level), aim: aimOf(bench) };
    const draw = (things: Thing[]): void => drawThings(pen, things, stance, art);
    const dial = studyOf(bench)?.dial;
    const result = dragged ? undefined : aiming.result.value;
    applyCamera(pen, camera);
    if (dial && stance.hero && !dragged) {
      drawDial(pen, shoulderOf(stance.hero), dial, pixel, palette);
    }
    draw(objects.filter((thing, at) => isHero(thing) || thing !== level.objects[at]));
    drawWiring(pen, [...objects, ...ghost], [...bench.shown.value, ...ghost], pixel);
    // While things are being placed, pictures of them elsewhere would only confuse.
    if (result && bench.tool.value === "aim") drawAftermath(pen, result, objects, pixel, draw);
    if (!dragged) drawPath(pen, aiming.path.value, pixel);
    if (result) drawMarks(pen, result, objects, pixel, palette);

    dashed(pen, pixel, [6, 4], () => {
      for (
        const thing of bench.host.marked.value?.items?.flatMap((at) => objects[at] ?? []) ?? []
      ) {
        outline(pen, shapeOf(thing), palette.lives, pixel, 9, 3);
      }
      if (marquee) outline(pen, marquee, "#fff", pixel, 0);
    });
    const inHand = ghost.length > 0 ? ghost : bench.shown.value;
    if (ghost.length > 0) {
      pen.globalAlpha = 0.65;
      draw(ghost);
      if (!ghost.every(isTether)) outline(pen, hullOf(ghost), "#fff", pixel, 0);
      pen.globalAlpha = 1;
    }
    drawSelection(pen, bench, pixel, palette);
    if (inHand.length === 1) drawTies(pen, inHand[0], objects, palette.accent, pixel);
  };
}

function drawSelection(pen: Pen, bench: Workbench, pixel: number, palette: Palette): void {
  const things = bench.shown.value;
  const tool = bench.tool.value;
  if (things.length === 0) return;
  const colour = tool === "erase" ? palette.lives : "#fff";
  // A rope's handles are its two knots, which `drawTies` draws.
  const isRope = things.length === 1 && things[0].type === "rope";
  // Under a finger, the grip may be far larger than the thing.
  if (things.length > 1 || isRope || tool !== "select" || bench.touch.value) {
    for (const thing of things) outline(pen, shapeOf(thing), colour, pixel, 1);
  }
  if (tool !== "select" || isRope || bench.marquee.value) return;
  const reach = { pixel, touch: bench.touch.value };
  const grip = gripOf(things, reach);
  outline(pen, grip, things.length > 1 ? palette.accent : colour, pixel, HANDLE_GAP);
  for (const handle of handlesOf(things, reach)) {
    placed(pen, handle, grip.angle * RADIANS_PER_DEGREE, () => {
      pen.scale(pixel, pixel);
      if (handle.does === "resize") {
        box(pen, 0, 0, 8, 8, 2);
        return paint(pen, "#fff", 1.2);
      }
      if (handle.does === "turn") {
        const side = Math.sign(dot(between(grip, handle), { x: -grip.sin, y: grip.cos }));
        through(pen, 0, 0, 0, -28 * side);
        stroke(pen, "#fff", 1.5);
        oval(pen, 0, 0, 6);
      } else polygon(pen, 9, 0, 0, 9, -9, 0, 0, -9);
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
