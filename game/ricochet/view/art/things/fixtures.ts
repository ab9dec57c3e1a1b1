/** Glass, switches and gates, each drawn round its own centre. */
import { clamp } from "../../../../core/clamp.ts";
import { between, distance, ORIGIN, RADIANS_PER_DEGREE } from "../../../physics/trig.ts";
import type { Actor } from "../actors.ts";
import { channelColour, drawChannelBadge } from "../channels.ts";
import { box, INK, INK_WIDTH, oval, paint, type Pen, placed, stroke, through } from "../pen.ts";

const STEEL = { dark: "#3c4456", light: "#c3cddc" };

/** Turns the pen so that a box's longer side lies along x. Returns its half sides. */
function lengthwise(pen: Pen, { halfW, halfH }: Actor): [long: number, thin: number] {
  if (halfW < halfH) pen.rotate(Math.PI / 2);
  return [Math.max(halfW, halfH), Math.min(halfW, halfH)];
}

export function drawGlass(pen: Pen, glass: Actor): void {
  const [long, thin] = lengthwise(pen, glass);
  box(pen, 0, 0, long * 2, thin * 2);
  paint(pen, "#9fe6f888", 0);
  stroke(pen, "#143c5c", INK_WIDTH * 2.2);
  stroke(pen, "#e4fbff", INK_WIDTH * 0.8);
  const glints = clamp(Math.round(long / Math.max(thin * 2, 0.7)), 1, 12);
  const slant = Math.min(thin * 0.55, long * 0.4);
  pen.beginPath();
  for (let glint = 0; glint < glints; glint++) {
    const x = long * ((2 * glint + 1) / glints - 1);
    for (const [shift, size] of [[-0.08, slant], [0.1 + slant * 0.2, slant * 0.6]]) {
      pen.moveTo(x + shift - size, -size);
      pen.lineTo(x + shift + size, size);
    }
  }
  stroke(pen, "#ffffffd0", 0.05 + slant * 0.08);
}

/** A target until it is tripped. Then it is lit all over, and ticked. */
export function drawSwitch(pen: Pen, { channel = 1, tripped }: Actor): void {
  const colour = channelColour(channel);
  if (tripped) {
    for (const radius of [0.7, 0.54]) {
      oval(pen, 0, 0, radius);
      paint(pen, `${colour}48`, 0);
    }
  }
  box(pen, 0, 0, 0.64, 0.64, 0.1);
  paint(pen, tripped ? "#fff" : STEEL.dark);
  box(pen, 0, 0, 0.56, 0.56, 0.07);
  stroke(pen, STEEL.light, 0.04);
  drawChannelBadge(pen, channel, ORIGIN, 0.26);
  if (tripped) {
    through(pen, 0.16, 0.34, 0.29, 0.2, 0.52, 0.52);
    stroke(pen, INK, 0.17);
    return stroke(pen, "#7dff8a", 0.09);
  }
  pen.beginPath();
  for (let corner = 0.5; corner < 4; corner++) {
    const turn = corner * Math.PI / 2;
    pen.moveTo(Math.cos(turn - 0.4) * 0.56, Math.sin(turn - 0.4) * 0.56);
    pen.arc(0, 0, 0.56, turn - 0.4, turn + 0.4);
  }
  stroke(pen, `${INK}90`, 0.14);
  stroke(pen, colour, 0.085);
}

/** Steel, with warning stripes in its channel's colour. */
export function drawGate(pen: Pen, gate: Actor): void {
  const { channel = 1, angle } = gate;
  pen.save();
  const [long, thin] = lengthwise(pen, gate);
  box(pen, 0, 0, long * 2, thin * 2, 0.03);
  paint(pen, STEEL.light);
  const rim = Math.min(0.12, thin * 0.35);
  const [x, y] = [long - rim, thin - rim];
  box(pen, 0, 0, x * 2, y * 2);
  paint(pen, STEEL.dark, 0);
  // Stripes that need no clipping, which is slow.
  const stripes = clamp(Math.round(x / 0.3), 1, 60);
  const pitch = x * 2 / (stripes + 0.3);
  pen.beginPath();
  for (let stripe = 0; stripe < stripes; stripe++) {
    const left = stripe * pitch - x + pitch * 0.1;
    pen.moveTo(left, -y);
    pen.lineTo(left + pitch * 0.5, -y);
    pen.lineTo(left + pitch * 1.1, y);
    pen.lineTo(left + pitch * 0.6, y);
  }
  paint(pen, channelColour(channel), 0);
  pen.restore();
  pen.rotate(-angle * RADIANS_PER_DEGREE);
  drawChannelBadge(pen, channel, ORIGIN, clamp(thin, 0.3, 0.45));
}

/** The way that a gate slides, drawn in the room: arrows in a groove, up to where it stops. */
export function drawTrack(pen: Pen, gate: Actor): void {
  const { track, channel = 1, halfW, halfH, angle } = gate;
  const length = track && distance(track.from, track.to);
  if (!length) return;
  const way = between(track.from, track.to);
  const turn = Math.atan2(way.y, way.x);
  const tilt = turn - angle * RADIANS_PER_DEGREE;
  const ahead = Math.abs(Math.cos(tilt)) * halfW + Math.abs(Math.sin(tilt)) * halfH;
  const end = length + ahead;
  placed(pen, track.from, turn, () => {
    through(pen, 0, 0, end - 0.1, 0);
    stroke(pen, `${INK}38`, 0.22);
    pen.beginPath();
    for (let x = end - 0.1; x > ahead + track.gone; x -= 0.55) {
      pen.moveTo(x - 0.14, 0.13);
      pen.lineTo(x, 0);
      pen.lineTo(x - 0.14, -0.13);
    }
    stroke(pen, `${INK}70`, 0.11);
    stroke(pen, channelColour(channel), 0.06);
  });
}
