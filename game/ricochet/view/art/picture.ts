/** A level as it starts, for cards, the editor and the still layer of the game. */
import type { Size } from "../../../ui/canvas/stage.ts";
import type { Theme } from "../../../ui/view.ts";
import { isHero, isWall } from "../../things/kinds.ts";
import { shapeOf } from "../../physics/shapes.ts";
import type { RicochetLevel, Thing } from "../../things/things.ts";
import { type Area, drawBackdrop } from "./backdrop.ts";
import { drawFrame, FRAME } from "./buildings.ts";
import { type Art, drawShapes, type Stance } from "./figures.ts";
import { enterRoom, frameRoom, GROUND } from "../framing.ts";
import type { Pen } from "./pen.ts";

/** The backdrop and the buildings. What lies outside the room is dimmed, as it is out of play. */
export function drawScenery(pen: Pen, level: RicochetLevel, shown: Area, theme: Theme<Art>): void {
  const [width, height] = level.size;
  drawBackdrop(pen, level, shown);
  drawThings(pen, level.objects.filter(isWall), stanceOf(level), theme.art);
  drawFrame(pen, level.size);
  pen.save();
  pen.beginPath();
  pen.rect(shown.left, shown.bottom, shown.right - shown.left, shown.top - shown.bottom);
  pen.rect(-FRAME, -GROUND, width + FRAME * 2, height + FRAME + GROUND);
  pen.fillStyle = theme.palette.ink;
  pen.globalAlpha = 0.45;
  pen.fill("evenodd");
  pen.restore();
}

export function drawThings(pen: Pen, things: Thing[], stance: Stance, art: Art): void {
  drawShapes(pen, things.map(shapeOf), stance, art);
}

export function stanceOf({ objects, size }: RicochetLevel): Stance {
  const hero = objects.find(isHero);
  // A little above level, toward the middle of the room.
  return { hero, aim: hero && hero.x > size[0] / 2 ? 16_000 : 2000 };
}

export function drawPicture(pen: Pen, level: RicochetLevel, size: Size, theme: Theme<Art>): void {
  const framing = frameRoom(level, size);
  pen.save();
  enterRoom(pen, framing);
  drawScenery(pen, level, framing.shown, theme);
  drawThings(pen, level.objects.filter((thing) => !isWall(thing)), stanceOf(level), theme.art);
  pen.restore();
}
