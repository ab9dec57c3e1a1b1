/** Set pieces whose bandits fall to something that a bullet sets off. */
import { between } from "../../core/generator.ts";
import { direction } from "../physics/trig.ts";
import type { Thing } from "../things/things.ts";
import { roof } from "./carpentry.ts";
import {
  ball,
  barrel,
  BEAM,
  block,
  chance,
  gate,
  guard,
  metres,
  person,
  rope,
  row,
  shift,
  strut,
  wall,
} from "./parts.ts";
import {
  backstop,
  type Order,
  post,
  type SetPiece,
  shelter,
  shootAt,
  SIDE,
  side,
  switched,
} from "./set_piece.ts";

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

/** Guards stand too near their powder. */
export function magazine({ random }: Order): SetPiece {
  const guards = row(between(random, 1, 2), 2.3, guard);
  const width = guards.length * 1.1 + metres(random, 2.7, 3);
  const { things, height, eaves } = shelter(random, width);
  const mark = barrel(1.1);
  if (chance(random, 0.5)) things.push(block("glass", 0.2, 0, 0.4, eaves));
  else {things.push(
      post(0.15, eaves - 0.7, eaves),
      strut(width - 1.6, eaves, width - 0.6, eaves - 0.7),
    );}
  return { width, height, things: [...things, mark, ...guards], steps: [shootAt(mark)] };
}

/** A barrel stands on the planks that roof a bunker, and planks do not stop a blast. */
export function bunker({ random }: Order): SetPiece {
  const bandits = row(between(random, 1, 3), 1.4, (x) => person("bandit", x));
  const [width, top] = [bandits.length * 1.1 + 1.7, metres(random, 2.2, 2.5)];
  const mark = barrel(width / 2, top + 0.25);
  const things = [
    wall(0, 0, SIDE, top),
    wall(width - SIDE, 0, width, top),
    block("crate", 0.2, top, width - 0.2, top + 0.25),
    mark,
    ...bandits,
  ];
  return { width, height: top + 1.6, things, steps: [shootAt(mark)] };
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

/** A closed cabin on stilts, whose floor is a trapdoor. */
export function gallows({ random, channel }: Order): SetPiece {
  const [width, floor] = [3.6, metres(random, 4.5, 4.8)];
  const { things, height } = roof(random, width, floor + 2.2);
  for (const left of [0.2, width - 0.5]) things.push(post(left, 0, floor + 2.2));
  things.push(
    wall(0, 0, 0.7, 0.8),
    wall(width - 0.7, 0, width, 0.8),
    gate([0.5, floor - BEAM, width - 0.5, floor], channel, [1 - width, 0]),
    ...chance(random, 0.5)
      ? [person("bandit", width / 2, floor)]
      : row(2, 1.25, (x) => person("bandit", x, floor)),
  );
  return { width, height, things, ...switched(channel) };
}

/** A load lies on a hatch over a cell. */
export function hopper({ random, channel }: Order): SetPiece {
  const [width, floor] = [3.4, metres(random, 3.6, 4.4)];
  const things = [
    side(random, 0, floor - BEAM),
    side(random, width - SIDE, floor - BEAM),
    strut(0.6, floor - BEAM, 0.15, floor + 1.3, 0.24),
    strut(width - 0.6, floor - BEAM, width - 0.15, floor + 1.3, 0.24),
    gate([SIDE, floor - BEAM, width - SIDE, floor], channel, [-2, 0]),
    chance(random, 0.5)
      ? ball(width / 2, floor + 0.7, 0.7)
      : block("crate", 1, floor, width - 1, floor + 1.4),
    person("bandit", width / 2),
  ];
  return { width, height: floor + 1.5, things, ...switched(channel) };
}

/** A cell whose ceiling comes down. */
export function press({ random, channel }: Order): SetPiece {
  const bandits = row(between(random, 1, 3), 1.3, (x) => person("bandit", x));
  const [width, under] = [bandits.length * 1.1 + 1.5, metres(random, 2.4, 3)];
  const { things, height } = roof(random, width, under + 1);
  things.push(
    post(0.2, 0, under + 1),
    post(width - 0.5, 0, under + 1),
    gate([0.55, under, width - 0.55, under + 1], channel, [0, 0.2 - under]),
    ...bandits,
  );
  return { width, height, things, ...switched(channel) };
}

/** A ram sweeps guards off their balcony. */
export function ram({ random, channel }: Order): SetPiece {
  const [width, floor] = [5.2, metres(random, 4.5, 4.9)];
  const things = [
    strut(2.2, floor - 0.2, width - 0.6, floor - 2.4, 0.22),
    wall(width - 0.8, 0, width, floor - BEAM),
    wall(1.6, floor - BEAM, width, floor),
    post(width - BEAM, floor, floor + 2.2),
    wall(1.6, floor + 2.2, width, floor + 2.5),
    gate([width - 1.4, floor + 0.05, width - 0.4, floor + 1.7], channel, [-2.5, 0]),
    guard(metres(random, 2.4, 3), floor),
  ];
  return { width, height: floor + 2.5, things, ...switched(channel) };
}

/** A lift brings a barrel up from its shaft to the guards' door. */
export function lift({ random, channel }: Order): SetPiece {
  const [width, floor] = [metres(random, 4.8, 5.3), metres(random, 3.4, 4)];
  const upstairs = shelter(random, width - 2.1);
  const mark = barrel(1.25, BEAM);
  const things = [
    ...shift(upstairs.things, 2.1, floor),
    post(0.1, 0, floor - 0.6),
    wall(2.1, 0, width, floor),
    gate([0.45, 0, 2.05, BEAM], channel, [0, floor - BEAM]),
    guard(3.1, floor),
    mark,
  ];
  return { width, height: floor + upstairs.height, things, ...switched(channel, shootAt(mark)) };
}
