/** An old study by candlelight, walled with books. */
import type { Pen } from "../../../../ui/canvas/shapes.ts";
import type { Size } from "../../../../ui/canvas/stage.ts";
import { at, box, fade, fill, line, oval } from "../../../../ui/painting/paint.ts";
import { backdrop, glow, scatter, stars } from "../../../../ui/painting/scenery.ts";
import { shattered } from "../painting/walls.ts";
import type { Place } from "../types.ts";

const study: Place = {
  paintBackdrop: backdrop("#170a10", [wallpaper, casement, bookcases, desk, instruments]),
  paintWall: strongbox,
  paintBrittleWall: (pen) =>
    shattered(pen, "#33200e", () => {
      box(pen, "#c2a06a", [0, 0, 100, 100]);
      for (let y = 18; y < 90; y += 16) {
        line(pen, "#7c5c32", 3, `M12 ${y}q4-5 8 0${"t8 0".repeat(8)}`);
      }
    }),
  tile: { face: "#fff8e4", edge: "#b98a3e", ink: "#38200e" },
  secondSide: { face: "#e2d6ff", edge: "#9078c8", ink: "#261450" },
};

export default study;

const SPINES = ["#8c2f34", "#2f5a56", "#a8742e", "#3a3f74", "#6a3556", "#7c4a28"];
const BRASS = "#d9a648";

const deskOf = ({ height }: Size): number => height * 0.87;

function wallpaper(pen: Pen, { width, height }: Size): void {
  box(pen, fade(pen, 0, height, ["#2e1428", "#4a2034", "#42202a"]), [0, 0, width, height]);
  for (let y = 0, row = 0; y < height; y += 5, row++) {
    for (let x = row % 2 * 4; x < width; x += 8) {
      fill(pen, "#ffc98a0e", `M${x} ${y}q.3 1.7 1.5 2q-1.2 .3-1.5 2q-.3-1.7-1.5-2q1.2-.3 1.5-2`);
    }
  }
}

function casement(pen: Pen, { width, height }: Size): void {
  at(pen, [width / 2, 3], () => {
    const sill = height * 0.2 + 26;
    const arch = `M-14 ${sill}V14A14 14 0 0 1 14 14V${sill}Z`;
    glow(pen, "#6f86e0", [0, 18, 42, 0.3]);
    fill(pen, fade(pen, 0, sill, ["#17205a", "#34448c"]), arch);
    pen.save();
    pen.clip(new Path2D(arch));
    at(pen, [-30, 0], () => stars(pen, { width: 60, height: sill * 1.4 }));
    glow(pen, "#c9d4ff", [5, 7, 12, 0.6]);
    fill(pen, "#fdf3d4", "M5 3.5A3.5 3.5 0 1 0 8.5 8A3 3 0 0 1 5 3.5");
    pen.restore();
    line(pen, "#24121a", 0.7, `M0 0V${sill}M-14 14H14M-14 ${7 + sill / 2}H14`);
    line(pen, "#24121a", 2.6, arch);
    line(pen, "#6b3f2a", 1.4, arch);
    box(pen, "#6b3f2a", [-17, sill, 34, 1.8, 0.5]);
    fill(
      pen,
      fade(pen, sill, height, ["#9fb0ff18", "#9fb0ff00"]),
      `M-14 ${sill + 2}H14L24 ${height}H-34`,
    );
  });
}

function bookcases(pen: Pen, scene: Size): void {
  const wide = scene.width * 0.16 + 5;
  const foot = deskOf(scene);
  for (const side of [1, -1]) {
    at(pen, [side > 0 ? 0 : scene.width, 0, side], () => {
      box(pen, "#00000040", [0, 0, wide + 3, foot]);
      box(pen, "#1e0e12", [0, 0, wide, foot]);
      for (let shelf = 11; shelf < foot + 11; shelf += 12) {
        let x = -1;
        scatter(shelf + side, 20, (thick, tall, tint) => {
          const [width, height] = [1.3 + thick * 1.4, 6.5 + tall * 3];
          if (x + width > wide) return;
          if (thick > 0.08) {
            book(pen, SPINES[Math.floor(tint * SPINES.length)], [x, shelf - height, width, height]);
          }
          x += width + 0.15;
        });
        box(pen, fade(pen, shelf - 11, shelf, ["#120608d0", "#12060840", "#12060830"]), [
          0,
          shelf - 11,
          wide,
          11,
        ]);
        box(pen, "#63381f", [0, shelf, wide, 1.2]);
      }
      box(pen, "#552f1c", [wide - 0.5, 0, 1.8, foot]);
      box(pen, "#84502a", [wide + 0.9, 0, 0.4, foot]);
    });
  }
}

function book(pen: Pen, colour: string, [x, y, width, height]: number[]): void {
  box(pen, colour, [x, y, width, height, 0.3]);
  box(pen, "#ffffff18", [x + width * 0.2, y, width * 0.25, height]);
  for (const band of [0.12, 0.2, 0.85]) box(pen, `${BRASS}a0`, [x, y + height * band, width, 0.22]);
}

function desk(pen: Pen, scene: Size): void {
  const { width, height } = scene;
  const top = deskOf(scene) - 2;
  box(pen, fade(pen, top, height, ["#8a5028", "#5c301a"]), [0, top, width, height]);
  box(pen, "#b87438", [0, top, width, 0.4]);
  scatter(
    4,
    30,
    (x, y, size) =>
      line(
        pen,
        "#2e140a30",
        0.2,
        `M${x * width - 9} ${top + 1 + y * (height - top)}h${9 + size * 20}`,
      ),
  );
}

function instruments(pen: Pen, scene: Size): void {
  const y = deskOf(scene);
  at(pen, [scene.width - 8, y], () => {
    fill(pen, BRASS, "M-3.5 0Q-.5-1-.5-3.5h1Q.5-1 3.5 0Z");
    glow(pen, "#b78cff", [0, -8, 20, 0.6]);
    oval(pen, fade(pen, -13, -3, ["#d9c2ff", "#7a4fd0", "#45288c"]), [0, -8, 5]);
    line(pen, "#ffffffa0", 0.5, "M-3.4-9A3.6 3.6 0 0 1-1-11.5");
    fill(pen, "#fff", "M1-9.5q.2 1.8 1.8 2q-1.6 .2-1.8 2q-.2-1.8-1.8-2q1.6-.2 1.8-2");
  });
  at(pen, [scene.width - 18, y], () => {
    fill(pen, "#cfe4ff50", "M-2-8C-2-4.5-.3-5-.3-4S-2-3.5-2 0H2C2-3.5 .3-3 .3-4S2-4.5 2-8");
    fill(pen, "#f2c879", "M-1.5-6H1.5L0-4.2ZM-2 0L0-2L2 0");
    line(pen, BRASS, 0.7, "M-2.6 0H2.6M-2.6-8H2.6");
  });
  at(pen, [8, y], () => {
    [[-6, 14], [-5, 11]].forEach(([left, long], index) => {
      box(pen, SPINES[1 - index], [left, -2.4 * (index + 1), long, 2.4, 0.5]);
      box(pen, "#e6cf9e", [left + 1, 0.5 - 2.4 * (index + 1), long - 1, 1.4]);
    });
    for (const [x, top] of [[-1.5, -14], [2.5, -10.5]]) {
      glow(pen, "#ffa64d", [x, top - 2, 36, 0.4]);
      box(pen, fade(pen, top, -5, ["#fff0c4", "#d9b078"]), [x - 1, top, 2, -5 - top, 0.4]);
      box(pen, BRASS, [x - 1.7, -5.5, 3.4, 0.8, 0.4]);
      glow(pen, "#ffd98a", [x, top - 1.5, 5]);
      fill(pen, "#fff8dc", `M${x} ${top - 0.2}q-1.5-1 0-3.4q1.5 2.4 0 3.4`);
    }
  });
}

function strongbox(pen: Pen): void {
  box(pen, "#0e1416", [1, 1, 98, 98, 8]);
  box(pen, "#2f5452", [4, 4, 92, 92, 6]);
  box(pen, fade(pen, 4, 90, ["#66948c", "#456f6a"]), [4, 4, 92, 86, 6]);
  line(pen, "#2f5452", 4, "M26 24H74V70H26Z");
  line(pen, "#ffffff28", 2, "M29 73H77V27");
  for (const x of [14, 86]) {
    for (const y of [14, 47, 80]) {
      oval(pen, "#1c3432", [x, y + 1.5, 4.5]);
      oval(pen, BRASS, [x, y, 4]);
    }
  }
}
