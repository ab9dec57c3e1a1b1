/** A bay of ice cliffs under the northern lights. */
import type { Pen } from "../../../../ui/canvas/shapes.ts";
import type { Size } from "../../../../ui/canvas/stage.ts";
import { at, box, fade, fill, line, oval } from "../../../../ui/painting/paint.ts";
import { backdrop, glow, land, scatter, stars } from "../../../../ui/painting/scenery.ts";
import { shattered } from "../painting/walls.ts";
import type { Place } from "../types.ts";

const glacier: Place = {
  paintBackdrop: backdrop("#04182a", [sky, aurora, bay, cliffs, floes, icicles]),
  paintWall: basalt,
  paintBrittleWall: (pen) =>
    shattered(pen, "#2a2018", () => {
      box(pen, "#b39a7c", [0, 0, 100, 100]);
      scatter(2, 26, (x, y, size) => oval(pen, "#86705a", [x * 100, y * 100, 2 + size * 4, 2.5]));
      fill(pen, "#f4fbff", "M0 0H100V28Q80 34 68 20Q50 26 36 18Q18 28 0 20");
    }),
  tile: { face: "#fffaf0", edge: "#8ea6c8", ink: "#12283c" },
  secondSide: { face: "#c8f7dc", edge: "#5cb890", ink: "#0a3324" },
};

export default glacier;

const waterOf = ({ height }: Size): number => height * 0.68;

function sky(pen: Pen, scene: Size): void {
  const { width, height } = scene;
  box(pen, fade(pen, 0, waterOf(scene), ["#04122a", "#08304a", "#14606e"]), [0, 0, width, height]);
  stars(pen, { width, height: waterOf(scene) });
}

/** Curtains of light, each made of thin upright strips that are brightest at the hem. */
function aurora(pen: Pen, { width, height }: Size): void {
  pen.save();
  pen.globalCompositeOperation = "lighter";
  const strip = fade(pen, -1, 0.08, [
    "#7a3ce000",
    "#7a4ce020",
    "#2ca0b038",
    "#20d09060",
    "#40ffa8a0",
    "#40ffa800",
  ]);
  for (
    const [level, phase, strength] of [[height * 0.07 + 12, 0, 0.5], [height * 0.2 + 16, 2.6, 0.24]]
  ) {
    for (let x = -1; x < width; x += 0.4) {
      const hem = level + 5 * Math.sin(x / 13 + phase) + 2 * Math.sin(x / 5.3 + phase);
      pen.save();
      pen.globalAlpha = strength * (0.7 + 0.2 * Math.sin(x / 7 + phase) + 0.1 * Math.sin(x * 1.7));
      pen.transform(1, 0, -3, 20 + 3 * Math.sin(x * 0.9), x, hem);
      box(pen, strip, [0, -1, 0.8, 1.1]);
      pen.restore();
    }
  }
  pen.restore();
}

function bay(pen: Pen, scene: Size): void {
  const { width, height } = scene;
  const water = waterOf(scene);
  const zigzag = (x: number): number => Math.abs(x % 2 - 1);
  [["#4f93ac", "#1f6078"], ["#2f7896", "#1a526e"]].forEach((colours, depth) =>
    land(
      pen,
      fade(pen, water - 15, water, colours),
      scene,
      (x) => water - (9 - depth * 5) * zigzag(x / 13 + depth) - 3 * zigzag(x / 4.7) - 2 + depth * 2,
    )
  );
  box(pen, fade(pen, water, height, ["#126070", "#0a3652", "#082844"]), [0, water, width, height]);
  scatter(
    4,
    60,
    (x, y, size) =>
      line(
        pen,
        "#5cffc024",
        0.3,
        `M${x * width} ${water + y ** 2 * (height - water)}h${2 + size * 8}`,
      ),
  );
}

function cliffs(pen: Pen, scene: Size): void {
  const { width, height } = scene;
  for (const side of [1, -1]) {
    at(
      pen,
      [side > 0 ? 0 : width, waterOf(scene) + height * 0.1, side],
      () =>
        scatter(side + 7, 5, (_, tall, tilt, index) => {
          const step = 4 - index;
          const wide = 2 + width * 0.025;
          const [x, top] = [step * wide * 0.8 - 1, -height * (0.46 - step * 0.095 + tall * 0.05)];
          const foot = 2 - step * 1.2;
          const ridge = `${x + wide * 0.55} ${top - 1 - tilt * 2}`;
          fill(
            pen,
            fade(pen, top, foot, ["#8fd4ec", "#3a8cc0", "#1f5c94"]),
            `M${x} ${foot}V${top}L${ridge}L${x + wide} ${top + 3}l.8 ${foot - top - 3}`,
          );
          fill(
            pen,
            fade(pen, top, foot, ["#d2fff4", "#62c4dc", "#3486b4"]),
            `M${ridge}L${x + wide} ${top + 3}l.8 ${foot - top - 3}h${-wide * 0.6}`,
          );
          fill(
            pen,
            "#f0fcff",
            `M${x} ${top}L${ridge}L${x + wide} ${top + 3}l-1.5-.8l-1 1.5l-1-2L${x} ${top + 2}`,
          );
          fill(
            pen,
            fade(pen, foot, foot + 9, ["#62c4dc50", "#62c4dc00"]),
            `M${x} ${foot}h${wide + 0.8}v9H${x}`,
          );
        }),
    );
  }
}

function floe(pen: Pen): void {
  fill(pen, "#4a9cc8", "M-10 0V1.5L-4 4L6 3.5L10 1V-.5Z");
  fill(pen, "#dcf4ff", "M-10 0L-6-2.2L4-2.5L10-.5L6 2L-4 2.5Z");
}

function penguin(pen: Pen): void {
  oval(pen, "#ffa63c", [0.4, 0, 1.6, 0.4]);
  fill(pen, "#ffa63c", "M1.2-6.4L2.9-5.9L1.2-5.5");
  fill(pen, "#101c30", "M-2.6 0Q-2.4-3-1.5-5.5C-1.5-8 1.8-8 1.6-5.3Q3-2 1.4-.2Z");
  oval(pen, "#fff", [0.8, -2.7, 1.25, 2.4]);
  oval(pen, "#fff", [0.7, -6.3, 0.25]);
}

function floes(pen: Pen, { width, height }: Size): void {
  scatter(
    9,
    9,
    (x, y, _, index) =>
      at(pen, [(index + x) / 9 * width, height * (0.76 + y * 0.2), 0.14 + y * 0.25], () => {
        pen.globalAlpha = 0.5;
        floe(pen);
      }),
  );
  at(pen, [width - 11, height * 0.87, -1], () => {
    floe(pen);
    at(pen, [-3, 0.5], () => penguin(pen));
    at(pen, [3, 0.8, -0.6], () => penguin(pen));
  });
  at(pen, [11, height * 0.86, 0.9], () => {
    floe(pen);
    glow(pen, "#ffb45c", [2, -1, 9, 0.5]);
    fill(pen, fade(pen, -6, 1, ["#fff", "#a8d4ec"]), "M-6 .5A5.8 6.5 0 0 1 5.5 .5Z");
    line(pen, "#7fb4d8", 0.2, "M-5.5-1.6H5M-4.4-3.8H4M-3 .4V-1.6M-1.5-1.6V-3.8M.5-3.8V-5.8");
    fill(pen, "#ffb040", "M.5 .5V-1A1.6 1.6 0 0 1 3.7-1V.5Z");
  });
  scatter(
    13,
    70,
    (x, y, size) => oval(pen, "#ffffff70", [x * width, y * height, 0.1 + size * 0.18]),
  );
}

function icicles(pen: Pen, { width }: Size): void {
  const ice = fade(pen, 0, 11, ["#e6faff", "#8fd4ec", "#62c4dc80"]);
  scatter(6, Math.ceil(width / 1.7), (shift, long, _, index) => {
    const x = index * 1.7 + shift - 1;
    const length = 1.2 + (x / width - 0.5) ** 2 * 46 * (0.25 + long * 0.75) + long * 1.5;
    fill(pen, ice, `M${x} 0h2.2l-1 ${length}Z`);
    fill(pen, "#2f78b040", `M${x} 0h1.1l.1 ${length}Z`);
  });
}

function basalt(pen: Pen): void {
  box(pen, "#060e1c", [1, 1, 98, 98, 8]);
  ["#666a8a", "#7c80a0", "#565a7a"].forEach((colour, index) => {
    box(pen, colour, [4 + index * 31, 4, 29.5, 92, 5]);
    box(pen, "#ffffff1c", [7 + index * 31, 8, 5, 84, 2]);
    box(pen, "#060e1c", [4 + index * 31, [58, 72, 46][index], 30, 3]);
  });
  fill(
    pen,
    "#f0fcff",
    "M3 10Q3 3 10 3H90Q97 3 97 10V20Q84 30 72 20Q60 16 52 26Q40 32 32 20Q16 16 3 26Z",
  );
}
