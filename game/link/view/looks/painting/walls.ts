import type { Pen } from "../../../../ui/canvas/shapes.ts";
import { line } from "../../../../ui/painting/paint.ts";

const SHARDS = [
  "M5 8L40 4L49 25L37 44L3 51Z",
  "M49 5L78 6L83 19L96 24L95 36L66 50L45 45L57 25Z",
  "M4 59L38 52L48 72L39 96L17 95L15 85L5 81Z",
  "M46 53L64 58L75 94L48 96L56 72Z",
  "M72 56L96 44L96 90L83 93Z",
].join("");

/** Breaks a material into loose pieces. Every place's brittle wall has this shape. */
export function shattered(pen: Pen, outline: string, paintWhole: () => void): void {
  pen.save();
  line(pen, outline, 6, SHARDS);
  pen.clip(new Path2D(SHARDS));
  paintWhole();
  pen.translate(1, 2);
  line(pen, "#ffffff40", 3, SHARDS);
  pen.restore();
}
