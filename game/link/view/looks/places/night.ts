/** A lake among steep hills, on the night of the lanterns. */
import type { Pen } from "../../../../ui/canvas/shapes.ts";
import type { Size } from "../../../../ui/canvas/stage.ts";
import { at, box, fade, fill, line, oval } from "../../../../ui/painting/paint.ts";
import { backdrop, CLOUD, glow, land, scatter, stars } from "../../../../ui/painting/scenery.ts";
import { shattered } from "../painting/walls.ts";
import type { Place } from "../types.ts";

const night: Place = {
  paintBackdrop: backdrop("#0a1226", [sky, hills, lake, shores, skyLanterns, garland]),
  paintWall: masonry,
  paintBrittleWall: (pen) =>
    shattered(pen, "#2e1a16", () => {
      box(pen, "#b9785a", [0, 0, 100, 100]);
      line(pen, "#8a5340", 3, "M0 33H100M0 67H100M25 0V33M75 33V67M28 67V100");
    }),
  tile: { face: "#fffaf0", edge: "#d9c49a", ink: "#33270f" },
  secondSide: { face: "#cfeaff", edge: "#7fb0d6", ink: "#0f2a44" },
};

export default night;

const waterOf = ({ height }: Size): number => height * 0.72;

function sky(pen: Pen, scene: Size): void {
  const { width, height } = scene;
  const colours = ["#101638", "#1f2c62", "#35508a", "#7f6a9a"];
  box(pen, fade(pen, 0, waterOf(scene), colours), [0, 0, width, height]);
  stars(pen, { width, height: waterOf(scene) });
  at(pen, [width * 0.9 - 4, 13], () => {
    glow(pen, "#c9d4ff", [0, 0, 34, 0.55]);
    oval(pen, "#fdf3d4", [0, 0, 6.5]);
    for (const crater of [[-2, -2, 1.4], [2.5, 1, 1], [-1, 3, 0.8], [2, -3.5, 0.5]]) {
      oval(pen, "#e9dab4", crater);
    }
    at(pen, [-6, 6.5, 0.7], () => fill(pen, "#4a5a9cc0", CLOUD));
  });
}

function hills(pen: Pen, scene: Size): void {
  const water = waterOf(scene);
  [["#34437f", "#66619a"], ["#222f63", "#474c86"], ["#162248", "#27325f"]].forEach(
    (colours, depth) => {
      const rise = (scene.height * 0.22 + 12) * (1 - depth * 0.24);
      land(pen, fade(pen, water - rise, water, colours), scene, (x) => {
        const fromMiddle = Math.abs(x / scene.width - 0.5) * 2;
        const peaks = Math.sin(x / 5.5 + depth * 2) ** 2 * (0.7 + 0.3 * Math.sin(x / 3.1 + depth));
        return water -
          rise * (0.35 + 0.65 * peaks) * (0.3 - depth * 0.12 + 0.8 * fromMiddle ** 1.3);
      });
    },
  );
}

function lake(pen: Pen, scene: Size): void {
  const { width, height } = scene;
  const water = waterOf(scene);
  const deep = height - water;
  box(pen, fade(pen, water, height, ["#4a4f8a", "#22356a", "#14234a"]), [0, water, width, deep]);
  scatter(2, 40, (x, y, size) => {
    line(pen, "#9fb0f022", 0.2, `M${x * width} ${water + y * deep}h${2 + size * 7}`);
    const glint = `M${width * 0.9 - 5.5 + (x - 0.5) * (3 + y * 10)} ${water + y * deep * 0.8}h${
      1 + size * 3
    }`;
    line(pen, "#fdf3d455", 0.3, glint);
  });
  scatter(
    12,
    8,
    (x, y, _, index) =>
      at(pen, [(index + x) / 8 * width, water + (0.15 + y * 0.5) * deep, 0.5 + y * 0.6], () => {
        glow(pen, "#ffa64d", [0, 0, 7, 0.5]);
        line(pen, "#ffb85c66", 0.3, "M-1.5 1.3h3M-1 2.2h2M-.5 3.1h1");
        box(pen, fade(pen, -2.5, 0, ["#f08a3c", "#ffe6a0"]), [-1.1, -2.5, 2.2, 2.5, 0.3]);
        box(pen, "#3a1f24", [-1.6, 0, 3.2, 0.5]);
      }),
  );
}

function shores(pen: Pen, scene: Size): void {
  const { width, height } = scene;
  at(pen, [9, waterOf(scene) + 5], () => {
    glow(pen, "#ff9a4a", [0, -6, 17, 0.6]);
    box(pen, "#ffc670", [-4, -9, 8, 7]);
    line(pen, "#0d1530", 0.7, "M-4.5-2V-9M-1.5-2V-9M1.5-2V-9M4.5-2V-9M-6-4H6");
    fill(
      pen,
      "#0d1530",
      "M-9-10.5Q-4-10-2-13.5H-5Q-1-14 0-18Q1-14 5-13.5H2Q4-10 9-10.5Q7-8 4-8H-4Q-7-8-9-10.5",
    );
    fill(pen, "#0d1530", "M-10 1V-2H7Q15-8 23-1L27 1H19A4 4 0 0 0 11 1Z");
  });
  for (const side of [1, -1]) {
    at(pen, [side > 0 ? 0 : width, height, side], () =>
      scatter(side + 4, 14, (x, tall, lean) => {
        const [tipX, tipY] = [x * 11 + lean * 4, -6 - tall * (15 - x * 9)];
        line(pen, "#091024", 0.35, `M${x * 10} 0Q${x * 10} ${tipY / 2} ${tipX} ${tipY}`);
        oval(pen, "#091024", [tipX, tipY, 0.45, 1.5, lean * 0.5]);
      }));
  }
}

function skyLanterns(pen: Pen, scene: Size): void {
  scatter(
    21,
    22,
    (x, y, size) =>
      at(
        pen,
        [
          x * (scene.width * 0.9 - 13),
          3 + y * scene.height * 0.5,
          0.2 + size ** 2 * 0.55,
          x * 0.3 - 0.1,
        ],
        () => {
          glow(pen, "#ff9a4a", [0, 0, 7, 0.4]);
          fill(pen, fade(pen, -2, 2, ["#d9622e", "#ffd98a"]), "M-1 2L-1.7-1.2Q0-3 1.7-1.2L1 2Z");
        },
      ),
  );
}

function garland(pen: Pen): void {
  line(pen, "#070c1e", 0.3, "M-1 8Q20 11 42-1");
  for (const [x, y, scale] of [[5, 8.5, 1.1], [16, 8, 0.95], [26, 5.7, 0.8], [35, 2.4, 0.65]]) {
    at(pen, [x, y, scale], () => {
      glow(pen, "#ff6a3c", [0, 4, 13, 0.6]);
      line(pen, "#f2b544", 0.4, "M0 0V9.5");
      box(pen, "#f2b544", [-1.3, 0.9, 2.6, 6.2, 0.3]);
      oval(pen, "#dc3a2e", [0, 4, 3.4, 2.7]);
      oval(pen, "#f96a3c", [0, 4, 2.3, 2.7]);
      oval(pen, "#ffa85a", [0, 4, 0.9, 2.7]);
    });
  }
}

/** Three courses of rough stones: left, top, width and shade. */
const STONES: [number, number, number, string][] = [
  [3, 3, 56, "#7b88a0"],
  [62, 3, 35, "#6a7893"],
  [3, 35, 28, "#66738e"],
  [34, 35, 39, "#838fa5"],
  [76, 35, 21, "#6e7b94"],
  [3, 67, 44, "#728099"],
  [50, 67, 47, "#64718b"],
];

function masonry(pen: Pen): void {
  box(pen, "#1b2440", [0, 0, 100, 100, 7]);
  for (const [x, y, width, shade] of STONES) {
    box(pen, "#434e6a", [x, y, width, 30, 6]);
    box(pen, shade, [x, y, width, 26, 6]);
    box(pen, "#ffffff24", [x + 3, y + 2, width - 6, 3, 2]);
    box(pen, "#0000001f", [x + width * 0.6, y + 15, 5, 3, 2]);
  }
}
