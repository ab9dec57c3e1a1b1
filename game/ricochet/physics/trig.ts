/** Sine and cosine from arithmetic alone: `Math.sin` gives different bits in different engines. */
import type { Point } from "../things/kind.ts";

export const ORIGIN: Point = { x: 0, y: 0 };
export const RADIANS_PER_DEGREE = Math.PI / 180;

/** The unit vector at an angle: its cosine and sine. Exact at every right angle. */
export function direction(degrees: number): Point {
  const quarters = Math.round(degrees / 90);
  const radians = (degrees - quarters * 90) * RADIANS_PER_DEGREE;
  const square = radians * radians;
  // Within an eighth of a turn, these terms of Taylor's series reach a double's last bit.
  let cos = 1;
  let sin = 1;
  for (let n = 18; n > 0; n -= 2) {
    cos = 1 - cos * square / (n * (n - 1));
    sin = 1 - sin * square / (n * (n + 1));
  }
  sin *= radians;
  switch (quarters & 3) {
    case 0:
      return { x: cos, y: sin };
    case 1:
      return { x: 0 - sin, y: cos };
    case 2:
      return { x: -cos, y: 0 - sin };
    default:
      return { x: sin, y: -cos };
  }
}

/** The reverse of `direction`, from −180 to 180. */
export function degreesOf(x: number, y: number): number {
  const length = lengthOf(x, y);
  let degrees = Math.abs(y) > Math.abs(x) ? Math.sign(y) * 90 : x >= 0 ? 0 : y >= 0 ? 180 : -180;
  // The sine of what is left to turn is nearly that angle, so each round triples the right digits.
  for (let round = 0; round < 4 && length > 0; round++) {
    degrees += cross(direction(degrees), { x, y }) / length / RADIANS_PER_DEGREE;
  }
  return degrees;
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return lengthOf(a.x - b.x, a.y - b.y);
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

/** Above 0 where `b` points to the left of `a`. */
export function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}

export function turnedBy({ x, y }: Point, degrees: number): Point {
  const { x: cos, y: sin } = direction(degrees);
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** `from`, moved by `amount` times `along`. */
export function moved(from: Point, along: Point, amount: number): Point {
  return { x: from.x + along.x * amount, y: from.y + along.y * amount };
}

export function between(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

export function unit({ x, y }: Point): Point {
  const length = lengthOf(x, y);
  return length === 0 ? { x: 0, y: 1 } : { x: x / length, y: y / length };
}
