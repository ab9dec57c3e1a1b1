/** A sunny classroom, with the board on the blackboard. */
import type { Pen } from "../../../../ui/canvas/shapes.ts";
import type { Size } from "../../../../ui/canvas/stage.ts";
import { at, box, fade, fill, line, oval, ring } from "../../../../ui/painting/paint.ts";
import { backdrop, scatter } from "../../../../ui/painting/scenery.ts";
import { shattered } from "../painting/walls.ts";
import type { Place } from "../types.ts";

const classroom: Place = {
  paintBackdrop: backdrop("#2e1a0c", [wall, blackboard, doodles, bunting, desk, supplies]),
  paintWall: brickwork,
  paintBrittleWall: (pen) =>
    shattered(pen, "#4a2a10", () => {
      box(pen, "#dca45c", [0, 0, 100, 100]);
      for (const x of [22, 50, 78]) for (const y of [22, 50, 78]) oval(pen, "#96602a", [x, y, 4]);
    }),
  tile: { face: "#fffefa", edge: "#b8c4d0", ink: "#1c2a3c" },
  secondSide: { face: "#ffe98c", edge: "#d9ae38", ink: "#3a2a04" },
};

export default classroom;

const CRAYONS = ["#ec5c4c", "#ffc93c", "#4aa8e0", "#5cc078", "#b47ce0"];

const deskOf = ({ height }: Size): number => height * 0.88;

/** The blackboard's left, top, width and height. On a narrow screen it runs off both sides. */
function slateOf(scene: Size): number[] {
  const margin = (scene.width - 84) * 0.16;
  const top = scene.height * 0.09 - 3;
  return [margin, top, scene.width - 2 * margin, deskOf(scene) - top - 4];
}

function wall(pen: Pen, { width, height }: Size): void {
  box(pen, fade(pen, 0, height, ["#f7d48a", "#e6ac60"]), [0, 0, width, height]);
  for (let x = 0; x < width; x += 5) box(pen, "#ffffff20", [x, 0, 2.5, height]);
  box(pen, "#4f9a9c", [0, height * 0.66, width, height]);
  box(pen, "#fff1d4", [0, height * 0.66, width, 1]);
}

function blackboard(pen: Pen, scene: Size): void {
  const [x, y, width, height] = slateOf(scene);
  box(pen, "#4a280c40", [x - 1, y, width + 3.5, height + 3, 1.5]);
  box(pen, "#b4763a", [x - 1.7, y - 1.7, width + 3.4, height + 3.4, 1.2]);
  box(pen, "#7c4a20", [x - 0.4, y - 0.4, width + 0.8, height + 0.8]);
  box(pen, fade(pen, y, y + height, ["#2c614e", "#1e483c"]), [x, y, width, height]);
  pen.save();
  pen.clip(new Path2D(`M${x} ${y}h${width}v${height}H${x}`));
  scatter(
    2,
    22,
    (across, down, size) =>
      line(
        pen,
        "#ffffff04",
        5 + size * 4,
        `M${x + across * width - 10} ${y + down * height}q10-7 22-2`,
      ),
  );
  pen.restore();
  // The light of a window behind the player.
  for (const left of [0, 17]) {
    fill(
      pen,
      fade(pen, 0, scene.height, ["#fff4c41c", "#fff4c400"]),
      `M${scene.width * 0.1 + left} 0h15l${scene.height * 0.45} ${scene.height}h-15`,
    );
  }
  box(pen, "#cf9050", [x - 2.5, y + height + 0.5, width + 5, 1.5, 0.5]);
  box(pen, "#fff", [scene.width * 0.42, y + height - 0.3, 3.5, 0.8, 0.4]);
  box(pen, "#ffb4c4", [scene.width * 0.42 + 4.5, y + height - 0.3, 2.4, 0.8, 0.4]);
}

function doodles(pen: Pen, scene: Size): void {
  const [left, y, , height] = slateOf(scene);
  const x = Math.max(left, 0);
  const right = scene.width - x;
  const chalk = (colour: string, place: number[], path: string): void =>
    at(pen, place, () => line(pen, colour, 0.38, path));
  const letters =
    "M0 5L2 0L4 5M.8 3.3H3.2M5.5 0V5C9.5 5 9 2.2 6 2.4C9 2 8.5-.2 5.5 0M13.5 .8C9-2 9 7 13.5 4.3";
  const sum =
    "M0 1L1 0V4M3 2H5.4M4.2 .8V3.2M7 1C8-1.2 11.5 .5 7 4H9.8M11.4 1.4H13.6M11.4 2.7H13.6M15.2 .3C18.5-.8 18.5 2 16 1.9C19 1.9 18.5 5 15.2 3.7";
  chalk("#ffffff90", [x + 3, y + 8, 0.85, -0.1], letters);
  chalk("#ffe98c90", [right - 19, y + 8, 0.85, 0.06], sum);
  chalk(
    "#a8dcff70",
    [x + 3, y + height * 0.45],
    "M0 3L8 0L5 6L3.5 4ZM8 0L3.5 4V6L4.3 5M2 7q-2 2 0 3M3 11q2 1 1 3",
  );
  chalk(
    "#ffb4c470",
    [right - 7, y + height * 0.4],
    "M0-3L.9-.9L3-.8L1.4 .7L1.9 2.9L0 1.7L-1.9 2.9L-1.4 .7L-3-.8L-.9-.9Z",
  );
  chalk(
    "#ffffff58",
    [right - 8, y + height * 0.58],
    `${ring(0, 5, 0.9, 0.7)}${ring(3.5, 4, 0.9, 0.7)}M.9 5V0L4.4-1V4`,
  );
}

function bunting(pen: Pen, { width }: Size): void {
  const swags = Math.round(width / 38);
  const span = width / swags;
  for (let swag = 0; swag < swags; swag++) {
    line(pen, "#fff1d4", 0.25, `M${swag * span} 0q${span / 2} 7 ${span} 0`);
    for (let index = 0; index < 7; index++) {
      const along = (index + 0.5) / 7;
      at(
        pen,
        [(swag + along) * span, 14 * along * (1 - along), 1, (0.5 - along) * 28 / span],
        () => {
          fill(pen, "#00000026", "M-1.6 .3H2.4L.5 5Z");
          fill(pen, CRAYONS[(swag * 7 + index) % 5], "M-2 0H2L0 4.5Z");
        },
      );
    }
  }
}

function desk(pen: Pen, scene: Size): void {
  const { width, height } = scene;
  const top = deskOf(scene);
  box(pen, fade(pen, top, height, ["#c98a48", "#96592a"]), [0, top, width, height]);
  box(pen, "#f0b870", [0, top, width, 0.4]);
  scatter(
    4,
    30,
    (x, y, size) =>
      line(
        pen,
        "#5c301428",
        0.2,
        `M${x * width - 9} ${top + 1 + y * (height - top)}h${9 + size * 20}`,
      ),
  );
}

function supplies(pen: Pen, scene: Size): void {
  const y = deskOf(scene) + 1.5;
  at(pen, [2, y], () => {
    [[0, 14], [1.5, 12], [0.5, 11]].forEach(([left, long], index) => {
      box(pen, CRAYONS[index + 2], [left, -2.4 * (index + 1), long, 2.4, 0.5]);
      box(pen, "#fff8e8", [left + 1, 0.5 - 2.4 * (index + 1), long - 1, 1.4]);
    });
    line(pen, "#4a2a10", 0.4, "M6-11l.3-1.7");
    oval(pen, "#5cc078", [7.4, -12.5, 1.1, 0.5, -0.5]);
    fill(
      pen,
      fade(pen, -12, -7, ["#ff6a4a", "#c4262a"]),
      "M6-11.3C10-13 9.2-6.5 6-7.3C2.8-6.5 2-13 6-11.3",
    );
  });
  at(pen, [scene.width - 7, y], () => {
    line(pen, "#d9a648", 0.6, "M-2.5 0H2.5M0 0V-2.8M-2.5-3.5A5.5 5.5 0 0 0 2.5-13.2");
    oval(pen, fade(pen, -13, -4, ["#6cc4f0", "#2c7cc0"]), [0, -8.3, 4.6]);
    fill(
      pen,
      "#7cd080",
      "M-3.5-11Q-1-13 0-11.5L-1.5-9.5L-.3-8L-1.5-5Q-3-7-2.5-8.5ZM1.5-11.5Q4.5-10.5 4.3-7.5L2.5-5.5L2-8L.8-9Z",
    );
  });
  at(pen, [scene.width - 16, y], () => {
    CRAYONS.slice(0, 4).forEach((colour, index) =>
      at(pen, [index * 0.7 - 1, -2 - index % 2, 1, index * 0.16 - 0.24], () => {
        box(pen, colour, [-0.4, -5.5, 0.8, 5.5]);
        fill(pen, "#ffe2b4", "M-.4-5.5L0-6.8L.4-5.5");
      })
    );
    box(pen, "#ec5c4c", [-2.1, -4.6, 4.2, 4.6, 0.6]);
    box(pen, "#fff1d4", [-2.1, -3.2, 4.2, 0.8]);
  });
}

function brickwork(pen: Pen): void {
  box(pen, "#3a120c", [0, 0, 100, 100, 8]);
  box(pen, "#d9b89c", [3, 3, 94, 94, 6]);
  const courses = [[44, 44], [20, 44, 20], [44, 44]];
  courses.forEach((widths, row) => {
    let x = 4;
    for (const width of widths) {
      box(pen, "#8c3024", [x, 4 + row * 32, width, 28, 3]);
      box(pen, width < 44 || row === 2 ? "#b44634" : "#c4543e", [x, 4 + row * 32, width, 24, 3]);
      x += width + 4;
    }
  });
}
