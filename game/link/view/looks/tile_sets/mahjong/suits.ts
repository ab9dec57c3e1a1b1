/** The three suits of nine, in their traditional layouts. */
import type { Pen } from "../../../../../ui/canvas/shapes.ts";
import { around, at, fill, line, oval } from "../../../../../ui/painting/paint.ts";
import { paintCharacter } from "./characters.ts";

export const INKS = { red: "#c9252b", green: "#12793f", blue: "#1b3f94", gold: "#d9961a" };
export const IVORY = "#fffdf6";

const { red, green, blue } = INKS;

/** A pip's middle, its ink, and for a bamboo perhaps its lean. */
type Pip = [x: number, y: number, ink: string, lean?: number];

function row(y: number, ink: string, ...xs: number[]): Pip[] {
  return xs.map((x) => [x, y, ink]);
}

/** From two to nine: the radius, and the pips. */
const DOTS: [number, Pip[]][] = [
  [24, [[50, 23, green], [50, 77, blue]]],
  [19, [[18, 17, blue], [50, 50, red], [82, 83, green]]],
  [21, [[26, 24, blue], [74, 24, green], [26, 76, green], [74, 76, blue]]],
  [18, [[20, 18, blue], [80, 18, green], [50, 50, red], [20, 82, green], [80, 82, blue]]],
  [16, [...row(12, green, 31, 69), ...row(55, red, 31, 69), ...row(88, red, 31, 69)]],
  [14, [
    [17, 10, green],
    [50, 20, green],
    [83, 30, green],
    ...row(61, red, 33, 67),
    ...row(91, red, 33, 67),
  ]],
  [13, [9, 36, 64, 91].flatMap((y) => row(y, blue, 33, 67))],
  [15, [blue, red, green].flatMap((ink, index) => row(15 + index * 35, ink, 16, 50, 84))],
];

export function paintDots(pen: Pen, count: number): void {
  const [radius, pips] = DOTS[count - 2] ?? [48, [[50, 50, green]]];
  for (const [x, y, ink] of pips) {
    oval(pen, ink, [x, y, radius]);
    oval(pen, IVORY, [x, y, radius * 0.62]);
    oval(pen, count === 1 ? red : ink, [x, y, radius * 0.44]);
  }
  if (count > 1) return;
  at(pen, [50, 50], () => {
    around(pen, 14, () => oval(pen, IVORY, [39, 0, 4]));
    around(pen, 4, () => oval(pen, IVORY, [9, 0, 6, 3.5]));
  });
}

/** From two to nine: half the length, and the pips. */
const BAMBOOS: [number, Pip[]][] = [
  [20, [[50, 23, blue], [50, 77, green]]],
  [20, [[50, 23, blue], ...row(77, green, 26, 74)]],
  [20, [[28, 23, blue], [72, 23, green], [28, 77, green], [72, 77, blue]]],
  [20, [[17, 23, green], [83, 23, blue], [50, 50, red], [17, 77, blue], [83, 77, green]]],
  [20, [...row(23, green, 18, 50, 82), ...row(77, blue, 18, 50, 82)]],
  [12, [
    [50, 14, red],
    ...[50, 86].flatMap((y) => [...row(y, green, 18, 82), ...row(y, blue, 50)]),
  ]],
  [20, [
    ...row(23, green, 9, 91),
    [36, 27, green, 0.7],
    [64, 27, green, -0.7],
    ...row(77, blue, 9, 91),
    [36, 73, blue, -0.7],
    [64, 73, blue, 0.7],
  ]],
  [12, [14, 50, 86].flatMap((y): Pip[] => [[18, y, green], [50, y, red], [82, y, blue]])],
];

export function paintBamboos(pen: Pen, count: number): void {
  if (count === 1) return paintSparrow(pen);
  const [half, pips] = BAMBOOS[count - 2];
  for (const [x, y, ink, lean = 0] of pips) {
    at(pen, [x, y, 1, lean], () => {
      line(pen, ink, 12, `M0 ${3 - half}V${half - 3}`);
      line(pen, ink, 6, `M-6 ${-half}H6M-6 0H6M-6 ${half}H6`);
      line(pen, IVORY, 2.5, `M0 ${4 - half}V-4M0 4V${half - 4}`);
    });
  }
}

/** The one of bamboos is by tradition a bird. */
function paintSparrow(pen: Pen): void {
  line(pen, blue, 7, "M58 58Q84 58 97 36");
  line(pen, red, 7, "M58 62Q82 70 98 62");
  line(pen, green, 7, "M56 66Q74 84 94 86");
  line(pen, red, 4, "M36 70L32 92M46 70L48 92M27 12L33 1M31 14L42 7");
  line(pen, green, 6, "M10 95H62");
  fill(pen, INKS.gold, "M14 19L0 27L14 31Z");
  fill(pen, green, "M12 26C12 6 42 6 41 30Q62 36 68 64C44 86 6 70 16 38Z");
  fill(pen, IVORY, "M28 44Q50 38 58 62Q32 68 28 44");
  fill(pen, blue, "M33 48Q47 46 52 59Q37 60 33 48");
  oval(pen, IVORY, [24, 23, 4]);
}

const NUMERALS = ["一", "二", "三", "四", "五", "六", "七", "八", "九"] as const;

export function paintMyriads(pen: Pen, count: number): void {
  pen.save();
  pen.transform(0.72, 0, 0, 0.47, 14, -5);
  paintCharacter(pen, NUMERALS[count - 1], blue, 14);
  pen.restore();
  pen.transform(0.74, 0, 0, 0.58, 13, 47);
  paintCharacter(pen, "萬", red, 9);
}
