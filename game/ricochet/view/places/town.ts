/** A frontier street at dusk, as its windows light up. */
import type { Random } from "../../../core/random.ts";
import { at, box, fade, fill, line, oval } from "../../../ui/painting/paint.ts";
import { glow } from "../../../ui/painting/scenery.ts";
import type { Pen } from "../art/pen.ts";
import { drawStripes, drawWaistcoat, gangOf } from "../art/people/bandits.ts";
import { blackStetson, bowler, topHat } from "../art/people/hats.ts";
import {
  along,
  band,
  birds,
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
import type { Outlook, Place } from "./place.ts";

const FRONTS = ["#c98f9c", "#93a0b4", "#d4ab90", "#a590b8", "#9db0a8"];
const LIT = "#ffe2a0";
const TRIM = "#ffe9dc48";
const SHADOW = "#4a2a5a30";

/** The false tops of the shop fronts, 5 wide. */
const GABLES = [
  "M0 0V.5H.8V1H1.6V1.5H3.4V1H4.2V.5H5V0",
  "M0 0V.5H1Q2.5 2.4 4 .5H5V0",
  "M-.2 0L2.5 1.7 5.2 0",
  "M0 0V.8H-.2V1.1H5.2V.8H5V0",
];

/** Shop signs need no language: a star, a horseshoe, a mug and a boot. */
const SIGNS = [
  "M0 .4L.1 .12H.4L.16-.06 .25-.36 0-.18-.25-.36-.16-.06-.4 .12H-.1Z",
  "M-.3 .35Q-.5-.35 0-.35T.3 .35H.14Q.3-.17 0-.17T-.14 .35Z",
  "M-.3 .33V-.33H.16V-.16H.4V.2H.16V.33Z",
  "M-.25 .35V-.33H.4Q.4-.1 .08-.05V.35Z",
];

const CHURCH = "M-3 0V2.4L-1.9 3.4H-.7V5.6H-.9L0 8.4 .9 5.6H.7V0Z";
const WATER_TOWER =
  "M-1.2 0L-.8 3.4H-1.2V5.4H-1.4L0 6.3 1.4 5.4H1.2V3.4H.8L1.2 0H.95L.55 3.4H-.55L-.95 0";

function paintBackdrop(pen: Pen, outlook: Outlook): void {
  const { width, height, seed } = outlook;
  const lift = liftOf(outlook);
  sky(pen, outlook, ["#ffdcae", "#f2a6b0", "#a686c4", "#6664b0"], 6 * lift);
  starlight(pen, outlook, height * 0.78);
  glow(pen, "#fff0c0", [width * 0.6, 8 * lift, 13, 0.7]);
  clouds(pen, outlook, "#ffd6d648");
  birds(pen, "#5a407060", width * 0.15, height * 0.76);
  const hill = (x: number): number => 7.4 * lift + rolling(x, 34, seed) * 1.2;
  along(outlook, 3, 13, (x, _, slot) => {
    at(
      pen,
      [x, hill(x) - 0.8, 0.4 + 0.25 * lift],
      () => fill(pen, "#cf9db8", slot % 2 ? CHURCH : WATER_TOWER),
    );
  });
  ridge(pen, "#cf9db8", outlook, [0], hill);
  // An upright room has space for more rows of roofs up the hill.
  for (let y = 6 * lift; y > 4; y -= 2.6) paintRoofs(pen, outlook, y);
  along(outlook, 4, 6.4, (_, random, slot) => {
    at(pen, [slot * 6.4 - seed % 5, 0.5, 1.1], () => paintShop(pen, slot + seed, lift, random));
  });
  band(pen, "#b58c94", outlook, 0, 0.55);
  // Dust in the air keeps the street well behind the room.
  band(pen, fade(pen, 0, 9 * lift, ["#f0b8b070", "#f0b8b000"]), outlook, 0, 9 * lift);
}

function paintRoofs(pen: Pen, outlook: Outlook, y: number): void {
  const colour = Math.round(y / 2.6) % 2 ? "#b98bae" : "#c393b2";
  band(pen, colour, outlook, 0, y - 0.6);
  along(outlook, 10 + Math.round(y), 2.8, (x, random) => {
    at(pen, [x, y - random() * 0.8], () => {
      fill(pen, colour, "M-1.1-2V.6H-1.35L0 1.6 .5 1.25V1.7H.8V1L1.35 .6H1.1V-2");
      for (const left of [-0.6, 0.25]) {
        box(pen, random() < 0.5 ? `${LIT}90` : SHADOW, [left, -0.15, 0.35, 0.5]);
      }
    });
  });
}

function paintShop(pen: Pen, index: number, lift: number, random: Random): void {
  const colour = FRONTS.at(index % FRONTS.length)!;
  const floors = Math.round(random() * 0.9 + (lift - 0.7) * 1.2);
  const height = 3.3 + floors * 1.7;
  box(pen, colour, [0, 0, 5, height + 0.02]);
  at(pen, [0, height], () => fill(pen, colour, GABLES.at(index % GABLES.length)!));
  for (let y = 0.4; y < height; y += 0.4) box(pen, "#4a2a5a12", [0, y, 5, 0.05]);
  box(pen, SHADOW, [4.75, 0, 0.25, height]);
  box(pen, TRIM, [1.2, height - 0.6, 2.6, 1.05, 0.3]);
  at(
    pen,
    [2.5, height - 0.08],
    () => fill(pen, "#6a447060", SIGNS[Math.floor(random() * SIGNS.length)]),
  );
  for (let floor = 0; floor < floors; floor++) {
    for (const x of [0.6, 2.1, 3.6]) {
      paintWindow(pen, [x, 2.9 + floor * 1.7, 0.8, 1.1], random() < 0.55);
    }
  }
  for (const x of [0.45, 3.45]) paintWindow(pen, [x, 0.6, 1.1, 1], true);
  box(pen, "#5a386048", [2.05, 0, 0.9, 1.65]);
  box(pen, SHADOW, [0, 1.6, 5, 0.4]);
  for (let stripe = 0; stripe < 9; stripe++) {
    const paint = stripe % 2 ? "#ecd0cc" : FRONTS.at((index + 2) % FRONTS.length)!;
    at(pen, [stripe * 0.6 - 0.2, 2], () => fill(pen, paint, "M0 0Q.3-.35 .6 0V.5H0"));
  }
}

function paintWindow(pen: Pen, [x, y, width, height]: number[], lit: boolean): void {
  box(pen, lit ? `${LIT}c0` : "#5a487848", [x, y, width, height, 0.06]);
  line(pen, SHADOW, 0.07, `M${x + width / 2} ${y}v${height}M${x} ${y + height / 2}h${width}`);
}

/** A boardwalk, and under it the cobbled street. */
function paintOutside(pen: Pen, outlook: Outlook): void {
  const { bottom } = outlook;
  band(pen, fade(pen, -0.4, -12, ["#6e4f68", "#3f3052"]), outlook, bottom, 0);
  strewn(outlook, 5, [0.9, bottom, -0.7], (x, y, random) => {
    oval(pen, random() < 0.5 ? "#c9a0b028" : "#22163028", [x, y, 0.26 + random() * 0.14, 0.15]);
  });
  band(pen, "#2c1c3060", outlook, -0.6, 0);
  evenly(outlook, 3, (x) => box(pen, "#6b4238", [x, -0.62, 0.26, 0.5]));
  band(pen, "#b07c58", outlook, -0.3, 0);
  band(pen, "#dcae7c", outlook, -0.1, 0);
  evenly(outlook, 0.75, (x) => box(pen, "#6b4238", [x, -0.3, 0.04, 0.3]));
}

const town: Place = {
  paintBackdrop,
  paintOutside,
  shade: "#24163c50",
  wall: {
    coping: "#f0d2b4",
    paintTile: (pen) =>
      blocks(pen, {
        mortar: "#4c2428",
        faces: ["#963c36", "#a3473a", "#883534", "#9c4038"],
        rows: Array(10).fill([1, 1, 1, 1, 1]),
        gap: 0.045,
        round: 0.03,
      }),
  },
  beam: { face: "#27484a", light: "#427270", bolt: "#f0d28a" },
  gang: gangOf({
    hats: [topHat, bowler, blackStetson],
    shirts: ["#5c3478", "#3c4a34", "#7c2c44", "#8c8478"],
    legs: "#2f2839",
    chests: [drawWaistcoat, drawStripes],
  }),
};

export default town;
