/** The four flowers, and the lucky things that bring the set to 52. */
import type { Pen } from "../../../../../ui/canvas/shapes.ts";
import { around, at, box, fill, line, oval, ring } from "../../../../../ui/painting/paint.ts";
import { paintCharacter } from "./characters.ts";
import { INKS, IVORY } from "./suits.ts";

const { red, green, blue, gold } = INKS;

const LEAF = "M0 0Q16-11 42 0Q16 9 0 0";

export const EMBLEMS = {
  plum(pen: Pen): void {
    line(pen, "#5a3420", 6, "M6 96L30 70L44 44M30 70L66 78L90 66");
    oval(pen, "#d93a74", [90, 64, 8]);
    at(pen, [48, 35], () => {
      around(pen, 5, () => oval(pen, "#d93a74", [0, -20, 15]));
      around(pen, 5, () => line(pen, IVORY, 3, "M0 0V-16"));
      oval(pen, gold, [0, 0, 7]);
    });
  },
  orchid(pen: Pen): void {
    fill(
      pen,
      green,
      "M46 98Q34 52 0 58Q28 62 46 98Q60 56 100 62Q68 68 54 98Q60 60 54 40Q48 70 46 98",
    );
    at(pen, [52, 32], () => {
      around(pen, 5, () => fill(pen, "#7a3cb8", "M0 0Q-15-16 0-34Q15-16 0 0"));
      oval(pen, gold, [0, 0, 6]);
    });
  },
  chrysanthemum(pen: Pen): void {
    line(pen, green, 5, "M50 60V98");
    for (const side of [1, -1]) at(pen, [50, 96, side, side * -0.4], () => fill(pen, green, LEAF));
    at(pen, [50, 38], () => {
      around(pen, 14, () => oval(pen, "#e07b12", [25, 0, 14, 4.5]));
      oval(pen, red, [0, 0, 10]);
    });
  },
  bambooGrove(pen: Pen): void {
    fill(pen, green, "M22 0H38L37 28H23ZM22 33H38L37 63H21ZM20 68H38L37 100H19Z");
    for (
      const place of [[40, 30, 1.3, -0.6], [40, 32, 1.4, 0.2], [40, 66, 1.3, 0], [40, 68, 1.1, 0.7]]
    ) {
      at(pen, place, () => fill(pen, "#3a9a44", LEAF));
    }
  },
  fortune(pen: Pen): void {
    fill(pen, red, "M50-6L106 50L50 106L-6 50Z");
    at(pen, [23, 22, 0.55], () => paintCharacter(pen, "福", "#ffe08a"));
  },
  coin(pen: Pen): void {
    oval(pen, gold, [50, 50, 47]);
    line(pen, "#8a5a0c", 4, `${ring(50, 50, 45)}M44 20H56M44 80H56M20 44V56M80 44V56`);
    box(pen, "#8a5a0c", [32, 32, 36, 36, 2]);
    box(pen, IVORY, [37, 37, 26, 26]);
  },
  fan(pen: Pen): void {
    fill(pen, blue, "M50 88L-2 38A70 70 0 0 1 102 38Z");
    line(pen, IVORY, 3, "M50 88L18 22M50 88L39 15M50 88L61 15M50 88L82 22");
    fill(pen, red, "M50 92L28 68A30 30 0 0 1 72 68Z");
  },
  lantern(pen: Pen): void {
    line(pen, gold, 6, "M50 0V98M42 88V98M58 88V98");
    box(pen, gold, [33, 8, 34, 72, 3]);
    oval(pen, red, [50, 44, 42, 29]);
    line(pen, "#ffb070", 3, `${ring(50, 44, 26, 28)}${ring(50, 44, 9, 28)}`);
  },
  ingot(pen: Pen): void {
    oval(pen, "#a86c0c", [50, 42, 44, 10]);
    oval(pen, "#f2bc3c", [50, 42, 23]);
    fill(pen, gold, "M0 36Q50 68 100 36Q90 84 68 84H32Q10 84 0 36");
  },
  yinYang(pen: Pen): void {
    fill(pen, "#1c2733", "M50 4A46 46 0 0 1 50 96A23 23 0 0 1 50 50A23 23 0 0 0 50 4");
    line(pen, "#1c2733", 4, ring(50, 50, 46));
    oval(pen, "#1c2733", [50, 27, 7]);
    oval(pen, IVORY, [50, 73, 7]);
  },
  gourd(pen: Pen): void {
    line(pen, "#5a3420", 5, "M50 16Q50 2 62 2");
    oval(pen, "#7a9a24", [50, 29, 18]);
    oval(pen, "#7a9a24", [50, 71, 30, 28]);
    line(pen, red, 6, "M38 45H62Q82 42 86 62M62 45Q72 50 72 66");
  },
  carp(pen: Pen): void {
    fill(
      pen,
      "#e0561a",
      "M0 44Q34 6 74 44L100 22Q88 50 100 80L74 58Q34 90 0 44M32 28L52 12L58 34M34 64L48 86L56 64",
    );
    line(pen, IVORY, 3, "M28 34Q36 48 28 60M42 38Q48 48 42 60M55 42Q60 50 55 58");
    oval(pen, IVORY, [17, 43, 4]);
  },
  teapot(pen: Pen): void {
    line(pen, blue, 8, "M76 42C106 32 102 74 76 72M26 68Q10 66 4 38");
    fill(pen, blue, "M32 32H70Q94 66 68 86H34Q8 66 32 32M34 28Q51 12 68 28Z");
    oval(pen, blue, [51, 15, 6]);
    line(pen, IVORY, 4, "M30 60Q40 48 51 60T72 60");
  },
  knot(pen: Pen): void {
    line(pen, red, 5, "M50 0V14M50 72V98M50 80L40 98M50 80L60 98");
    at(
      pen,
      [50, 43, 1, Math.PI / 4],
      () => around(pen, 4, () => line(pen, red, 5, "M-20-20H20M-7 20V-29A7 7 0 0 1 7-29V20")),
    );
  },
};
