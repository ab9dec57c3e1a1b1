/** Draws single cells, from sprites that are painted once for each size. */
import { fetchAsset } from "../../../ui/page/build_info.ts";
import { canvasFont, type Palette } from "../../../ui/canvas/palette.ts";
import { fillRounded, type Pen } from "../../../ui/canvas/shapes.ts";
import {
  createSpriteCache,
  devicePixels,
  paintSprite,
  type SpriteCache,
} from "../../../ui/canvas/sprites.ts";
import type { Theme } from "../../../ui/view.ts";
import { DEALT_MARK, EMPTY_MARK, FACES, WALL_MARK } from "../../board/marks.ts";

/** Themes of different palettes can share one. */
export interface TileArt {
  /** In the order of `FACES`. */
  faces: CanvasImageSource[];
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

/** Sprites are painted on a square of this many units. */
const UNITS = 100;
const MASTER_SIDES = [48, 144, 288];

/** Loads the pictures of the faces, and the typeface of the `?`. */
export async function loadTileArt(): Promise<TileArt> {
  const [drawings] = await Promise.all([
    fetchAsset<string[]>("faces"),
    document.fonts.load(canvasFont(16)).catch(() => []),
  ]);
  const faces = await Promise.all(drawings.map(async (svg) => {
    const picture = new Image();
    picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await picture.decode();
    return picture;
  }));
  return { faces, masters: createSpriteCache(), sprites: createSpriteCache() };
}

/**
 * Gives the function that draws a cell of `size` with its top left at `x`, `y`. A cell includes the
 * gap round its tile. Make one for each frame, once the pen has its scale.
 */
export function tilePainter(pen: Pen, size: number, theme: LinkTheme): PaintCell {
  const { art, palette } = theme;
  const pixels = devicePixels(pen, size);
  const colours = palette.tile + palette.accent + palette.muted;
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
  if (mark === WALL_MARK) paintWall(pen);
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

function paintTile(pen: Pen, mark: string, { art, palette }: LinkTheme): void {
  fillBox(pen, "#0003", [3, 8, 94, 92, 17]);
  fillBox(pen, "#d9c49a", [4, 8, 92, 89, 15]);
  fillBox(pen, palette.tile, [4, 3, 92, 87, 15]);
  if (mark !== DEALT_MARK) return paintFace(pen, art.faces[FACES.indexOf(mark)]);
  pen.fillStyle = "#a8905c";
  pen.font = canvasFont(56);
  pen.textAlign = "center";
  pen.fillText(DEALT_MARK, 50, 67);
}

/** The thin shadow keeps pale pictures, such as the banana, clear of the tile. */
function paintFace(pen: Pen, picture: CanvasImageSource): void {
  const pixels = pen.canvas.width;
  pen.shadowColor = "#5b421a8c";
  pen.shadowBlur = pixels / 45;
  pen.shadowOffsetY = pixels / 110;
  pen.drawImage(picture, 15, 12, 70, 70);
}

/** Three courses of rough stones: left, top, width and shade. */
const STONES: [number, number, number, string][] = [
  [3, 3, 56, "#6d7d89"],
  [62, 3, 35, "#5e6f7c"],
  [3, 35, 28, "#5a6a77"],
  [34, 35, 39, "#75848e"],
  [76, 35, 21, "#62727d"],
  [3, 67, 44, "#667682"],
  [50, 67, 47, "#586874"],
];

function paintWall(pen: Pen): void {
  fillBox(pen, "#26343f", [0, 0, 100, 100, 7]);
  for (const [x, y, width, shade] of STONES) {
    fillBox(pen, "#3c4b57", [x, y, width, 30, 6]);
    fillBox(pen, shade, [x, y, width, 26, 6]);
    fillBox(pen, "#ffffff24", [x + 3, y + 2, width - 6, 3, 2]);
    fillBox(pen, "#0000001f", [x + width * 0.6, y + 15, 5, 3, 2]);
    fillBox(pen, "#0000001a", [x + width * 0.25, y + 10, 3, 3, 2]);
  }
}

function paintArrow(pen: Pen, eighths: number, palette: Palette): void {
  pen.translate(50, 50);
  pen.rotate(eighths * Math.PI / 4);
  pen.strokeStyle = `${palette.muted}30`;
  pen.lineWidth = 6;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke(new Path2D("M-5 -11 L6 0 L-5 11"));
}
