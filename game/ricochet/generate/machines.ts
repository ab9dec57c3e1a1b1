/** Set pieces that a switch works. */
import { between } from "../../core/generator.ts";
import { direction, moved } from "../physics/trig.ts";
import type { Point } from "../things/things.ts";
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
  row,
  shift,
  strut,
  wall,
} from "./parts.ts";
import {
  type Order,
  post,
  type SetPiece,
  shelter,
  shootAt,
  SIDE,
  side,
  switched,
} from "./set_piece.ts";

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

/** A gate holds a ball at the top of a ramp, which ends in a closed cell. */
export function chute({ random, channel }: Order): SetPiece {
  const [width, r, slope] = [5.8, 0.55, direction(-between(random, 36, 41))];
  const [up, foot] = [{ x: -slope.y, y: slope.x }, { x: 3.7, y: 1.3 }];
  const onRamp = (x: number): Point => moved(foot, slope, (x - foot.x) / slope.x);
  const [from, to] = [onRamp(0.2), foot].map((end) => moved(end, up, -BEAM / 2));
  const centre = moved(onRamp(0.6), up, r);
  const [stop, eaves] = [centre.x + r, centre.y + 0.9];
  const { things, height } = roof(random, width, eaves);
  things.push(
    strut(from.x, from.y, to.x, to.y, BEAM),
    post(0, 0, eaves),
    post(1.9, 0, onRamp(2.05).y - 0.2),
    post(foot.x - 0.35, 0, foot.y - 0.1),
    side(random, width - SIDE, eaves),
    gate([stop, onRamp(stop).y, stop + BEAM, eaves], channel, [0, 1.8]),
    ball(centre.x, centre.y, r),
    person("bandit", width - SIDE - 0.45),
  );
  return { width, height: Math.max(height, eaves + 1.8), things, ...switched(channel) };
}
