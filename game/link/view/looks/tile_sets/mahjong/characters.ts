/** Chinese characters as brush strokes, so that they need no font. */
import type { Pen } from "../../../../../ui/canvas/shapes.ts";
import { TURN } from "../../../../../ui/painting/paint.ts";

/**
 * Strokes on a square of 100, with commas between them. A stroke is two points, or three for a curve
 * that bends towards the second. It keeps its weight, unless it starts with `>` to thin to a tip,
 * or with `<` to swell.
 */
export const CHARACTERS = {
  一: "8 54 50 48 92 51",
  二: "26 28 74 25, 8 76 50 70 92 73",
  三: "22 17 78 14, 29 50 71 47, 7 85 50 79 93 82",
  四:
    "11 22 17 84, 12 24 89 19, 89 19 88 60 81 86, 17 78 82 76, >41 24 41 52 27 63, 60 23 56 58 68 57, 68 57 78 56",
  五: "22 14 78 11, 47 14 35 84, 20 47 70 44, 70 44 66 84, 6 88 50 83 94 86",
  六: "<42 6 55 20, 7 40 50 34 93 36, >38 56 30 76 12 92, <61 56 77 70 86 89",
  七: "7 55 90 36, 41 8 40 72, 40 72 40 90 60 89, 60 89 85 87",
  八: ">38 26 34 64 6 86, <55 14 64 62 92 83",
  九: ">42 6 42 68 8 92, 12 38 66 30, 66 30 50 92 76 89, 76 89 93 87, >93 87 92 66",
  萬:
    "12 13 88 11, 34 2 37 22, 66 1 62 22, 25 29 29 55, 25 29 75 27, 75 27 71 55, 28 42 72 41, 29 55 71 54, 50 29 50 83, 13 67 14 97, 13 68 88 66, 88 66 88 90 82 98, >82 98 70 93, 30 86 66 81, <63 75 70 87",
  東:
    "18 19 82 16, 24 34 29 63, 24 34 76 32, 76 32 71 63, 28 48 72 47, 29 62 71 61, 50 3 50 97, >46 64 30 82 5 91, <54 64 70 82 92 87",
  南:
    "22 18 78 15, 51 2 47 36, 14 37 16 93, 14 38 86 35, 86 35 88 75 82 96, >82 96 68 89, <36 46 41 55, >64 44 57 58, 32 61 68 59, 29 74 71 72, 50 61 50 92",
  西:
    "14 15 86 12, 13 40 20 90, 14 41 87 37, 87 37 86 70 80 91, 20 85 80 83, >40 16 43 60 27 72, 60 14 58 56, 58 56 58 67 76 64",
  北:
    "36 10 36 90, 10 41 35 39, >6 79 35 66, 60 6 59 74, 59 74 59 90 76 89, 76 89 93 87, >93 87 92 68, >88 28 78 42 61 49",
  中: "12 29 19 65, 13 30 88 26, 88 26 81 62, 19 61 82 59, 50 2 50 66, >50 66 50 104",
  發:
    "18 12 42 9, >42 9 30 34 3 47, <16 22 25 29, <51 5 68 32 95 41, >72 6 61 17, >86 16 72 28, 22 46 42 44, 42 44 40 58, 22 59 40 58, 22 59 19 73, 19 73 42 71, 42 71 42 90 35 97, >35 97 23 91, >57 43 57 56 49 63, 57 44 73 42, 73 42 70 60 88 58, 54 70 78 68, >78 68 70 89 47 97, <55 77 70 92 90 95",
  春:
    "27 16 73 13, 30 30 70 27, 8 45 92 41, >52 2 44 54 4 76, <60 44 74 62 94 69, 35 62 35 96, 35 63 66 61, 66 61 66 97, 36 78 65 77, 36 93 65 92",
  夏:
    "15 8 85 5, >50 8 44 19, 30 20 31 57, 30 21 70 19, 70 19 70 57, 32 32 68 31, 32 44 68 43, 32 56 68 55, >42 58 32 73 12 82, 38 69 70 67, >70 67 54 91 12 97, <35 74 58 92 90 95",
  秋:
    ">42 8 30 17 12 21, 5 39 46 35, 28 18 28 96, >27 40 18 62 3 74, <33 50 44 60, <51 36 55 52, >91 30 78 48, >68 7 72 72 40 94, <69 54 78 80 95 89",
  冬:
    ">43 3 34 24 15 38, 39 17 72 14, >72 14 54 52 4 67, <32 27 60 54 94 62, <41 64 59 73, <35 81 62 95",
  福:
    "<20 5 29 15, 7 31 37 27, >37 27 26 52 3 68, 24 50 24 96, <30 54 39 62, 50 11 90 8, 54 24 57 43, 54 25 86 23, 86 23 83 43, 57 42 83 41, 47 56 51 93, 47 57 93 54, 93 54 89 94, 50 73 90 72, 70 57 70 89, 51 90 89 89",
};

const STEPS = 40;

/** `weight` is the width of a level stroke. */
export function paintCharacter(
  pen: Pen,
  character: keyof typeof CHARACTERS,
  ink: string,
  weight = 10,
): void {
  pen.fillStyle = ink;
  pen.beginPath();
  for (const stroke of CHARACTERS[character].split(", ")) {
    const numbers = stroke.match(/\d+/g)!.map(Number);
    for (let step = 0; step <= STEPS; step++) {
      const along = step / STEPS;
      const [x, y] = [0, 1].map((axis) =>
        between(numbers.filter((_, index) => index % 2 === axis), along)
      );
      const radius = weight / 2 * pressure(stroke[0], along);
      pen.moveTo(x + radius, y);
      pen.arc(x, y, radius, 0, TURN);
    }
  }
  pen.fill();
}

/** A point of a Bézier curve, on one axis. */
function between(points: number[], along: number): number {
  if (points.length === 1) return points[0];
  return between(
    points.slice(1).map((to, index) => points[index] + (to - points[index]) * along),
    along,
  );
}

function pressure(kind: string, along: number): number {
  if (kind === ">") return 1.15 - 0.85 * along ** 2;
  if (kind === "<") return 0.55 + 0.7 * along;
  return 0.85 + (along - 0.5) ** 2;
}
