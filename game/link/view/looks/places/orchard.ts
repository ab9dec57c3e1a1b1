/** An apple orchard on a late summer afternoon. */
import type { Pen } from "../../../../ui/canvas/shapes.ts";
import type { Size } from "../../../../ui/canvas/stage.ts";
import { around, at, box, fade, fill, line, oval } from "../../../../ui/painting/paint.ts";
import { backdrop, CLOUD, glow, land, rays, scatter } from "../../../../ui/painting/scenery.ts";
import { shattered } from "../painting/walls.ts";
import type { Place } from "../types.ts";

const orchard: Place = {
  paintBackdrop: backdrop("#0f2a17", [sky, fields, fence, trees, grass]),
  paintWall: crate,
  paintBrittleWall: (pen) =>
    shattered(pen, "#59401a", () => {
      box(pen, "#d9b356", [0, 0, 100, 100]);
      scatter(2, 40, (x, y, tilt) =>
        line(pen, "#a67f2e", 2, `M${x * 100} ${y * 100}l16 ${tilt * 6}`));
    }),
  tile: { face: "#fffaf0", edge: "#dcb87a", ink: "#3a2a10" },
  secondSide: { face: "#d9f2b8", edge: "#86b559", ink: "#1c3510" },
};

export default orchard;

const horizonOf = ({ height }: Size): number => height * 0.14 + 15;

function sky(pen: Pen, scene: Size): void {
  const { width, height } = scene;
  const horizon = horizonOf(scene);
  box(pen, fade(pen, 0, horizon, ["#3f97d6", "#83c6e0", "#fbe2a6"]), [0, 0, width, height]);
  glow(pen, "#fff2b8", [width * 0.64, horizon - 8, 32]);
  oval(pen, "#fffbe4", [width * 0.64, horizon - 8, 4]);
  at(pen, [width * 0.4, horizon - 7, 0.6], () => fill(pen, "#ffffffc8", CLOUD));
  at(pen, [width * 0.8, horizon - 9, -0.5], () => fill(pen, "#ffffffa0", CLOUD));
}

/** Each hill's colour at its crest, and lower down. */
const HILLS = [
  ["#a5c9a0", "#8dbb94"],
  ["#a9c65e", "#679f52"],
  ["#78ad45", "#3f8444"],
  ["#4f9440", "#2a6a3a"],
  ["#3c8238", "#1d532f"],
];

function fields(pen: Pen, scene: Size): void {
  const horizon = horizonOf(scene);
  HILLS.forEach((colours, depth) => {
    const level = horizon - 2 + (scene.height - horizon) * (depth / 4) ** 1.7 * 0.68;
    const topAt = (x: number): number =>
      level + (2 + depth * 0.5) * Math.sin(x / (12 + depth * 4) + depth * 2.2);
    land(pen, fade(pen, level - 3, level + 6 + depth * 5, colours), scene, topAt);
    if (depth === 1) {
      at(pen, [scene.width * 0.4, topAt(scene.width * 0.4) + 1, 0.6], () => barn(pen));
    }
    if (depth < 2 || depth > 3) return;
    pen.globalAlpha = 0.7;
    const size = depth * 0.42 - 0.3;
    for (let x = 3; x < scene.width; x += size * 15) {
      at(pen, [x, topAt(x) + size * 4, size], () => sapling(pen));
    }
    pen.globalAlpha = 1;
  });
  rays(pen, "#fff2b8", [scene.width * 0.64, horizon - 8, scene.height * 0.8, 0.25, 1.5]);
}

function barn(pen: Pen): void {
  fill(pen, "#a23a2e", "M4 0V-6H13V0");
  fill(pen, "#6c4238", "M0-11H10L14-5.5H4");
  fill(pen, "#d1503c", "M-5 0V-6L0-11L5-6V0");
  line(pen, "#fff1dc", 0.6, "M-5.5-5.5L0-11L5.5-5.5M-2 0V-4H2V0L-2-4M-2 0L2-4");
}

function sapling(pen: Pen): void {
  oval(pen, "#1d532f55", [-1.5, 0, 4, 0.8]);
  line(pen, "#5a4026", 0.9, "M0 0V-4");
  oval(pen, "#2f7438", [0, -6, 4, 3.5]);
  oval(pen, "#4f963f", [0.7, -6.7, 3, 2.5]);
  scatter(4, 5, (x, y) => oval(pen, "#e2523b", [x * 5.5 - 2.7, y * 4 - 8, 0.45]));
}

function fence(pen: Pen, { width, height }: Size): void {
  const y = height * 0.9 - 4;
  line(pen, "#7d6b40", 0.9, `M0 ${y}H${width}M0 ${y + 3}H${width}`);
  for (let x = 5; x < width; x += 9) fill(pen, "#99834f", `M${x} ${y + 7}v-9l.8-1l.8 1v9`);
}

/** One on each side, whose crowns meet over a narrow screen. */
function trees(pen: Pen, { width, height }: Size): void {
  for (const side of [1, -1]) {
    at(pen, [side > 0 ? 0 : width, 0, side], () => {
      const trunk = `M-2 ${height}H9Q3 ${height - 6} 3 ${
        height * 0.55
      }T6 24Q10 17 20 12L19 10Q10 14 5 18L6 4H-2`;
      fill(pen, "#4a3020", trunk);
      line(pen, "#7a5230", 0.6, `M5 ${height - 6}Q2 ${height * 0.8} 2 ${height * 0.55}T5 24`);
      fill(pen, "#17492c", "M0 0H34L0 22");
      ["#17492c", "#226534", "#35813a", "#58a143"].forEach((green, layer) =>
        scatter(layer * 3 + side + 9, 34 + layer * 26, (along, out, size) => {
          const x = along * 38 - 2;
          const y = out * (23 - layer * 1.5) * (1 - along ** 1.3) - 1;
          const radius = [4.5, 3.2, 1.9, 1.2][layer];
          oval(pen, green, [x, y, radius, radius * (0.8 - layer * 0.1), size * 2]);
        })
      );
      for (const [x, y] of [[4, 6], [12, 3], [11, 12], [3, 17], [20, 7], [28, 3]]) {
        at(pen, [x + side * 0.8, y - side], () => apple(pen));
      }
    });
  }
}

function apple(pen: Pen): void {
  line(pen, "#3c2414", 0.3, "M0-1l.3-1.2");
  fill(
    pen,
    fade(pen, -1.5, 2, ["#ff6a4a", "#c4262a"]),
    "M0-1.2C3-2.5 2.2 2.4 0 1.7C-2.2 2.4-3-2.5 0-1.2",
  );
  oval(pen, "#ffffff90", [0.9, -0.5, 0.3, 0.45]);
}

function grass(pen: Pen, { width, height }: Size): void {
  scatter(7, 260, (x, y, lean) => {
    const blade = `M${x * width} ${height}q0-4 ${lean * 4 - 2} ${-4 - y * 5}q${2 - lean * 3} 4 ${
      3 - lean * 4
    } 9`;
    fill(pen, y > 0.5 ? "#1f5c2e" : "#37803a", blade);
  });
  scatter(
    8,
    26,
    (x, y, size) =>
      at(pen, [x * width, height * 0.9 - 3 - y * 4, 0.4 + size * 0.3], () => {
        around(pen, 6, () => oval(pen, "#fff6dc", [0.8, 0, 0.55, 0.3]));
        oval(pen, "#ffc145", [0, 0, 0.4]);
      }),
  );
}

function crate(pen: Pen): void {
  box(pen, "#3b2412", [1, 1, 98, 98, 7]);
  for (const y of [5, 28, 51, 74]) box(pen, "#85562c", [5, y, 90, 21, 2]);
  line(pen, "#3b2412", 19, "M14 86L86 14");
  line(pen, "#a8713a", 13, "M14 86L86 14");
  line(pen, "#3b2412", 17, "M11 11H89V89H11Z");
  line(pen, "#b98044", 12, "M11 11H89V89H11Z");
  for (const x of [11, 89]) for (const y of [11, 89]) oval(pen, "#4a3020", [x, y, 2.5]);
}
