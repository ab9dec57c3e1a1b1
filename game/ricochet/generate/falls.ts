/** Set pieces in which a bullet lets something fall, or someone. */
import { between } from "../../core/generator.ts";
import { direction } from "../physics/trig.ts";
import { rope, type Thing } from "../things/things.ts";
import { ball, BEAM, block, chance, guard, metres, person, strut, wall } from "./parts.ts";
import { backstop, type Order, post, type SetPiece, shootAt, SIDE, side } from "./set_piece.ts";

/** A jib at `top` that reaches forward to `tip`, from a mast at the back. */
function crane(width: number, foot: number, top: number, tip: number): Thing[] {
  return [
    strut(width - 1.4, top + 0.1, width - 0.35, top - 1),
    post(width - 0.5, foot, top),
    wall(tip, top, width, top + BEAM),
  ];
}

/** A load hangs over a bandit's head. */
export function hoist({ random }: Order): SetPiece {
  const [width, hang] = [metres(random, 3.4, 4), metres(random, 4, 4.6)];
  const [x, top] = [width / 2 - 0.2, hang + metres(random, 2, 2.8)];
  const load = chance(random, 0.5)
    ? ball(x, hang, metres(random, 0.6, 0.7))
    : block("crate", x - 0.65, hang - 0.65, x + 0.65, hang + 0.65);
  const line = rope(x, top, x, hang + 0.5);
  const cover = chance(random, 0.6)
    ? [side(random, 0, 2.5), person("bandit", x)]
    : [block("sandbag", 0, 0, SIDE, 0.7), guard(x)];
  const things = [...crane(width, 2.5, top, x - 0.6), backstop(width, 2.5), ...cover, load, line];
  return { width, height: top + BEAM, things, steps: [shootAt(line)] };
}

/** A ball is tied back, and swings into a bandit once the rope that holds it is cut. */
export function wrecker({ random }: Order): SetPiece {
  const [length, swing] = [metres(random, 3, 3.4), direction(between(random, 62, 72))];
  const pivot = { x: 0.7 + length * swing.y, y: length + 1.2 };
  const [y, top, width] = [pivot.y - length * swing.x, pivot.y + 1.1, pivot.x + 1.9];
  const line = rope(0.7, top, 0.7, y);
  const things = [
    ...crane(width, 3, top, 0.2),
    post(pivot.x - BEAM / 2, pivot.y, top),
    wall(width - 1.7, 2.7, width, 3),
    backstop(width, 2.7),
    guard(pivot.x + 0.7),
    ball(0.7, y, 0.55),
    rope(pivot.x, pivot.y, 0.7, y),
    line,
  ];
  return { width, height: top + BEAM, things, steps: [shootAt(line)] };
}

/** A ball waits on a wall, to be knocked into the shaft behind it. */
export function shaft({ random }: Order): SetPiece {
  const [thick, top, r] = [metres(random, 1.4, 2.4), metres(random, 3.2, 4), 0.6];
  const [width, height] = [thick + 1.6 + SIDE, top + 2.3];
  const mark = ball(thick - 0.7, top + r, r);
  const things = [
    wall(0.2, 0, thick, top - BEAM),
    wall(0, top - BEAM, thick, top),
    backstop(width, height - BEAM),
    wall(thick - 0.3, height - BEAM, width, height),
    person("bandit", thick + 0.8),
    mark,
  ];
  return { width, height, things, steps: [shootAt(mark)] };
}

/** A guard stands on glass, a deadly way up. */
export function skywalk({ random }: Order): SetPiece {
  const [width, floor] = [metres(random, 3.6, 4.6), metres(random, 4.5, 4.9)];
  const eaves = floor + 2.3;
  const mark = block("glass", 0, floor - 0.2, width - 0.9, floor);
  const things = [
    wall(width - 0.9, 0, width, floor),
    block("sandbag", width - 0.9, floor, width, eaves),
    wall(0.6, eaves, width, eaves + BEAM),
    mark,
    guard(width - metres(random, 1.6, 2), floor),
  ];
  return { width, height: eaves + BEAM, things, steps: [shootAt(mark)] };
}

/** A ball hangs over a glass roof. */
export function skylight({ random }: Order): SetPiece {
  const [width, eaves, r] = [metres(random, 3.2, 3.6), metres(random, 2.5, 2.8), 0.7];
  const [x, hang] = [width / 2, eaves + r + metres(random, 1.6, 2)];
  const top = hang + metres(random, 1.9, 2.4);
  const line = rope(x, top, x, hang + 0.5);
  const things = [
    ...crane(width, eaves + BEAM, top, x - 0.6),
    block("sandbag", 0, 0, SIDE, eaves + BEAM),
    backstop(width, eaves + BEAM),
    block("glass", SIDE, eaves - 0.2, width - SIDE, eaves),
    guard(x),
    ball(x, hang, r),
    line,
  ];
  return { width, height: top + BEAM, things, steps: [shootAt(line)] };
}
