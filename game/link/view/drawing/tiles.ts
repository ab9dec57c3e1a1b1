/** Draws single cells, from sprites that are painted once for each size. */
import { canvasFont, type Palette } from "../../../ui/canvas/palette.ts";
import { fillRounded, type Pen } from "../../../ui/canvas/shapes.ts";
import {
  createSpriteCache,
  devicePixels,
  paintSprite,
  type SpriteCache,
} from "../../../ui/canvas/sprites.ts";
import type { Theme } from "../../../ui/view.ts";
import { BRITTLE_MARK, DEALT_MARK, EMPTY_MARK, FACES, WALL_MARK } from "../../board/marks.ts";
import type { LinkLevel } from "../../types.ts";
import { loadLooks } from "../looks/looks.ts";
import { type Looks, type TileSet, UNITS } from "../looks/types.ts";

/** Themes of different palettes can share one. */
export interface TileArt {
  looks: Looks;
  /** SVG is slow to draw, so it is drawn at a few sizes only. `sprites` are scaled from these. */
  masters: SpriteCache;
  sprites: SpriteCache;
}

export type LinkTheme = Theme<TileArt>;

/** `lit` is a tile that is selected or being matched. */
export type Look = "plain" | "lit";

/** `side` stretches the cell, for a tile that grows or shrinks. */
export type PaintCell = (mark: string, x: number, y: number, look?: Look, side?: number) => void;

/** Marks that stand for a faint arrowhead, clockwise from the one that points right. */
const ARROWS = "→↘↓↙←↖↑↗";

const MASTER_SIDES = [48, 144, 288];

/** Loads all that a level is drawn with, the typeface of the `?` included. */
export async function loadTileArt(level: LinkLevel): Promise<TileArt> {
  const [looks] = await Promise.all([
    loadLooks(level),
    document.fonts.load(canvasFont(16)).catch(() => []),
  ]);
  return { looks, masters: createSpriteCache(), sprites: createSpriteCache() };
}

/**
 * Gives the function that draws a cell of `size` with its top left at `x`, `y`. A cell includes the
 * gap round its tile. Make one for each frame, once the pen has its scale.
 */
export function tilePainter(pen: Pen, size: number, theme: LinkTheme): PaintCell {
  const { art, palette } = theme;
  const pixels = devicePixels(pen, size);
  const colours = art.looks.key + palette.accent + palette.muted;
  const sprites = art.sprites(pixels + colours);

  function masterOf(mark: string): ImageBitmap {
    const side = MASTER_SIDES.find((side) => side >= pixels) ?? MASTER_SIDES.at(-1)!;
    const make = (): ImageBitmap => square(side, (pen) => paintPlain(pen, mark, theme));
    return art.masters(side + colours)(mark, make);
  }

  function spriteOf(mark: string, look: Look): ImageBitmap {
    return sprites(look === "plain" ? mark : mark + look, () =>
      square(pixels, (pen) => {
        if (look === "lit") paintLit(pen, spriteOf(mark, "plain"), palette);
        else pen.drawImage(masterOf(mark), 0, 0, UNITS, UNITS);
      }));
  }

  return (mark, x, y, look = "plain", side = size) => {
    if (mark !== EMPTY_MARK) pen.drawImage(spriteOf(mark, look), x, y, side, side);
  };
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

function paintLit(pen: Pen, plain: ImageBitmap, palette: Palette): void {
  fillBox(pen, palette.accent, [0, 0, 100, 100, 18]);
  pen.beginPath();
  pen.roundRect(5, 5, 90, 84, 14);
  pen.clip();
  pen.drawImage(plain, 0, 0, UNITS, UNITS);
  pen.globalCompositeOperation = "multiply";
  fillBox(pen, "#fff8dc", [0, 0, 100, 100, 0]);
}

function fillBox(pen: Pen, colour: string, [x, y, width, height, radius]: number[]): void {
  fillRounded(pen, { x, y, width, height }, radius, colour);
}

function paintTile(pen: Pen, mark: string, { art }: LinkTheme): void {
  const { place: { tile }, tileSet } = art.looks;
  fillBox(pen, "#0003", [3, 8, 94, 92, 17]);
  fillBox(pen, tile.edge, [4, 8, 92, 89, 15]);
  fillBox(pen, tile.face, [4, 3, 92, 87, 15]);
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
