/** What works what: the lines between switches, gates and portals, and what ropes and pins hold. */
import { shapeOf } from "../../../game/ricochet/physics/shapes.ts";
import {
  between,
  distance,
  moved,
  RADIANS_PER_DEGREE,
  unit,
} from "../../../game/ricochet/physics/trig.ts";
import type { Point, Thing } from "../../../game/ricochet/things/things.ts";
import { channelColour } from "../../../game/ricochet/view/art/channels.ts";
import { box, oval, paint, type Pen, placed } from "../../../game/ricochet/view/art/pen.ts";
import { isWired, partnersOf, type Wired } from "../model/channels.ts";
import { goalOf } from "../model/ends.ts";
import { tiesOf } from "../model/ties.ts";
import { arrow, dashed, outline, rimmed } from "./outlines.ts";

/** More lines than this would hide the room, so then only those of the things in hand are drawn. */
const MOST_WIRES = 60;

/** The lines of the things `inHand` are bold. */
export function drawWiring(pen: Pen, objects: Thing[], inHand: Thing[], pixel: number): void {
  const wired = objects.filter(isWired);
  const held = new Set(inHand);
  const wires = wired.flatMap((from, at) =>
    partnersOf(from, wired.slice(at)).map((to) => ({
      from,
      to,
      bold: held.has(from) || held.has(to),
    }))
  );
  const shown = wires.length > MOST_WIRES ? wires.filter(({ bold }) => bold) : wires;
  pen.save();
  for (const { from, to, bold } of shown.slice(0, MOST_WIRES)) {
    drawWire(pen, from, to, pixel, bold ? 3 : 2);
  }
  for (const gate of wired.filter((thing) => thing.type === "gate")) {
    const [goal, colour] = [goalOf(gate), channelColour(gate.channel)];
    pen.globalAlpha = held.has(gate) ? 1 : 0.7;
    placed(pen, goal, gate.angle * RADIANS_PER_DEGREE, () => {
      box(pen, 0, 0, gate.w, gate.h);
      paint(pen, colour + "70", pixel);
    });
    if (distance(gate, goal) > 16 * pixel) arrow(pen, offCentre(gate, goal), goal, colour, pixel);
  }
  pen.restore();
}

/** It sags, so that nobody takes it for a rope or a shot. */
function drawWire(pen: Pen, a: Wired, b: Wired, pixel: number, width: number): void {
  const [from, to] = [offCentre(a, b), offCentre(b, a)];
  const way = between(from, to);
  const side = way.x < 0 ? -0.15 : 0.15;
  const bend = moved(moved(from, way, 0.5), { x: way.y, y: -way.x }, side);
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.quadraticCurveTo(bend.x, bend.y, to.x, to.y);
  pen.lineCap = "round";
  const pattern = a.type === "portal" ? [2, 7] : [9, 6];
  dashed(pen, pixel, pattern, () => rimmed(pen, channelColour(a.channel), pixel, width));
}

/** A little way from a thing's centre, where its number is, toward a point. */
function offCentre(thing: Thing, toward: Point): Point {
  return moved(thing, unit(between(thing, toward)), 0.3);
}

/** Outlines what a rope or a pin holds. An end on a thing is a dot; on the background, a square. */
export function drawTies(
  pen: Pen,
  tether: Thing,
  objects: Thing[],
  colour: string,
  pixel: number,
): void {
  for (const { point: { x, y }, holders } of tiesOf(tether, objects)) {
    for (const holder of holders) outline(pen, shapeOf(holder), colour, pixel, 2, 2.5);
    if (tether.type === "pin") continue;
    if (holders.length > 0) oval(pen, x, y, 6 * pixel);
    else box(pen, x, y, 10 * pixel, 10 * pixel, 2 * pixel);
    paint(pen, holders.length > 0 ? colour : "#fff", 1.2 * pixel);
  }
}
