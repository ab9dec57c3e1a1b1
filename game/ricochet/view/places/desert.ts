/** Mesas and cacti under a wide sky. The hour differs from room to room. */
import { at, fade, fill, line, oval } from "../../../ui/painting/paint.ts";
import { glow } from "../../../ui/painting/scenery.ts";
import type { Pen } from "../art/pen.ts";
import { drawBandolier, drawWaistcoat, gangOf } from "../art/people/bandits.ts";
import { blackStetson, brownStetson, slouchHat } from "../art/people/hats.ts";
import {
  along,
  band,
  birds,
  blocks,
  clouds,
  liftOf,
  ridge,
  rolling,
  sky,
  strewn,
} from "./landscape.ts";
import type { Outlook, Place } from "./place.ts";

interface Hour {
  sky: string[];
  /** As a share of the room's height. */
  sunHeight: number;
  cloud: string;
  /** From the farthest to the nearest. */
  land: [string, string, string, string];
}

const HOURS: Hour[] = [
  {
    sky: ["#fff1c9", "#a5dbe0", "#4aa3dc"],
    sunHeight: 0.8,
    cloud: "#ffffffb0",
    land: ["#dcc6b8", "#e7ac88", "#f0c88c", "#e2b072"],
  },
  {
    sky: ["#ffe9a3", "#ffc080", "#ee8a6c"],
    sunHeight: 0.5,
    cloud: "#fff0cf80",
    land: ["#f6b98a", "#e7966e", "#eeb173", "#dd9a60"],
  },
  {
    sky: ["#ffe6b0", "#f6d3b0", "#6db9cc"],
    sunHeight: 0.6,
    cloud: "#fff8ecb0",
    land: ["#e6bfae", "#e0a088", "#efc48e", "#dfab76"],
  },
];

/** Each is 10 tall, with the side that is in shadow. */
const ROCKS = [
  [
    "M-9 0L-4.4 4.6-4 8-3.5 8.2-3.3 9.7-2.6 10H2.4L3 9.4 3.2 7.6 3.7 7.3 4 4.6 9 0",
    "M1.2 10H2.4L3 9.4 3.2 7.6 3.7 7.3 4 4.6 9 0H3.4L1.8 4.8 2 7.4",
  ],
  [
    "M-7 0L-2.8 4-2.6 7.6-2.3 8.4-1.8 7.7-1.6 5.4-1 5.3-.8 9.4-.3 10H1.5L2 9.2 2.4 4.2 7 0",
    "M.8 10H1.5L2 9.2 2.4 4.2 7 0H2.4L1 4.4",
  ],
  [
    "M-7 0L-4.6 3-4.3 6.4Q-3.6 8.6 0 8.5Q4 8.6 4.3 6L4.8 3 8 0H2L2.2 4.5Q1.8 6.9-.3 6.8T-2.5 4L-2 0",
    "M3 8Q4.1 7.4 4.3 6L4.8 3 8 0H4.2L3.3 3.4ZM-2.5 4L-2 0H-3.4L-3.2 4.6-1.8 6.3",
  ],
];

function paintBackdrop(pen: Pen, outlook: Outlook): void {
  const { width, height, seed } = outlook;
  const { land, ...hour } = HOURS[seed % HOURS.length];
  const lift = liftOf(outlook);
  sky(pen, outlook, hour.sky, 3 * lift);
  const sun = [width * (0.3 + seed % 5 * 0.1), height * hour.sunHeight];
  glow(pen, "#fff6d0", [...sun, 10, 0.8]);
  oval(pen, "#fffbe6", [...sun, 3.6 - hour.sunHeight * 2.6]);
  clouds(pen, outlook, hour.cloud);
  birds(pen, "#7a4a4a55", width * 0.72, height * 0.72);
  along(outlook, 3, 7, (x, random) => {
    at(pen, [x, 1.6 * lift, (0.36 + random() * 0.2) * lift], () => {
      pen.scale(1.5 / lift, 1);
      fill(pen, land[0], ROCKS[0][0]);
    });
  });
  band(
    pen,
    fade(pen, 1.5 * lift, 5 * lift, [hour.sky[0], `${hour.sky[0]}00`]),
    outlook,
    0,
    5 * lift,
  );
  along(outlook, 4, 12, (x, random, slot) => {
    const [rock, shadow] = ROCKS.at((slot + seed) % ROCKS.length)!;
    at(pen, [x, 1.2 * lift, (0.55 + random() * 0.25) * lift], () => {
      pen.scale(1 / Math.sqrt(lift), 1);
      fill(pen, land[1], rock);
      fill(pen, "#7a305018", shadow);
      pen.clip(new Path2D(rock));
      line(pen, "#fff3dc30", 0.35, "M-9 4.4H9M-9 7.4H9");
      line(pen, "#fff3dc28", 0.15, "M-9 3.4H9M-9 6.6H9M-9 9H9");
    });
  });
  ridge(pen, land[2], outlook, [0], (x) => (2.5 + rolling(x, 26, seed) * 0.5) * lift);
  along(
    outlook,
    5,
    4,
    (x, random) => paintCactus(pen, "#b9b27c", [x, 1.7 * lift, 0.25 + random() * 0.15]),
  );
  ridge(pen, land[3], outlook, [0], (x) => (1.1 + rolling(x, 19, seed + 2) * 0.45) * lift);
  along(outlook, 6, 10, (x, random, slot) => {
    paintCactus(pen, "#a3a46c", [x, 0.5 * lift, (0.7 + random() * 0.4) * (slot % 2 ? 1 : -1)]);
    at(pen, [x + 3, 0.35 * lift], () => line(pen, "#b79a58", 0.08, "M-.4 .4L0 0V.6M.4 .45L0 0"));
  });
}

function paintCactus(pen: Pen, colour: string, where: number[]): void {
  at(pen, where, () => {
    line(pen, colour, 0.55, "M0 .1V3.2");
    line(pen, colour, 0.36, "M-.75 2.4V1.9Q-.75 1.4 0 1.4M.75 2.8V2.3Q.75 1.8 0 1.8");
    line(pen, "#ffffff28", 0.1, "M-.1 .3V3.2");
  });
}

/** The layers of the ground, each from its top down. */
const STRATA = [[-0.25, "#b26c42"], [-1.3, "#96573a"], [-3.6, "#a5633f"], [-5, "#7f4832"], [
  -9,
  "#6c3c2c",
]] as const;

const BONES =
  "M-1.5 0Q0 .5 1.1 .1M-.9 .5V-.2M-.5 .65V-.3M-.1 .7V-.3M.3 .6V-.2M1.1 .1l.3 .3 .6-.3-.6-.3Z";

function paintOutside(pen: Pen, outlook: Outlook): void {
  const { bottom } = outlook;
  band(pen, "#f2c984", outlook, bottom, 0);
  for (const [top, colour] of STRATA) {
    ridge(
      pen,
      colour,
      outlook,
      [bottom - 1],
      (x) => top + rolling(x, 2 - top * 2, top) * (0.04 - top * 0.05),
    );
  }
  strewn(outlook, 7, [1.5, bottom, -0.45], (x, y, random) => {
    const size = 0.06 + random() * 0.12;
    oval(pen, "#e0a06a50", [x, y, size * 1.7, size]);
  });
  strewn(outlook, 8, [9, bottom, -2], (x, y, random) => {
    at(pen, [x, y, 1, random() - 0.5], () => line(pen, "#e9c9a070", 0.14, BONES));
  });
}

const desert: Place = {
  paintBackdrop,
  paintOutside,
  shade: "#3a1c2440",
  wall: {
    coping: "#f6c58a",
    paintTile: (pen) =>
      blocks(pen, {
        mortar: "#74392a",
        faces: ["#b5603a", "#a85434", "#bf6c40", "#9e4e33"],
        rows: [[3, 2], [2, 3, 2], [4, 3], [2, 2, 3], [3, 4], [3, 2, 2]],
        gap: 0.05,
        round: 0.12,
      }),
  },
  beam: { face: "#5b3a33", light: "#7d5343", bolt: "#c9b8a6" },
  gang: gangOf({
    hats: [blackStetson, slouchHat, brownStetson],
    shirts: ["#463a5c", "#7a3c34", "#4c5a38", "#5c4a40"],
    legs: "#2f2839",
    chests: [drawBandolier, drawWaistcoat],
  }),
};

export default desert;
