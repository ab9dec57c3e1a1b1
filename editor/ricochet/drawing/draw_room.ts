/** The still layer: the room as the game draws it, under a grid. */
import { computed } from "@preact/signals";
import { type Shape, shapeOf } from "../../../game/ricochet/physics/shapes.ts";
import { isHero } from "../../../game/ricochet/things/kinds.ts";
import type { Art } from "../../../game/ricochet/view/art/art.ts";
import type { Theme } from "../../../game/ui/view.ts";
import { copyBackdrop } from "../../../game/ricochet/view/art/backdrop.ts";
import type { Area } from "../../../game/ricochet/view/places/place.ts";
import { drawFrame } from "../../../game/ricochet/view/art/buildings.ts";
import { type Pen, stroke } from "../../../game/ricochet/view/art/pen.ts";
import { stanceOf } from "../../../game/ricochet/view/art/actors.ts";
import { drawThings } from "../../../game/ricochet/view/art/picture.ts";
import { applyCamera, toWorld } from "../../../game/ui/canvas/camera.ts";
import type { Layer } from "../../canvas/surface.tsx";
import { boundsOf } from "./room_viewport.ts";
import { snapToGrid, type Workbench } from "../model/workbench.ts";

/** The hero, whose arm follows the aim, and whatever is being dragged are left to the overlay. */
export function roomLayer(bench: Workbench, { art }: Theme<Art>): Layer {
  // As text, it stays the same through a drag, and so this layer is not drawn again.
  const changing = computed(() => {
    const { objects } = bench.host.level.value;
    return bench.objects.value.map((thing, at) => Number(thing !== objects[at])).join("");
  });
  return (pen, camera, size) => {
    const level = bench.host.level.value;
    const lifted = changing.value;
    const [left, top] = toWorld(camera, { x: 0, y: 0 });
    const [right, bottom] = toWorld(camera, { x: size.width, y: size.height });
    const { x, y, width, height } = boundsOf(level.size);
    applyCamera(pen, camera);
    pen.save();
    pen.beginPath();
    pen.rect(x, y, width, height);
    pen.clip();
    copyBackdrop(pen, level, { left: x, right: x + width, bottom: y, top: y + height }, art);
    if (snapToGrid.value) drawGrid(pen, level.size, 1 / camera.scale);
    pen.restore();
    const things = level.objects.filter((thing, at) =>
      !isHero(thing) && lifted[at] === "0" &&
      isShown(shapeOf(thing), { left, right, bottom, top })
    );
    drawThings(pen, things, stanceOf(level), art);
    drawFrame(pen, level.size, art.place);
  };
}

function isShown({ x, y, reachX, reachY }: Shape, { left, right, bottom, top }: Area): boolean {
  // Hats and arms reach a little past a person's box.
  const [across, up] = [reachX + 0.5, reachY + 0.5];
  return x + across > left && x - across < right && y + up > bottom && y - up < top;
}

/** A line every metre, or every four where those would crowd. */
function drawGrid(pen: Pen, [width, height]: [number, number], pixel: number): void {
  const step = pixel > 1 / 9 ? 4 : 1;
  pen.beginPath();
  for (let x = step; x < width; x += step) {
    pen.moveTo(x, 0);
    pen.lineTo(x, height);
  }
  for (let y = step; y < height; y += step) {
    pen.moveTo(0, y);
    pen.lineTo(width, y);
  }
  stroke(pen, "#ffffff24", pixel);
}
