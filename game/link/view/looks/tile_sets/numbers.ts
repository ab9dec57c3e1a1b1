import { canvasFont } from "../../../../ui/canvas/palette.ts";
import type { TileSet } from "../types.ts";

/** Seven, so that numbers that end alike, or are each other's reverse, seldom share a colour. */
const INKS = ["#d12f2f", "#1f63c9", "#1d8442", "#d9640a", "#7a3cc0", "#26323c", "#c92a86"];

const numbers: TileSet = {
  paintFace(pen, index): void {
    const size = index < 9 ? 116 : 92;
    pen.fillStyle = INKS[index % INKS.length];
    pen.font = canvasFont(size);
    pen.textAlign = "center";
    pen.fillText(String(index + 1), 50, 50 + size * 0.35);
  },
  nameOf: (index) => String(index + 1),
};

export default numbers;
