/** Centred, outlined lettering. It is slow to paint, so it is always copied from a sprite. */
import { canvasFont } from "../../../ui/canvas/palette.ts";
import type { SpriteCache } from "../../../ui/canvas/sprites.ts";
import type { Point } from "../../things/things.ts";
import { stampFigure } from "./crowd.ts";
import { INK, type Pen } from "./pen.ts";

interface Words {
  text: string;
  /** Their height in metres. */
  size: number;
  colour: string;
}

export function stampWords(pen: Pen, words: Words, { x, y }: Point, sprites: SpriteCache): void {
  const { text, size, colour } = words;
  const drawing = {
    key: `${text} ${size} ${colour}`,
    radius: size * (0.3 + text.length / 3),
    draw: (pen: Pen) => letter(pen, words),
  };
  stampFigure(pen, { x, y, radians: 0, drawing }, sprites, Infinity);
}

function letter(pen: Pen, { text, size, colour }: Words): void {
  // Browsers refuse or round very small fonts, so it is set large and scaled down.
  pen.scale(size / 40, -size / 40);
  pen.font = canvasFont(40, 900);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.strokeStyle = INK;
  pen.lineWidth = 7;
  pen.strokeText(text, 0, 0);
  pen.fillStyle = colour;
  pen.fillText(text, 0, 0);
}
