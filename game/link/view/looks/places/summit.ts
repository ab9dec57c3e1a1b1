/** Sunrise on a high peak, above the clouds. */
import type { Pen } from "../../../../ui/canvas/shapes.ts";
import type { Size } from "../../../../ui/canvas/stage.ts";
import { at, box, fade, fill, line, oval } from "../../../../ui/painting/paint.ts";
import { backdrop, glow, scatter, stars } from "../../../../ui/painting/scenery.ts";
import { shattered } from "../painting/walls.ts";
import type { Place } from "../types.ts";

const summit: Place = {
  paintBackdrop: backdrop("#22142e", [sky, peaks, clouds, crags, flags]),
  paintWall: granite,
  paintBrittleWall: (pen) =>
    shattered(pen, "#3a2018", () => {
      box(pen, "#cf9460", [0, 0, 100, 100]);
      for (let y = 12; y < 110; y += 20) line(pen, "#a0663e", 5, `M0 ${y}l40-6l60 2`);
    }),
  tile: { face: "#fffdfa", edge: "#d9604f", ink: "#3a1620" },
  secondSide: { face: "#ffe7a8", edge: "#d99a2e", ink: "#402806" },
};

export default summit;

function sky(pen: Pen, { width, height }: Size): void {
  const colours = ["#432a72", "#a8447c", "#ee7454", "#ffb45c"];
  box(pen, fade(pen, 0, height * 0.56, colours), [0, 0, width, height]);
  stars(pen, { width, height: height * 0.16 });
  glow(pen, "#ffe0a0", [width * 0.92, height * 0.44, 44, 0.9]);
  oval(pen, "#fff4d0", [width * 0.92, height * 0.44, 5]);
  scatter(
    3,
    9,
    (x, y, size) =>
      box(pen, "#ffb89a38", [x * width - 10, height * (0.1 + y * 0.3), 12 + size * 18, 0.9, 1]),
  );
}

/** Its tip is at the origin, and its foot 100 below. The sun is on its right. */
function mountain(pen: Pen, [shade, lit, snowShade, snowLit]: string[]): void {
  const haze = (colour: string): CanvasGradient => fade(pen, 20, 100, [colour, "#7a4a84"]);
  fill(pen, haze(shade), "M0 0L-9 10L-13 11L-24 27L-30 25L-48 50L-56 53L-95 100H95L0 10");
  fill(pen, haze(lit), "M0 0L8 8L12 16L18 17L32 38L39 37L58 62L95 100H14L2 70L10 52L-1 34L3 18Z");
  fill(pen, snowShade, "M0 0L-9 10L-13 11L-24 27L-15 22L-14 30L-7 22L-5 30L1 26L3 18Z");
  fill(pen, snowLit, "M0 0L8 8L12 16L18 17L26 29L17 24L17 33L10 24L7 31L1 26L3 18Z");
  fill(pen, "#2a1a4a28", "M-14 34L-30 62L-20 54L-24 76ZM20 38L26 62L30 56L44 76Z");
}

function peaks(pen: Pen, { width, height }: Size): void {
  const far = ["#8c5088", "#bd6a80", "#c58cb0", "#ffc4a8"];
  for (
    const [x, y, scale] of [[0.04, 0.36, 0.45], [0.2, 0.33, 0.4], [0.8, 0.43, 0.35], [
      1.02,
      0.47,
      0.3,
    ]]
  ) {
    at(pen, [width * x, height * y, scale * height / 85], () => mountain(pen, far));
  }
  at(
    pen,
    [width * 0.52, height * 0.035 + 1, height / 125],
    () => mountain(pen, ["#3f3070", "#8a4c74", "#a394d0", "#ffd2bc"]),
  );
}

function clouds(pen: Pen, { width, height }: Size): void {
  [["#e8909a", "#a05e90"], ["#c9789a", "#84528c"], ["#a5669a", "#62427c"]].forEach(
    (colours, depth) => {
      const level = height * (0.66 + depth * 0.085);
      const paint = fade(pen, level - 7, level + 7, colours);
      box(pen, paint, [0, level, width, height]);
      scatter(depth + 5, Math.ceil(width / 4), (x, y, size, index) => {
        const across = (index + x) * 4;
        const bank = (across / width - 0.5) ** 2 * 14;
        const radius = 2.5 + size * (2 + depth) + bank * 0.6;
        oval(pen, paint, [across, level + 1 + y - bank * 0.5, radius * 1.3, radius]);
      });
    },
  );
}

function crags(pen: Pen, { width, height }: Size): void {
  at(pen, [0, height * 0.9], () => {
    fill(pen, "#2e1f46", "M0-13L5-15L11-9L16-8L22 0L30 4L38 20H0");
    fill(pen, "#e6b4c0", "M0-13L5-15L11-9L16-8L19-4L14-6L10-6.5L6-11L3-10Z");
    for (const place of [[3, -15, 1.1], [10, -10.5, 0.7]]) {
      at(
        pen,
        place,
        () =>
          fill(pen, "#1f1532", "M0-14L2.5-9H1.3L3.7-5H2L5-1H.6V2H-.6V-1H-5L-2-5H-3.7L-1.3-9H-2.5Z"),
      );
    }
  });
  at(pen, [width, height * 0.9], () => {
    fill(pen, "#2e1f46", "M0-8H-15L-19-2L-25 2L-33 20H0");
    fill(pen, "#e6b4c0", "M0-8.5H-15L-18-3.5L-13-6L-8-5.5L-4-6.5L0-5");
    glow(pen, "#ffb45c", [-8, -10, 12, 0.6]);
    fill(pen, "#d9503c", "M-13-8L-9-14.5H-4L0-8Z");
    fill(pen, "#ff8a4a", "M-13-8L-9-14.5L-5-8Z");
    fill(pen, "#ffe6a0", "M-10.5-8L-9-12.5L-7.5-8Z");
  });
  for (
    const place of [[width - 11, 20, 0.9], [width - 5, 17, 0.55]]
  ) {
    at(
      pen,
      place,
      () => fill(pen, "#2e1f46", "M-3-.8Q-1-1.4 0 0Q1-1.8 3-1.4Q1-.8 0 .7Q-1-.6-3-.8"),
    );
  }
}

const FLAGS = ["#3f8ce0", "#fff4e6", "#e6483c", "#3cb070", "#ffcf45"];

function flags(pen: Pen, { width }: Size): void {
  for (const [x, side, drop] of [[0, 1, 15], [width, -1, 11], [0, 1, 6]]) {
    const reach = Math.min(width * 0.42, 44) * (0.5 + drop / 30);
    const ropeAt = (along: number): number => drop * (1 - (along / reach) ** 2) - 1;
    at(pen, [x, 0, side], () => {
      line(pen, "#2e1f46", 0.25, `M0 ${drop - 1}Q${reach / 2} ${drop - 1} ${reach} -1`);
      for (let along = 0.5, index = drop; along < reach; along += 3.6, index++) {
        const slope = Math.atan(ropeAt(along + 1.5) - ropeAt(along + 0.5));
        at(
          pen,
          [along, ropeAt(along), 1, slope],
          () => fill(pen, FLAGS[index % 5], "M0 0H2.9Q2.6 2 3.3 3.7Q1.8 3.3 .4 3.9Q-.3 2 0 0"),
        );
      }
    });
  }
}

function granite(pen: Pen): void {
  box(pen, "#141a28", [1, 1, 98, 98, 9]);
  box(pen, "#5c6f88", [4, 4, 92, 92, 7]);
  fill(pen, "#7f93ab", "M50 10H96V60L66 74L44 50Z");
  fill(pen, "#44546c", "M4 70L44 50L66 74L58 96H10L4 90Z");
  line(pen, "#2c384c", 3, "M50 18L44 50L4 70M44 50L66 74L96 60M66 74L58 96");
  fill(pen, "#eef2fa", "M4 11Q4 4 11 4H89Q96 4 96 11V17Q80 26 66 17T36 20T4 18Z");
}
