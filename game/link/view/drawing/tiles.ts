/** Draws single cells, from sprites that are painted once for each size. */
import { canvasFont, type Palette } from "../../../ui/canvas/palette.ts";
import type { Pen } from "../../../ui/canvas/shapes.ts";
import {
  createSpriteCache,
  devicePixels,
  paintSprite,
  type SpriteCache,
} from "../../../ui/canvas/sprites.ts";
import type { Size } from "../../../ui/canvas/stage.ts";
import { box } from "../../../ui/painting/paint.ts";
import type { ArtUse, Theme } from "../../../ui/view.ts";
import {
  BRITTLE_MARK,
  DEALT_MARK,
  EMPTY_MARK,
  FACES,
  ICE_MARK,
  isTileMark,
  WALL_MARK,
} from "../../board/marks.ts";
import { hasOwnFaces } from "../../faces.ts";
import type { LinkLevel } from "../../types.ts";
import { loadLooks } from "../looks/looks.ts";
import { type Looks, type TileSet, UNITS } from "../looks/types.ts";
import type { OwnFaces } from "../own_faces/own_faces.ts";
import { rimUnit } from "./cell_shape.ts";
import { paintIce } from "./ice.ts";

/** Themes of different palettes can share one. */
export interface TileArt {
  looks: Looks;
  /** On a level with `faces` or `pairs`. */
  own?: OwnFaces;
  /** SVG is slow to draw, so it is drawn at a few sizes only. `sprites` are scaled from these. */
  masters: SpriteCache;
  sprites: SpriteCache;
}

export type LinkTheme = Theme<TileArt>;

/** `lit` is a tile that is selected or being matched. */
export type Look = "plain" | "lit";

/**
 * `ICE_MARK` draws ice over what is there, and after a letter, as in `A*`, that tile under ice.
 * `width` scales the cell, for a tile that grows or shrinks.
 */
export type PaintCell = (mark: string, x: number, y: number, look?: Look, width?: number) => void;

/** Marks that stand for a faint arrowhead, clockwise from the one that points right. */
const ARROWS = "→↘↓↙←↖↑↗";

const MASTER_SIDES = [48, 144, 288];

/** Loads all that a level is drawn with, the typeface of the `?` included. */
export async function loadTileArt(level: LinkLevel, use?: ArtUse): Promise<TileArt> {
  const [looks, own] = await Promise.all([
    loadLooks(level, use),
    hasOwnFaces(level)
      ? import("../own_faces/own_faces.ts").then(({ loadOwnFaces }) => loadOwnFaces(level))
      : undefined,
    document.fonts.load(canvasFont(16)).catch(() => []),
  ]);
  return { looks, own, masters: createSpriteCache(), sprites: createSpriteCache() };
}

/**
 * Gives the function that draws a cell of `size` with its top left at `x`, `y`. A cell includes the
 * gap round its tile. Make one for each frame, once the pen has its scale.
 */
export function tilePainter(pen: Pen, size: number | Size, theme: LinkTheme): PaintCell {
  const { art, palette } = theme;
  const cell = typeof size === "number" ? { width: size, height: size } : size;
  const [across, down] = [devicePixels(pen, cell.width), devicePixels(pen, cell.height)];
  const colours = art.looks.key + palette.accent + palette.muted;
  // Words are laid out in CSS pixels, so the same device pixels may hold other lines.
  const sprites = art.sprites([across, down, art.own && cell.width, colours].join());

  function masterOf(mark: string): ImageBitmap {
    const side = MASTER_SIDES.find((side) => side >= Math.min(across, down)) ??
      MASTER_SIDES.at(-1)!;
    const make = (): ImageBitmap => square(side, (pen) => paintPlain(pen, mark, theme));
    return art.masters(side + colours)(mark, make);
  }

  function paintCell(pen: Pen, mark: string): void {
    if (mark === ICE_MARK) paintIce(pen, cell);
    else if (ARROWS.includes(mark)) paintCentred(pen, masterOf(mark), cell);
    else if (art.own && isTileMark(mark)) art.own.paint(pen, mark, cell, art.looks.place);
    else paintRepeated(pen, masterOf(mark), cell);
  }

  function spriteOf(mark: string, look: Look): ImageBitmap {
    return sprites(look === "plain" ? mark : mark + look, () =>
      paintSprite(across, down, (pen) => {
        pen.scale(across / cell.width, down / cell.height);
        pen.imageSmoothingQuality = "high";
        if (look === "plain") return paintCell(pen, mark);
        const unit = art.own ? rimUnit(cell) : cell.width / UNITS;
        paintLit(pen, spriteOf(mark, "plain"), cell, unit, palette);
      }));
  }

  return (marks, x, y, look = "plain", width = cell.width) => {
    if (marks === EMPTY_MARK) return;
    for (const mark of marks) {
      pen.drawImage(spriteOf(mark, look), x, y, width, cell.height * width / cell.width);
    }
  };
}

function paintCentred(pen: Pen, master: ImageBitmap, { width, height }: Size): void {
  const side = Math.min(width, height);
  pen.drawImage(master, (width - side) / 2, (height - side) / 2, side, side);
}

/** A long cell holds several walls, so that their stones keep their shape. */
function paintRepeated(pen: Pen, master: ImageBitmap, { width, height }: Size): void {
  const count = Math.max(1, Math.round(width / height));
  for (let index = 0; index < count; index++) {
    pen.drawImage(master, index * width / count, 0, width / count, height);
  }
}

export function arrowMark(across: number, down: number): string {
  return ARROWS.at(Math.round(Math.atan2(down, across) * 4 / Math.PI))!;
}

function square(pixels: number, paint: (pen: Pen) => void): ImageBitmap {
  return paintSprite(pixels, pixels, (pen) => {
    pen.scale(pixels / UNITS, pixels / UNITS);
    pen.imageSmoothingQuality = "high";
    paint(pen);
  });
}

function paintPlain(pen: Pen, mark: string, theme: LinkTheme): void {
  if (mark === WALL_MARK) theme.art.looks.place.paintWall(pen);
  else if (mark === BRITTLE_MARK) theme.art.looks.place.paintBrittleWall(pen);
  else if (ARROWS.includes(mark)) paintArrow(pen, ARROWS.indexOf(mark), theme.palette);
  else paintTile(pen, mark, theme);
}

function paintLit(pen: Pen, plain: ImageBitmap, cell: Size, unit: number, palette: Palette): void {
  const { width, height } = cell;
  box(pen, palette.accent, [0, 0, width, height, 18 * unit]);
  pen.beginPath();
  pen.roundRect(5 * unit, 5 * unit, width - 10 * unit, height - 16 * unit, 14 * unit);
  pen.clip();
  pen.drawImage(plain, 0, 0, width, height);
  pen.globalCompositeOperation = "multiply";
  box(pen, "#fff8dc", [0, 0, width, height, 0]);
}

function paintTile(pen: Pen, mark: string, { art }: LinkTheme): void {
  const { place: { tile }, tileSet } = art.looks;
  box(pen, "#0003", [3, 8, 94, 92, 17]);
  box(pen, tile.edge, [4, 8, 92, 89, 15]);
  box(pen, tile.face, [4, 3, 92, 87, 15]);
  if (mark !== DEALT_MARK) return paintFace(pen, tileSet, FACES.indexOf(mark));
  pen.fillStyle = "#a8905c";
  pen.font = canvasFont(56);
  pen.textAlign = "center";
  pen.fillText(DEALT_MARK, 50, 67);
}

/** The thin shadow keeps pale pictures, such as the banana, clear of the tile. */
function paintFace(pen: Pen, tileSet: TileSet, index: number): void {
  const pixels = pen.canvas.width;
  pen.shadowColor = "#5b421a8c";
  pen.shadowBlur = pixels / 45;
  pen.shadowOffsetY = pixels / 110;
  pen.transform(0.7, 0, 0, 0.7, 15, 12);
  tileSet.paintFace(pen, index);
}

function paintArrow(pen: Pen, eighths: number, palette: Palette): void {
  pen.translate(50, 50);
  pen.rotate(eighths * Math.PI / 4);
  pen.strokeStyle = `${palette.muted}30`;
  pen.lineWidth = 6;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke(new Path2D("M-5 -11 L6 0 L-5 11"));
}
