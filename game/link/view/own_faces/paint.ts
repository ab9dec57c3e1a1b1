/** Paints a tile with a word or a picture of the author's own, in a cell of any shape. */
import { canvasFont } from "../../../ui/canvas/palette.ts";
import type { Box, Pen } from "../../../ui/canvas/shapes.ts";
import { paintSprite } from "../../../ui/canvas/sprites.ts";
import type { Size } from "../../../ui/canvas/stage.ts";
import { CELL_PADDING, LINE_HEIGHT, remembering } from "../../word_fit.ts";
import { rimUnit } from "../drawing/cell_shape.ts";
import type { TileColours } from "../looks/types.ts";
import { letteringFor } from "./lettering.ts";

export interface OwnTile {
  text: string;
  picture?: HTMLImageElement;
  /** The second side of a pair has cut corners and a line round its face. */
  isSecond: boolean;
}

/** Letters and accents that the page's trimmed typeface lacks. */
const OTHER_LATIN = /(?![\0-\xffŒœ])[\p{sc=Latin}\u0300-\u036f]/u;
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
const MEASURED_AT = 100;

export type Font = (pixels: number) => string;

/** One typeface for a whole level, or "Łódź" and "nǐ hǎo" would change it in mid-word. */
export function fontFor(texts: string[]): Font {
  if (!texts.some((text) => OTHER_LATIN.test(text.normalize("NFC")))) return canvasFont;
  return (pixels) => `600 ${pixels}px system-ui, sans-serif`;
}

/** `cell` is in the pen's units, which are CSS pixels. */
export function paintOwnTile(
  pen: Pen,
  cell: Size,
  { text, picture, isSecond }: OwnTile,
  colours: TileColours,
  font: Font,
): void {
  const unit = rimUnit(cell);
  const inside = (side: number, top: number, bottom: number): Box => ({
    x: side * unit,
    y: top * unit,
    width: cell.width - 2 * side * unit,
    height: cell.height - (top + bottom) * unit,
  });
  function fill(box: Box, corner: number, colour: string): void {
    traceTile(pen, box, corner * unit, isSecond);
    pen.fillStyle = colour;
    pen.fill();
  }
  fill(inside(3, 8, 0), 17, "#0003");
  fill(inside(4, 8, 3), 15, colours.edge);
  fill(inside(4, 3, 10), 15, colours.face);
  if (picture) {
    const frame = isSecond ? inside(10, 9, 16) : inside(7, 6, 13);
    traceTile(pen, frame, 12 * unit, isSecond);
    return paintPicture(pen, picture, frame);
  }
  if (isSecond) {
    traceTile(pen, inside(7.5, 6.5, 13.5), 13.5 * unit, true);
    Object.assign(pen, { strokeStyle: colours.edge, lineWidth: 2 * unit });
    pen.stroke();
  }
  pen.translate(cell.width / 2, (cell.height - 7 * unit) / 2);
  pen.fillStyle = colours.ink;
  paintText(pen, text, textRoom(cell), font);
}

export function textRoom(cell: Size): Size {
  const unit = rimUnit(cell);
  return {
    width: cell.width - Math.min(CELL_PADDING.width, 30 * unit),
    // A pixel less, which a cell may lose in keeping to device pixels.
    height: cell.height - Math.min(CELL_PADDING.height - 1, 28 * unit),
  };
}

function traceTile(pen: Pen, { x, y, width, height }: Box, corner: number, cut: boolean): void {
  pen.beginPath();
  if (!cut) return pen.roundRect(x, y, width, height, corner);
  const [right, bottom, by] = [x + width, y + height, corner * 1.25];
  pen.moveTo(x + by, y);
  pen.lineTo(right - by, y);
  pen.lineTo(right, y + by);
  pen.lineTo(right, bottom - by);
  pen.lineTo(right - by, bottom);
  pen.lineTo(x + by, bottom);
  pen.lineTo(x, bottom - by);
  pen.lineTo(x, y + by);
  pen.closePath();
}

/** Fills the traced frame, unless that would cut off more than a quarter of the picture. */
function paintPicture(pen: Pen, picture: HTMLImageElement, frame: Box): void {
  const scales = [frame.width / picture.naturalWidth, frame.height / picture.naturalHeight];
  const [whole, filling] = [Math.min(...scales), Math.max(...scales)];
  const scale = filling <= whole * 4 / 3 ? filling : whole;
  const [width, height] = [picture.naturalWidth * scale, picture.naturalHeight * scale];
  pen.clip();
  pen.imageSmoothingQuality = "high";
  if (scale < filling) paintSurround(pen, picture, frame);
  pen.translate(frame.x + frame.width / 2, frame.y + frame.height / 2);
  pen.drawImage(picture, -width / 2, -height / 2, width, height);
}

/** Carries the colours of a picture's edges on to the frame. Clear edges leave the tile bare. */
function paintSurround(pen: Pen, picture: HTMLImageElement, { x, y, width, height }: Box): void {
  const { naturalWidth: across, naturalHeight: down } = picture;
  const isBeside = width / height > across / down;
  for (const end of [0, 1]) {
    const edge = paintSprite(isBeside ? 1 : 3, isBeside ? 3 : 1, (small) => {
      small.imageSmoothingQuality = "high";
      if (isBeside) small.drawImage(picture, end * (across - 1), 0, 1, down, 0, 0, 1, 3);
      else small.drawImage(picture, 0, end * (down - 1), across, 1, 0, 0, 3, 1);
    });
    if (isBeside) pen.drawImage(edge, x + end * width / 2, y, width / 2, height);
    else pen.drawImage(edge, x, y + end * height / 2, width, height / 2);
    edge.close();
  }
}

/** Centred on the pen's origin. */
function paintText(pen: Pen, text: string, room: Size, font: Font): void {
  pen.font = font(MEASURED_AT);
  const measure = remembering((line) => pen.measureText(line).width / MEASURED_AT);
  const { pixels, lines } = letteringFor(text, room, measure);
  pen.font = font(pixels);
  pen.textAlign = "center";
  pen.direction = RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
  lines.forEach((line, index) => {
    const middle = (index - (lines.length - 1) / 2) * LINE_HEIGHT;
    pen.fillText(line, 0, (middle + 0.36) * pixels, room.width);
  });
}
