/** The desert behind the room. Nothing in it is solid, so it stays soft and has no outlines. */
import { type Random, seededRandom } from "../../../core/random.ts";
import type { RicochetLevel } from "../../things/things.ts";
import { box, oval, paint, type Pen, polygon, stroke, through } from "./pen.ts";

/** A part of the world, in metres. */
export interface Area {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

interface Hour {
  /** From the horizon up. */
  sky: [string, string, string];
  sun: string;
  /** As a share of the room's height. */
  sunHeight: number;
  cloud: string;
  /** From the farthest to the nearest. */
  land: [string, string, string];
  stars?: boolean;
}

const HOURS: Hour[] = [
  {
    sky: ["#f0a585", "#7b5c9c", "#262c5e"],
    sun: "#fdf3d4",
    sunHeight: 0.74,
    cloud: "#d9b3d522",
    land: ["#a9739a", "#8b608f", "#74527f"],
    stars: true,
  },
  {
    sky: ["#ffeec4", "#9ad4de", "#4a9bd0"],
    sun: "#fffbe6",
    sunHeight: 0.78,
    cloud: "#ffffffa0",
    land: ["#e3bfa4", "#e0a583", "#dba36c"],
  },
  {
    sky: ["#ffd98f", "#f08e6e", "#5d4b8f"],
    sun: "#fff1bd",
    sunHeight: 0.33,
    cloud: "#ffd3ae55",
    land: ["#eba07c", "#d4806f", "#c47a62"],
  },
  {
    sky: ["#ffe6b0", "#f3b5a4", "#6fa3c4"],
    sun: "#fff8dc",
    sunHeight: 0.45,
    cloud: "#fff3e680",
    land: ["#dcaea6", "#c9928e", "#cb9577"],
  },
];

/** The scenery is laid out for a room of this height, and scaled to the real one. */
const HEIGHT = 18;

/** The layers of the ground, each from its top down, in metres. */
const STRATA = [
  [0, "#e9b872"],
  [-0.22, "#8a5238"],
  [-1.3, "#6f4030"],
  [-4, "#7d4a34"],
  [-5.2, "#633829"],
  [-9.5, "#6f4030"],
  [-10.4, "#553025"],
] as const;

export function drawBackdrop(pen: Pen, level: RicochetLevel, shown: Area): void {
  // Chosen from fields that seldom change, so that the sky stays the same while a level is edited.
  const place = level.bounces + Math.round(level.size[0] / 4);
  const hour = HOURS[place % HOURS.length];
  const scale = Math.max(0.6, level.size[1] / HEIGHT);
  const [left, right, top] = [shown.left / scale, shown.right / scale, shown.top / scale];
  pen.save();
  pen.scale(scale, scale);
  const sky = pen.createLinearGradient(0, 1, 0, HEIGHT);
  hour.sky.forEach((colour, index) => sky.addColorStop(index / 2, colour));
  pen.fillStyle = sky;
  pen.fillRect(left, -0.1, right - left, top + 0.1);

  /** Draws something once in each stretch of the horizon, the same whatever is shown. */
  const repeat = (stream: number, gap: number, draw: (x: number, random: Random) => void): void => {
    for (let slot = Math.floor(left / gap) - 1; slot * gap < right + gap; slot++) {
      const random = seededRandom(slot + place * 100, stream);
      draw((slot + random() * 0.6) * gap, random);
    }
  };
  if (hour.stars) repeat(1, 0.6, (x, random) => drawStar(pen, x, random));
  drawSun(pen, level.size[0] / scale * 0.42, HEIGHT * hour.sunHeight, hour);
  repeat(
    2,
    9,
    (x, random) => drawCloud(pen, x, 10 + random() * 6, 0.7 + random() * 0.6, hour.cloud),
  );
  // An upright phone shows far more sky than the room has.
  for (let y = HEIGHT + 3; y < Math.min(top, 4 * HEIGHT); y += 6) {
    repeat(y, 17, (x, random) => drawCloud(pen, x, y + random() * 4, 0.8 + random(), hour.cloud));
  }
  repeat(3, 7, (x, random) => drawMesa(pen, x, 2 + random() * 3, 3.4 + random() * 2, hour.land[0]));
  repeat(
    4,
    14,
    (x, random) => drawMesa(pen, x, 1 + random() * 2, 4 + random() * 3.5, hour.land[1]),
  );
  repeat(5, 6, (x, random) => {
    oval(pen, x, -0.4, 7, 1.9 + random());
    paint(pen, hour.land[2], 0);
  });
  repeat(6, 6.5, (x, random) => drawCactus(pen, x, 0.55 + random() * 0.45, hour.land[2]));
  pen.restore();
  drawGround(pen, shown);
}

function drawStar(pen: Pen, x: number, random: Random): void {
  oval(pen, x, 9 + random() * 12, 0.025 + random() * 0.04);
  paint(pen, "#fff6dcb0", 0);
}

function drawSun(pen: Pen, x: number, y: number, { sun, sunHeight }: Hour): void {
  const radius = 3.4 - sunHeight * 2.8;
  for (const [size, opacity] of [[2, "14"], [1.45, "26"], [1, "e6"]] as const) {
    oval(pen, x, y, radius * size);
    paint(pen, sun + opacity, 0);
  }
}

function drawCloud(pen: Pen, x: number, y: number, size: number, colour: string): void {
  box(pen, x, y, 5 * size, 0.6 * size, size);
  pen.roundRect(x - 1.6 * size, y, 2.6 * size, 0.75 * size, size);
  pen.roundRect(x - 0.9 * size, y + 0.3 * size, 1.3 * size, 0.8 * size, size);
  paint(pen, colour, 0);
}

function drawMesa(pen: Pen, x: number, half: number, height: number, colour: string): void {
  const side = [[half + 4, 0], [half + 0.7, 0.5], [half + 0.45, 0.8], [half + 0.1, 0.83], [
    half,
    1,
  ]];
  const left = side.flatMap(([out, up]) => [x - out, up * height]);
  const right = side.toReversed().flatMap(([out, up]) => [x + out * 0.9, up * height]);
  polygon(pen, ...left, ...right);
  paint(pen, colour, 0);
  polygon(pen, x + half * 0.35, height, ...right, x + half, 0, x + half * 0.55, height * 0.5);
  paint(pen, "#4a20400f", 0);
}

function drawCactus(pen: Pen, x: number, size: number, colour: string): void {
  pen.save();
  pen.translate(x, 1.2);
  pen.scale(size, size);
  pen.lineCap = pen.lineJoin = "round";
  through(pen, 0, 0, 0, 3.2);
  stroke(pen, colour, 0.5);
  through(pen, -0.7, 2.5, -0.7, 1.7, 0, 1.6, 0.7, 2, 0.7, 2.8);
  stroke(pen, colour, 0.34);
  pen.restore();
}

function drawGround(pen: Pen, { left, right, bottom }: Area): void {
  if (bottom >= 0) return;
  for (const [top, colour] of STRATA) {
    pen.fillStyle = colour;
    pen.fillRect(left, bottom, right - left, Math.max(0, top - bottom));
  }
  for (let slot = Math.floor(left); slot < Math.min(right, left + 200); slot++) {
    const random = seededRandom(slot, 7);
    oval(pen, slot + random(), -0.4 - random() * 0.7, 0.08 + random() * 0.16, 0.07);
    paint(pen, "#a86c48", 0);
    const size = 0.15 + random() * 0.3;
    oval(pen, slot + random(), -2 - random() * 16, size * 1.6, size);
    paint(pen, "#a86c4870", 0);
  }
}
