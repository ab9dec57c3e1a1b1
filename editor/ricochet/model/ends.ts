/** The points of a thing other than its box: a rope's ends, a pin's point and a gate's goal. */
import { endsOf as endsOfRope } from "../../../game/ricochet/physics/ties.ts";
import type { Thing } from "../../../game/ricochet/things/kinds.ts";
import type { Point } from "../../../game/ricochet/things/things.ts";

/** To the millimetre. */
export function tidy(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

/** Where a rope or a pin is tied. Other things have no ends. */
export function endsOf(thing: Thing): Point[] {
  if (thing.type === "rope") return endsOfRope(thing);
  return thing.type === "pin" ? [{ x: thing.x, y: thing.y }] : [];
}

export function isTether(thing: Thing): boolean {
  return thing.type === "rope" || thing.type === "pin";
}

export function withEnd(tether: Thing, end: number, point: Point): Thing {
  const [x, y] = [tidy(point.x), tidy(point.y)];
  return tether.type === "rope" && end === 1 ? { ...tether, to: [x, y] } : { ...tether, x, y };
}

/** Where a gate's centre ends up. */
export function goalOf({ x, y, slide }: Thing<"gate">): Point {
  return { x: x + slide[0], y: y + slide[1] };
}

export function withSlide(gate: Thing<"gate">, { x, y }: Point): Thing<"gate"> {
  return { ...gate, slide: [tidy(x), tidy(y)] };
}
