/** A level as it starts, for cards, the editor and the still layer of the game. */
import { palette } from "../../ui/palette.ts";
import type { Size } from "../../ui/stage.ts";
import { shapeOf } from "../shapes.ts";
import type { RicochetLevel } from "../things.ts";
import { type Area, drawBackdrop } from "./backdrop.ts";
import { drawBuildings, FRAME } from "./buildings.ts";
import { drawFigures } from "./figures.ts";
import { enterRoom, frameRoom, GROUND } from "./framing.ts";
import type { Pen } from "./pen.ts";

/** The backdrop and the buildings. What lies outside the room is dimmed, as it is out of play. */
export function drawScenery(pen: Pen, level: RicochetLevel, shown: Area): void {
  const [width, height] = level.size;
  drawBackdrop(pen, level, shown);
  drawBuildings(pen, level, level.objects.filter(({ type }) => type === "wall").map(shapeOf));
  pen.save();
  pen.beginPath();
  pen.rect(shown.left, shown.bottom, shown.right - shown.left, shown.top - shown.bottom);
  pen.rect(-FRAME, -GROUND, width + FRAME * 2, height + FRAME + GROUND);
  pen.fillStyle = palette().ink;
  pen.globalAlpha = 0.72;
  pen.fill("evenodd");
  pen.restore();
}

/** The people and props where the level puts them. */
export function drawCast(pen: Pen, { objects, size }: RicochetLevel, aim?: number): void {
  const hero = objects.find(({ type }) => type === "hero");
  const shapes = objects.filter(({ type }) => type !== "wall").map(shapeOf);
  drawFigures(pen, shapes, { hero, aim: aim ?? restingAim(hero, size) });
}

/** A little above level, toward the middle of the room. */
export function restingAim(
  hero: { x: number } | undefined,
  [width]: RicochetLevel["size"],
): number {
  return hero && hero.x > width / 2 ? 16_000 : 2000;
}

export function drawPicture(pen: Pen, level: RicochetLevel, size: Size): void {
  const framing = frameRoom(level, size);
  pen.save();
  enterRoom(pen, framing);
  drawScenery(pen, level, framing.shown);
  drawCast(pen, level);
  pen.restore();
}
