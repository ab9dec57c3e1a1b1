/** A level as it starts, for cards, the editor and the still layer of the game. */
import { applyCamera } from "../../../ui/canvas/camera.ts";
import type { Size } from "../../../ui/canvas/stage.ts";
import type { Theme } from "../../../ui/view.ts";
import { isWall } from "../../things/kinds.ts";
import type { RicochetLevel, Thing } from "../../things/things.ts";
import type { Area } from "../places/place.ts";
import { drawBackdrop } from "./backdrop.ts";
import { drawFrame, FRAME } from "./buildings.ts";
import { actorOf, type Stance, stanceOf } from "./actors.ts";
import type { Art } from "./art.ts";
import { drawActors } from "./figures.ts";
import { frameRoom, GROUND } from "../framing.ts";
import type { Pen } from "./pen.ts";

/** Whether a thing looks the same all through a game, and so belongs to the scenery. */
function isScenery(thing: Thing): boolean {
  return isWall(thing) || thing.type === "portal";
}

/** All that play never changes. What lies outside the room is dimmed, as it is out of play. */
export function drawScenery(pen: Pen, level: RicochetLevel, shown: Area, theme: Theme<Art>): void {
  const [width, height] = level.size;
  const { place } = theme.art;
  drawBackdrop(pen, level, shown, place);
  drawThings(pen, level.objects.filter(isScenery), stanceOf(level), theme.art);
  drawFrame(pen, level.size, place);
  pen.save();
  pen.beginPath();
  pen.rect(shown.left, shown.bottom, shown.right - shown.left, shown.top - shown.bottom);
  pen.rect(-FRAME, -GROUND, width + FRAME * 2, height + FRAME + GROUND);
  pen.fillStyle = place.shade;
  pen.fill("evenodd");
  pen.restore();
}

export function drawThings(pen: Pen, things: Thing[], stance: Stance, art: Art): void {
  drawActors(pen, things.map((thing) => actorOf(thing, stance)), stance, art);
}

export function drawPicture(pen: Pen, level: RicochetLevel, size: Size, theme: Theme<Art>): void {
  const framing = frameRoom(level, size);
  pen.save();
  applyCamera(pen, framing);
  drawScenery(pen, level, framing.shown, theme);
  drawThings(pen, level.objects.filter((thing) => !isScenery(thing)), stanceOf(level), theme.art);
  pen.restore();
}
