import { clamp } from "../../../../core/clamp.ts";
import type { Shape } from "../../../physics/shapes.ts";
import { RADIANS_PER_DEGREE } from "../../../physics/trig.ts";
import { box, paint, type Pen, placed, stroke, through } from "../pen.ts";

const CLOTHS = ["#d8c48c", "#c8b47c", "#dfcd9c"];
/** A bag's usual size, in metres. A huge stack has larger ones. */
const BAG = { width: 0.85, height: 0.38, most: 24 };

export function drawSandbags(pen: Pen, stacks: Shape[]): void {
  for (const stack of stacks) {
    placed(pen, stack, stack.angle * RADIANS_PER_DEGREE, () => drawStack(pen, stack));
  }
}

function drawStack(pen: Pen, { halfW, halfH }: Shape): void {
  const rows = clamp(Math.round(halfH * 2 / BAG.height), 1, BAG.most);
  const columns = clamp(Math.round(halfW * 2 / BAG.width), 1, BAG.most);
  const [width, height] = [halfW * 2 / columns, halfH * 2 / rows];
  box(pen, 0, 0, halfW * 1.9, halfH * 2 - height * 0.4);
  paint(pen, "#5c4c30", 0);
  for (let row = 0; row < rows; row++) {
    // Every other row starts and ends with half a bag.
    const shift = columns > 1 ? row % 2 / 2 : 0;
    for (let bag = -shift; bag < columns; bag++) {
      const [from, to] = [Math.max(0, bag) * width, Math.min(columns, bag + 1) * width];
      const middle = { x: (from + to) / 2 - halfW, y: (row + 0.5) * height - halfH };
      const cloth = CLOTHS[(row + Math.ceil(bag) * 2) % CLOTHS.length];
      placed(pen, middle, 0, () => drawBag(pen, to - from, height, cloth));
    }
  }
}

function drawBag(pen: Pen, width: number, height: number, cloth: string): void {
  box(pen, 0, 0, width, height, height * 0.42);
  paint(pen, cloth, 0.045);
  box(pen, 0, -height * 0.26, width * 0.8, height * 0.24, height);
  paint(pen, "#7a5c2840", 0);
  through(pen, width * 0.2, height * 0.2, width * 0.38, 0, width * 0.2, -height * 0.08);
  stroke(pen, "#8a7040", 0.03);
}
