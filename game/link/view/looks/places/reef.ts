/** A coral reef, with the sun coming down through the water. */
import type { Pen } from "../../../../ui/canvas/shapes.ts";
import type { Size } from "../../../../ui/canvas/stage.ts";
import { at, box, fade, fill, line, oval, ring } from "../../../../ui/painting/paint.ts";
import { backdrop, glow, land, rays, scatter } from "../../../../ui/painting/scenery.ts";
import { shattered } from "../painting/walls.ts";
import type { Place } from "../types.ts";

const reef: Place = {
  paintBackdrop: backdrop("#052240", [water, swimmers, seabed, kelp, corals, drifters]),
  paintWall: rock,
  paintBrittleWall: (pen) =>
    shattered(pen, "#5a2430", () => {
      box(pen, "#f0917e", [0, 0, 100, 100]);
      scatter(3, 34, (x, y, size) => oval(pen, "#c4605c", [x * 100, y * 100, 2 + size * 3]));
    }),
  tile: { face: "#fbfeff", edge: "#f2a08c", ink: "#0d3148" },
  secondSide: { face: "#ffeab0", edge: "#d9a848", ink: "#3d2a06" },
};

export default reef;

function water(pen: Pen, scene: Size): void {
  const { width, height } = scene;
  box(pen, fade(pen, 0, height, ["#25b5c4", "#0f7fae", "#0c5c98", "#0b407c"]), [
    0,
    0,
    width,
    height,
  ]);
  glow(pen, "#d6fff4", [width * 0.4, -4, 42, 0.8]);
  rays(pen, "#d6fff4", [width * 0.4, -26, height + 20, -0.1, 1.4]);
  for (let row = 0; row < 3; row++) {
    const swell = `q4 ${1.4 + row * 0.3} 8 0${"t8 0".repeat(width / 8 + 2)}`;
    fill(pen, "#d6fff426", `M${-row * 5} 0v${1.5 + row * 1.9}${swell}V0`);
  }
}

const FISH = "M2 0Q0-1.5-1.5-.2L-2.6-1V1L-1.5 .2Q0 1.5 2 0";

function swimmers(pen: Pen, { width, height }: Size): void {
  at(pen, [width * 0.74, height * 0.04 + 10, 0.85, -0.08], () => {
    fill(
      pen,
      "#0a5f9470",
      "M-17 0Q-17-5-7-5Q4-5 13-1Q15-2 16-6Q18-4 17.5-1.5Q20-1.5 22 1Q18 2 15 1Q6 5-2 5Q0 8 2 9Q-4 9-7 5Q-17 4-17 0",
    );
  });
  for (const [x, y, side] of [[width * 0.14, height * 0.3, 1], [width * 0.86, height * 0.56, -1]]) {
    scatter(
      side + 3,
      18,
      (across, down, size) =>
        at(pen, [
          x + across * 20 - 10,
          y + down * 8 - across * 6,
          side * (0.35 + size * 0.25),
          -0.2 * side,
        ], () => fill(pen, "#a8ecf050", FISH)),
    );
  }
}

function seabed(pen: Pen, scene: Size): void {
  const { width, height } = scene;
  ["#0d4f8c", "#0b3f78"].forEach((colour, depth) =>
    land(
      pen,
      colour,
      scene,
      (x) =>
        height * 0.82 + depth * 3 - (x / width - 0.5) ** 2 * (96 - depth * 40) -
        Math.abs(2 * Math.sin(x / 3 + depth)) - 2 * Math.sin(x / 7),
    )
  );
  const sand = fade(pen, height * 0.86, height, ["#4f94a8", "#22547c"]);
  land(pen, sand, scene, (x) => height * 0.88 + 1.5 * Math.sin(x / 11));
  scatter(
    6,
    50,
    (x, y) => line(pen, "#d6fff426", 0.25, `M${x * width} ${height * (0.9 + y * 0.1)}q1.5-.6 3 0`),
  );
}

function kelp(pen: Pen, { width, height }: Size): void {
  for (const side of [1, -1]) {
    at(
      pen,
      [side > 0 ? 0 : width, height * 0.92, side],
      () =>
        scatter(side + 12, 4, (_, tall, phase, index) => {
          const length = height * (0.62 - index * 0.13 + tall * 0.1);
          const colour = index % 2 ? "#1c9a7c" : "#11756e";
          const stemAt = (y: number): number => index * 2.4 + 1 + 1.3 * Math.sin(y / 5 + phase * 6);
          let stem = `M${stemAt(0)} 0`;
          for (let y = 2, leaf = 1; y < length; y += 2.2, leaf = -leaf) {
            stem += `L${stemAt(y)} ${-y}`;
            at(pen, [stemAt(y), -y, leaf], () => fill(pen, colour, "M0 0Q3-.5 2.8-5Q0-3.5 0 0"));
          }
          line(pen, colour, 0.4, stem);
        }),
    );
  }
}

function branch(pen: Pen, colour: string, forks: number): void {
  line(pen, colour, 1.5, "M0 0Q.5-2 0-4");
  if (forks === 0) return oval(pen, "#ffffff70", [0, -4, 0.6]);
  for (const angle of [-0.55, 0.45]) {
    at(pen, [0, -4, 0.76, angle], () => branch(pen, colour, forks - 1));
  }
}

function corals(pen: Pen, { width, height }: Size): void {
  const beds: [number, number, string[]][] = [
    [0, 1, ["#ff7a8a", "#ffb44d", "#a873e0"]],
    [width, -1, ["#ff9552", "#ef6fb8", "#46cdb4"]],
  ];
  for (const [x, side, [tall, short, tubes]] of beds) {
    at(pen, [x, height * 0.9, side], () => {
      at(pen, [7, -4, 1.35], () => branch(pen, tall, 4));
      at(pen, [21, 1, 0.75, 0.2], () => branch(pen, short, 3));
      for (const [left, top] of [[12, -9], [14.5, -6.5], [10, -6]]) {
        box(pen, fade(pen, top, 3, [tubes, "#2b3f86"]), [left, top, 2.4, 12, 1]);
        oval(pen, "#22306e", [left + 1.2, top + 0.7, 0.8, 0.4]);
      }
      fill(pen, "#2b3576", "M-1 14V-6Q5-8 8-3Q14-3 16 1Q24 0 27 6L22 14");
      scatter(
        side + 5,
        16,
        (across, down, size) =>
          oval(pen, size > 0.5 ? tall : tubes, [
            across * 14,
            down * 6 - 3 + across * 4,
            0.2 + size * 0.5,
          ]),
      );
    });
  }
}

function drifters(pen: Pen, { width, height }: Size): void {
  for (
    const place of [[9, 12, 1, 0.2], [19, 8, 0.55, -0.1], [width - 7, height * 0.34, 0.7, -0.2]]
  ) {
    at(pen, place, () => {
      glow(pen, "#ffc4f0", [0, 0, 9, 0.45]);
      for (const x of [-2, -0.7, 0.7, 2]) {
        line(pen, "#ffd9f4a0", 0.3, `M${x} 1q1 1.5 0 3t0 3t${x / 3} 2.5`);
      }
      fill(
        pen,
        fade(pen, -3, 2, ["#ffe6f8", "#f08fd4"]),
        `M-3.5 1C-3.5-4.5 3.5-4.5 3.5 1${"q-.9 1-1.75 0".repeat(4)}`,
      );
    });
  }
  for (
    const place of [[width - 20, height * 0.8, -1], [width - 15, height * 0.8 - 3.5, -0.7], [
      24,
      height * 0.83,
      0.8,
    ]]
  ) {
    at(pen, place, () => {
      fill(pen, "#ff9a3c", FISH);
      line(pen, "#fff", 0.35, "M.6-.5V.5M-.7-.45V.45");
    });
  }
  scatter(14, 30, (x, y, size, index) => {
    const bubble = ring(
      (index % 2 ? 0.03 : 0.87) * width + x * width * 0.1,
      y * height * 0.8,
      0.2 + size ** 2 * 0.8,
    );
    fill(pen, "#ffffff18", bubble);
    line(pen, "#e0ffff70", 0.12, bubble);
  });
}

function rock(pen: Pen): void {
  box(pen, "#191a4a", [1, 1, 98, 98, 20]);
  box(pen, "#43408c", [4, 4, 92, 92, 18]);
  box(pen, fade(pen, 4, 84, ["#8478cc", "#5d56aa"]), [4, 4, 92, 80, 18]);
  for (const [x, y, size] of [[28, 30, 12], [52, 20, 7], [70, 58, 10], [30, 62, 6], [80, 28, 5]]) {
    oval(pen, "#43408c", [x, y + 3, size]);
    oval(pen, "#b3a9e6", [x, y, size]);
    oval(pen, "#332f74", [x, y, size / 2]);
  }
}
