/** Draws single cells, from sprites that are painted once for each size. */
import { fetchAsset } from "../../../ui/page/build_info.ts";
import { canvasFont, palette } from "../../../ui/canvas/palette.ts";
import { DEALT_MARK, EMPTY_MARK, FACES, WALL_MARK } from "../../board/marks.ts";

/** `lit` is a tile that is selected or being matched. */
export type Look = "plain" | "lit";

/** `side` stretches the cell, for a tile that grows or shrinks. */
export type PaintCell = (mark: string, x: number, y: number, look?: Look, side?: number) => void;

/** Marks that stand for a faint arrowhead, clockwise from the one that points right. */
const ARROWS = "→↘↓↙←↖↑↗";

/** Sprites are painted on a square of this many units. */
const UNITS = 100;
/** A board being zoomed passes through many sizes; only the latest few are worth keeping. */
const SIZES_KEPT = 6;
const MASTER_SIDES = [48, 144, 288];

const masters = new Map<string, HTMLCanvasElement>();
const sprites = new Map<number, Map<string, HTMLCanvasElement>>();
let pictures: HTMLImageElement[] = [];

/** Loads the pictures and the typeface that `cellPainter` needs. */
export async function loadTiles(): Promise<void> {
  if (pictures.length > 0) return;
  const [faces] = await Promise.all([
    fetchAsset<string[]>("faces"),
    document.fonts.load(canvasFont(16)).catch(() => []),
  ]);
  pictures = await Promise.all(faces.map(async (svg) => {
    const picture = new Image();
    picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await picture.decode();
    return picture;
  }));
}

/**
 * Gives the function that draws a cell of `size` with its top left at `x`, `y`. A cell includes the
 * gap round its tile. Make one for each frame, once the context has its scale.
 */
export function cellPainter(
  context: CanvasRenderingContext2D,
  size: number,
): PaintCell {
  const { a, b } = context.getTransform();
  const pixels = Math.max(1, Math.round(size * Math.hypot(a, b)));
  const sheet = sprites.get(pixels) ?? new Map<string, HTMLCanvasElement>();
  sprites.delete(pixels);
  sprites.set(pixels, sheet);
  if (sprites.size > SIZES_KEPT) sprites.delete(sprites.keys().next().value!);
  function spriteOf(mark: string, look: Look): HTMLCanvasElement {
    const key = look === "plain" ? mark : mark + look;
    let sprite = sheet.get(key);
    if (sprite) return sprite;
    sprite = paintSprite(pixels, (brush) => {
      if (look === "lit") paintLit(brush, spriteOf(mark, "plain"));
      else brush.drawImage(masterOf(mark, pixels), 0, 0, UNITS, UNITS);
    });
    sheet.set(key, sprite);
    return sprite;
  }
  return (mark, x, y, look = "plain", side = size) => {
    if (mark !== EMPTY_MARK) context.drawImage(spriteOf(mark, look), x, y, side, side);
  };
}

export function arrowMark(across: number, down: number): string {
  return ARROWS.at(Math.round(Math.atan2(down, across) * 4 / Math.PI))!;
}

/** SVG is slow to draw, so it is drawn at a few sizes only, and sprites are scaled down from those. */
function masterOf(mark: string, pixels: number): HTMLCanvasElement {
  const side = MASTER_SIDES.find((side) => side >= pixels) ?? MASTER_SIDES.at(-1)!;
  let master = masters.get(mark + side);
  if (!master) {
    masters.set(
      mark + side,
      master = paintSprite(side, (brush) => paintPlain(brush, mark)),
    );
  }
  return master;
}

function paintSprite(
  pixels: number,
  paint: (brush: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const sprite = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const brush = sprite.getContext("2d")!;
  brush.scale(pixels / UNITS, pixels / UNITS);
  brush.imageSmoothingQuality = "high";
  paint(brush);
  return sprite;
}

function paintPlain(context: CanvasRenderingContext2D, mark: string): void {
  if (mark === WALL_MARK) paintWall(context);
  else if (ARROWS.includes(mark)) paintArrow(context, ARROWS.indexOf(mark));
  else paintTile(context, mark);
}

function paintLit(context: CanvasRenderingContext2D, plain: HTMLCanvasElement): void {
  fillBox(context, palette().accent, [0, 0, 100, 100, 18]);
  context.beginPath();
  context.roundRect(5, 5, 90, 84, 14);
  context.clip();
  context.drawImage(plain, 0, 0, UNITS, UNITS);
  context.globalCompositeOperation = "multiply";
  fillBox(context, "#fff8dc", [0, 0, 100, 100, 0]);
}

function fillBox(
  context: CanvasRenderingContext2D,
  colour: string,
  [x, y, width, height, radius]: number[],
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

function paintTile(context: CanvasRenderingContext2D, mark: string): void {
  fillBox(context, "#0003", [3, 8, 94, 92, 17]);
  fillBox(context, "#d9c49a", [4, 8, 92, 89, 15]);
  fillBox(context, palette().tile, [4, 3, 92, 87, 15]);
  if (mark !== DEALT_MARK) return paintFace(context, pictures[FACES.indexOf(mark)]);
  context.fillStyle = "#a8905c";
  context.font = canvasFont(56);
  context.textAlign = "center";
  context.fillText(DEALT_MARK, 50, 67);
}

/** The thin shadow keeps pale pictures, such as the banana, clear of the tile. */
function paintFace(context: CanvasRenderingContext2D, picture: HTMLImageElement): void {
  const pixels = context.canvas.width;
  context.shadowColor = "#5b421a8c";
  context.shadowBlur = pixels / 45;
  context.shadowOffsetY = pixels / 110;
  context.drawImage(picture, 15, 12, 70, 70);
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

function paintWall(context: CanvasRenderingContext2D): void {
  fillBox(context, "#26343f", [0, 0, 100, 100, 7]);
  for (const [x, y, width, shade] of STONES) {
    fillBox(context, "#3c4b57", [x, y, width, 30, 6]);
    fillBox(context, shade, [x, y, width, 26, 6]);
    fillBox(context, "#ffffff24", [x + 3, y + 2, width - 6, 3, 2]);
    fillBox(context, "#0000001f", [x + width * 0.6, y + 15, 5, 3, 2]);
    fillBox(context, "#0000001a", [x + width * 0.25, y + 10, 3, 3, 2]);
  }
}

function paintArrow(context: CanvasRenderingContext2D, eighths: number): void {
  context.translate(50, 50);
  context.rotate(eighths * Math.PI / 4);
  context.strokeStyle = `${palette().muted}30`;
  context.lineWidth = 6;
  context.lineCap = context.lineJoin = "round";
  context.stroke(new Path2D("M-5 -11 L6 0 L-5 11"));
}
