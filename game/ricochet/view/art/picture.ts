/** A level as it starts, for cards, the editor and the still layer of the game. */
import { palette } from "../../../ui/canvas/palette.ts";
import type { Size } from "../../../ui/canvas/stage.ts";
import { shapeOf } from "../../physics/shapes.ts";
import type { RicochetLevel, Thing } from "../../things/things.ts";
import { type Area, drawBackdrop } from "./backdrop.ts";
import { drawFrame, drawWalls, FRAME } from "./buildings.ts";
import { drawFigures, type Stance } from "./figures.ts";
import { enterRoom, frameRoom, GROUND } from "../framing.ts";
import type { Pen } from "./pen.ts";

/** The backdrop and the buildings. What lies outside the room is dimmed, as it is out of play. */
export function drawScenery(pen: Pen, level: RicochetLevel, shown: Area): void {
  const [width, height] = level.size;
  drawBackdrop(pen, level, shown);
  drawWalls(pen, level.objects.filter(({ type }) => type === "wall").map(shapeOf));
  drawFrame(pen, level.size);
  pen.save();
  pen.beginPath();
  pen.rect(shown.left, shown.bottom, shown.right - shown.left, shown.top - shown.bottom);
  pen.rect(-FRAME, -GROUND, width + FRAME * 2, height + FRAME + GROUND);
  pen.fillStyle = palette().ink;
  pen.globalAlpha = 0.45;
  pen.fill("evenodd");
  pen.restore();
}

/** Things where a level puts them, in their three layers. */
export function drawThings(pen: Pen, things: Thing[], stance: Stance): void {
  const shapes = things.map(shapeOf);
  drawWalls(pen, shapes.filter(({ type }) => type === "wall"));
  drawFigures(pen, shapes.filter(({ type }) => type !== "wall"), stance);
}

export function stanceOf({ objects, size }: RicochetLevel): Stance {
  const hero = objects.find(({ type }) => type === "hero");
  // A little above level, toward the middle of the room.
  return { hero, aim: hero && hero.x > size[0] / 2 ? 16_000 : 2000 };
}

export function drawPicture(pen: Pen, level: RicochetLevel, size: Size): void {
  const framing = frameRoom(level, size);
  pen.save();
  enterRoom(pen, framing);
  drawScenery(pen, level, framing.shown);
  drawThings(pen, level.objects.filter(({ type }) => type !== "wall"), stanceOf(level));
  pen.restore();
}
