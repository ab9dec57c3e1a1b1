/** What the places are built from. Like all of Ricochet's art, it has y up. */
import { clamp } from "../../../core/clamp.ts";
import { type Random, seededRandom } from "../../../core/random.ts";
import { at, box, fade, fill, oval, type Paint } from "../../../ui/painting/paint.ts";
import { CLOUD } from "../../../ui/painting/scenery.ts";
import type { Pen } from "../art/pen.ts";
import { type Area, type Outlook, TILE } from "./place.ts";

/** How much to stretch the landscape, so that it also fills an upright room. It is 1 in a wide one. */
export function liftOf({ height }: Outlook): number {
  return clamp(height / 18, 0.7, 2);
}

/** Paints something once in each stretch of the horizon, the same whatever part is shown. */
export function along(
  { left, right, seed }: Outlook,
  stream: number,
  gap: number,
  paint: (x: number, random: Random, slot: number) => void,
): void {
  for (let slot = Math.floor(left / gap) - 2; slot * gap < right + gap; slot++) {
    const random = seededRandom(slot + seed * 1000, stream);
    paint((slot + random() * 0.6) * gap, random, slot);
  }
}

const MOST_STREWN = 2000;

/** Like `along`, in rows from `from` up to `to`. */
export function strewn(
  outlook: Outlook,
  stream: number,
  [usualGap, from, to]: number[],
  paint: (x: number, y: number, random: Random) => void,
): void {
  // A very long room on an upright screen shows a vast sky and ground.
  const area = (outlook.right - outlook.left) * Math.max(0, to - from);
  const gap = Math.max(usualGap, Math.sqrt(area / MOST_STREWN));
  for (let row = Math.floor(from / gap); row * gap < to; row++) {
    along(outlook, stream * 1000 + row, gap, (x, random) => {
      const y = (row + random() * 0.8) * gap;
      if (y >= from && y <= to) paint(x + row % 2 * gap / 2, y, random);
    });
  }
}

/** Calls `paint` at every multiple of `gap` that is in sight or nearly. */
export function evenly({ left, right }: Area, gap: number, paint: (x: number) => void): void {
  for (let x = Math.floor(left / gap - 1) * gap; x < right + gap; x += gap) paint(x);
}

/** A stripe across all that is shown. */
export function band(
  pen: Pen,
  paint: Paint,
  { left, right }: Area,
  from: number,
  to: number,
): void {
  if (to > from) box(pen, paint, [left, from, right - left, to - from]);
}

/** `colours` run from the horizon to the room's top. */
export function sky(pen: Pen, outlook: Outlook, colours: string[], horizon = 2): void {
  band(
    pen,
    fade(pen, horizon, Math.max(outlook.height, horizon + 6), colours),
    outlook,
    -0.1,
    outlook.top,
  );
}

/** Fills from a skyline to `base`, which may also be above it. */
export function ridge(
  pen: Pen,
  paint: Paint,
  { left, right }: Area,
  [base, step = 0.5]: number[],
  topAt: (x: number) => number,
): void {
  pen.beginPath();
  pen.moveTo(left - step, base);
  evenly({ left, right, top: 0, bottom: 0 }, step, (x) => pen.lineTo(x, topAt(x)));
  pen.lineTo(right + step, base);
  pen.fillStyle = paint;
  pen.fill();
}

/** Rolling ground: a height from -1 to 1 that takes about `length` to rise and fall. */
export function rolling(x: number, length: number, seed: number): number {
  const turn = x / length * 2 * Math.PI + seed * 1.7;
  return Math.sin(turn) * 0.65 + Math.sin(turn * 2.3 + seed) * 0.35;
}

/** Over the upper half of the room, and all the sky that a phone shows above it. */
export function clouds(pen: Pen, outlook: Outlook, colour: string): void {
  strewn(outlook, 1, [7, outlook.height * 0.55, outlook.top], (x, y, random) => {
    // One that the frame cut off would look like a ledge under the ceiling.
    if (random() > 0.6 || Math.abs(y + 0.5 - outlook.height) < 1.5) return;
    at(pen, [x, y, 0.16 + random() * 0.16, Math.PI], () => {
      pen.scale(1.2, 0.85);
      fill(pen, colour, CLOUD);
    });
  });
}

export function starlight(pen: Pen, outlook: Outlook, from: number): void {
  strewn(outlook, 2, [2.2, from, outlook.top], (x, y, random) => {
    pen.globalAlpha = Math.min(0.75, (y - from) / 6) * (0.4 + random() * 0.6);
    oval(pen, "#fff6dc", [x, y, 0.03 + random() ** 3 * 0.07]);
  });
  pen.globalAlpha = 1;
}

export function birds(pen: Pen, colour: string, x: number, y: number): void {
  for (const [across, up, size] of [[0, 0, 0.5], [1.5, 0.7, 0.38], [2.3, -0.5, 0.3]]) {
    at(pen, [x + across, y + up, size, across * 0.15 - 0.15], () => {
      fill(pen, colour, "M-1 .2Q-.4 .6 0 .1Q.4 .6 1 .2Q.4 .3 0-.15Q-.4 .3-1 .2");
    });
  }
}

/** A wall's tile of laid blocks. Each row lists the shares of the tile that its blocks take. */
export function blocks(
  pen: Pen,
  { mortar, faces, rows, gap, round }: {
    mortar: string;
    faces: string[];
    rows: number[][];
    gap: number;
    round: number;
  },
): void {
  const random = seededRandom(3);
  const height = TILE / rows.length;
  box(pen, mortar, [0, 0, TILE, TILE]);
  rows.forEach((shares, row) => {
    const unit = TILE / shares.reduce((sum, share) => sum + share);
    let left = row % 2 * unit * shares[0] / 2;
    for (const share of shares) {
      const face = faces[Math.floor(random() * faces.length)];
      const [y, width] = [row * height + gap / 2, share * unit - gap];
      // Twice, so that a block which leaves one side comes back in at the other.
      for (const x of [left, left - TILE]) {
        box(pen, face, [x, y, width, height - gap, round]);
        box(pen, "#ffffff22", [
          x + round / 2,
          y + height * 0.8 - gap,
          width - round,
          height * 0.14,
          1,
        ]);
      }
      left += share * unit;
    }
  });
}
