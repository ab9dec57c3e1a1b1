/** A pier by moonlight, with tall ships at anchor and a lighthouse on the point. */
import { at, box, fade, fill, line, oval } from "../../../ui/painting/paint.ts";
import { glow } from "../../../ui/painting/scenery.ts";
import type { Pen } from "../art/pen.ts";
import { drawStripes, drawWaistcoat, gangOf } from "../art/people/bandits.ts";
import { flatCap, tricorn, woollenCap } from "../art/people/hats.ts";
import {
  along,
  band,
  blocks,
  clouds,
  evenly,
  liftOf,
  ridge,
  rolling,
  sky,
  starlight,
  strewn,
} from "./landscape.ts";
import { type Outlook, type Place, TILE } from "./place.ts";

const MOONLIGHT = "#e6f4e4";
const LAMP = "#ffd98a";
const FISH = "M-.5 0Q0 .35 .4 .03L.7 .22V-.22L.4-.03Q0-.35-.5 0";

function paintBackdrop(pen: Pen, outlook: Outlook): void {
  const { width, height, seed } = outlook;
  const lift = liftOf(outlook);
  const horizon = 5 * lift;
  // Rooms alternate between the view and its mirror image.
  const side = seed % 2 ? 1 : -1;
  const across = (share: number): number => width * (0.5 + side * (share - 0.5));
  sky(pen, outlook, ["#4f93a8", "#2c5888", "#1c2c60"], horizon);
  starlight(pen, outlook, horizon + 2);
  const moon = across(0.3);
  at(pen, [moon, height * 0.74], () => paintMoon(pen));
  clouds(pen, outlook, "#a8c8e024");
  ridge(pen, "#3f7898", outlook, [0], (x) => horizon + 0.3 + rolling(x, 21, seed) * 1.1);
  band(pen, fade(pen, 0, horizon, ["#224a74", "#2c6088", "#4688a0"]), outlook, -0.1, horizon);
  strewn(outlook, 3, [1.3, 0.2, horizon - 0.1], (x, y, random) => {
    oval(pen, "#a8dce020", [x, y, 0.3 + random() * 0.5, 0.04]);
  });
  for (let ripple = 1, y = horizon - 0.15; y > 0.2; y -= 0.16 + ripple++ * 0.016) {
    const half = (0.7 + ripple * 0.07) * (1 + Math.sin(ripple * 2.4) * 0.4);
    oval(pen, `${MOONLIGHT}58`, [moon + Math.sin(ripple * 1.7) * 0.5, y, half, 0.06]);
  }
  at(pen, [across(0.87), horizon - 0.3, side * (0.6 + lift * 0.3)], () => paintLighthouse(pen));
  along(
    outlook,
    4,
    19,
    (x) => at(pen, [x + 6, horizon - 0.3, 0.22], () => paintShip(pen, "#35688c", "#6a9cb4")),
  );
  at(
    pen,
    [across(0.56), horizon * 0.5, side * (0.55 + lift * 0.25)],
    () => paintShip(pen, "#24426a", "#5f88a8"),
  );
}

function paintMoon(pen: Pen): void {
  glow(pen, "#bfe8e8", [0, 0, 10, 0.6]);
  oval(pen, MOONLIGHT, [0, 0, 2.1]);
  for (const crater of [[-0.7, 0.6, 0.5], [0.8, -0.3, 0.36], [-0.2, -1.1, 0.28], [0.6, 1.1, 0.2]]) {
    oval(pen, "#c6dcd8", crater);
  }
}

function paintLighthouse(pen: Pen): void {
  const beam = pen.createLinearGradient(0, 0, -17, 0);
  beam.addColorStop(0, `${LAMP}60`);
  beam.addColorStop(1, `${LAMP}00`);
  fill(pen, beam, "M0 7.1L-17 9.6V5.6");
  fill(pen, "#6690b0", "M-.85 1.5L-.5 6.5H.5L.85 1.5");
  fill(pen, "#546490", "M-.78 2.5L-.71 3.5H.71L.78 2.5ZM-.64 4.5L-.57 5.5H.57L.64 4.5");
  fill(pen, "#2c5078", "M-.8 6.4V6.7H.8V6.4ZM-.65 7.5L0 8.2 .65 7.5");
  fill(
    pen,
    "#2c5078",
    "M-4.5 0L-3.2 .5-2.4 1.5-1 1.9 1.2 1.8V2.6L2 3.2 2.8 2.6V1.7L5 1.3 7 .5 9 0",
  );
  glow(pen, LAMP, [0, 7.1, 2.6, 0.8]);
  box(pen, "#fff2c4", [-0.4, 6.7, 0.8, 0.8]);
  box(pen, LAMP, [1.8, 2.1, 0.35, 0.4]);
}

function paintShip(pen: Pen, hull: string, canvas: string): void {
  oval(pen, "#10204030", [0, -0.2, 4.6, 0.4]);
  for (const [x, size] of [[-2.4, 0.75], [2.2, 0.85], [0, 1]]) {
    at(pen, [x, 1.2, size], () => {
      line(pen, hull, 0.12, "M0 0V7.6");
      fill(pen, canvas, "M-1.3 1Q0 1.5 1.5 1Q1.9 2.2 1.2 3.3H-1.2Q-.8 2.2-1.3 1");
      fill(pen, canvas, "M-1.05 3.55Q0 3.9 1.2 3.55Q1.5 4.5 .9 5.3H-.9Q-.6 4.5-1.05 3.55");
      fill(pen, canvas, "M-.75 5.5Q0 5.8 .85 5.5Q1 6.1 .6 6.7H-.6Q-.4 6.1-.75 5.5");
      fill(pen, hull, "M0 7.6L1.1 7.35 0 7.1");
    });
  }
  fill(pen, canvas, "M3.2 5.8Q4.4 4 6 2.7L3.9 2.3Q4 4 3.2 5.8");
  fill(pen, hull, "M-3.7 0L-4.4 1.4V2.4H-2.7V1.8H-1.8V1.4H2.6V1.8H4L6.2 2.6 4.2 1.4Q3.9 .4 3 0");
  for (let x = -3; x < 3; x++) oval(pen, `${LAMP}b0`, [x, 0.85, 0.11]);
  glow(pen, LAMP, [-4.3, 2.6, 1.1, 0.7]);
}

/** The pier on its piles, and the water that they stand in. */
function paintOutside(pen: Pen, outlook: Outlook): void {
  const { bottom } = outlook;
  band(pen, "#14294c", outlook, bottom, 0);
  evenly(outlook, 3.2, (x) => {
    line(pen, "#4a4048", 0.12, `M${x - 0.6} -.2l.8-.7 .8 .7`);
    box(pen, "#6a5650", [x, Math.min(bottom, -1), 0.42, -Math.min(bottom, -1)]);
  });
  const water = fade(pen, -0.6, -9, ["#2c78a0c0", "#16386ae8", "#101f48"]);
  ridge(pen, "#9fdce070", outlook, [bottom - 1, 0.2], (x) => -0.62 + Math.sin(x * 3) * 0.05);
  ridge(pen, water, outlook, [bottom - 1, 0.2], (x) => -0.68 + Math.sin(x * 3) * 0.05);
  strewn(outlook, 5, [3, bottom, -1.5], (x, y, random) => {
    if (random() < 0.6) {
      at(pen, [x, y, random() < 0.5 ? 0.8 : -0.55], () => fill(pen, "#7fc4d840", FISH));
    }
  });
  band(pen, "#8a6c58", outlook, -0.3, 0);
  band(pen, "#c4b49c", outlook, -0.1, 0);
  evenly(outlook, 0.6, (x) => box(pen, "#3c3038", [x, -0.3, 0.04, 0.3]));
}

const harbour: Place = {
  paintBackdrop,
  paintOutside,
  shade: "#080e2850",
  wall: {
    coping: "#f4fae8",
    paintTile(pen): void {
      blocks(pen, {
        mortar: "#4f6660",
        faces: ["#a9b8a4", "#b8c2ac", "#98ac9c", "#b0b8a8"],
        rows: Array(6).fill([1, 1, 1]),
        gap: 0.05,
        round: 0.06,
      });
      for (const [x, row] of [[0.2, 2], [0.7, 5], [0.78, 3]]) {
        at(pen, [x * TILE, row * TILE / 6], () => {
          fill(pen, "#5c9068", "M-.3 0Q-.25-.3-.14-.1Q-.05-.45 .06-.12Q.2-.3 .3 0");
        });
      }
    },
  },
  beam: { face: "#8fa0a4", light: "#d4e0d8", bolt: "#34404c" },
  gang: gangOf({
    hats: [tricorn, woollenCap, tricorn, flatCap, woollenCap],
    shirts: ["#78b050", "#d0604c", "#b888d0"],
    legs: "#a08468",
    chests: [drawStripes, drawWaistcoat],
  }),
};

export default harbour;
