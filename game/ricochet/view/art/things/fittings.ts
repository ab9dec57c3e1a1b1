/** Portals, ropes and pins. */
import { between, distance, moved, ORIGIN, RADIANS_PER_DEGREE } from "../../../physics/trig.ts";
import type { Point } from "../../../things/things.ts";
import type { Actor } from "../actors.ts";
import { channelColour, drawChannelBadge } from "../channels.ts";
import { INK, oval, paint, type Pen, polygon, polyline, stroke, through } from "../pen.ts";

/** A whirlpool. A shot that enters one the way its arrow points leaves along the other's arrow. */
export function drawPortal(pen: Pen, { channel = 1, halfW: radius, angle }: Actor): void {
  const colour = channelColour(channel);
  oval(pen, 0, 0, radius + 0.2);
  paint(pen, `${colour}40`, 0);
  polygon(pen, radius - 0.08, 0.3, radius + 0.42, 0, radius - 0.08, -0.3);
  paint(pen, colour);
  oval(pen, 0, 0, radius - 0.05);
  paint(pen, "#1c1238", 0.19);
  stroke(pen, colour, 0.1);
  pen.beginPath();
  for (let arm = 0; arm < 5; arm++) {
    const at = (turn: number, reach: number): [number, number] => [
      Math.cos(arm * Math.PI * 0.4 + turn) * reach,
      Math.sin(arm * Math.PI * 0.4 + turn) * reach,
    ];
    pen.moveTo(...at(0, radius - 0.08));
    pen.quadraticCurveTo(...at(0.8, radius - 0.1), ...at(1.5, 0.22));
  }
  stroke(pen, `${colour}80`, 0.045);
  pen.rotate(-angle * RADIANS_PER_DEGREE);
  drawChannelBadge(pen, channel, ORIGIN, 0.3);
}

export function drawPin(pen: Pen): void {
  oval(pen, 0, 0, 0.18);
  paint(pen, "#f2c84e");
  oval(pen, 0, 0, 0.09);
  paint(pen, "#fff2c0", 0.03);
}

/** A rope as a level holds it, round its own centre. */
export function drawTautRope(pen: Pen, { halfW }: Actor): void {
  drawRope(pen, [{ x: -halfW, y: 0 }, { x: halfW, y: 0 }]);
}

/** Along `points`, in the room. A cut piece is duller, with one frayed end. */
export function drawRope(pen: Pen, points: Point[], cut = false): void {
  pen.lineCap = pen.lineJoin = "round";
  polyline(pen, points);
  stroke(pen, INK, cut ? 0.12 : 0.16);
  stroke(pen, cut ? "#b8925c" : "#f2d294", cut ? 0.06 : 0.09);
  const last = points.at(-1)!;
  if (cut) {
    through(pen, last.x - 0.08, last.y - 0.12, last.x, last.y, last.x + 0.08, last.y - 0.12);
    stroke(pen, "#f2d294", 0.04);
  } else {
    pen.lineCap = "butt";
    pen.setLineDash([0.06, 0.14]);
    stroke(pen, "#b07c40", 0.09);
    pen.setLineDash([]);
  }
  for (const { x, y } of cut ? [points[0]] : [points[0], last]) {
    oval(pen, x, y, 0.11);
    paint(pen, "#dcae68", 0.04);
  }
}

const SAG_POINTS = 12;

/** The curve of a rope of `length` between two points: straight if taut, and else a parabola. */
export function sagOf(from: Point, to: Point, length: number): Point[] {
  const span = distance(from, to);
  const slack = length - span;
  if (slack < 0.02) return [from, to];
  // Exact both for a shallow curve and for a rope folded in two.
  const depth = Math.sqrt(3 * span * slack / 8 + slack * slack / 4);
  // An upright rope bows to the side, or its slack would not show.
  const bow = Math.min(0.4, depth) * Math.abs(to.y - from.y) / length;
  return Array.from({ length: SAG_POINTS + 1 }, (_, index) => {
    const share = index / SAG_POINTS;
    const belly = 4 * share * (1 - share);
    const { x, y } = moved(from, between(from, to), share);
    return { x: x + bow * belly, y: Math.max(0.05, y - depth * belly) };
  });
}
