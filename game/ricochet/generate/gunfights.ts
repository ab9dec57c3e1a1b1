/** Set pieces whose bandits fall to the round itself, once it has found a way in. */
import { between } from "../../core/generator.ts";
import type { Thing } from "../things/things.ts";
import { roof } from "./carpentry.ts";
import { BEAM, block, chance, gate, guard, metres, person, row, strut, wall } from "./parts.ts";
import {
  backstop,
  lobAt,
  type Order,
  post,
  type SetPiece,
  shelter,
  shootAt,
  SIDE,
  side,
  switched,
} from "./set_piece.ts";

function bandit(x: number): Thing {
  return person("bandit", x);
}

/** Behind a wall, and open to the sky. */
export function yard({ random }: Order): SetPiece {
  const [width, height] = [metres(random, 4, 5.2), metres(random, 2.3, 3.2)];
  const mark = bandit(metres(random, 2.4, width - 1.4));
  const front = chance(random, 0.6)
    ? [wall(0.15, 0, 1.05, height - BEAM), wall(0, height - BEAM, 1.2, height)]
    : [block("sandbag", 0, 0, 0.7, height - 1), block("sandbag", 0.7, 0, 1.4, height)];
  const back = side(random, width - SIDE, metres(random, 1, 2));
  return { width, height, things: [...front, back, mark], steps: [shootAt(mark)] };
}

/** Under a roof, with only the back open. */
export function porch({ random }: Order): SetPiece {
  const [covered, eaves] = [metres(random, 2.6, 3.2), metres(random, 2.8, 3.4)];
  const { things, height } = roof(random, covered, eaves);
  const mark = bandit(covered - metres(random, 0.3, 0.7));
  things.push(strut(0.8, eaves - 0.9, 1.7, eaves + 0.1), side(random, 0.2, eaves), mark);
  return { width: covered + metres(random, 1.8, 2.4), height, things, steps: [shootAt(mark)] };
}

/** In plain sight, behind a shield. */
export function sentry({ random }: Order): SetPiece {
  const [width, height] = [metres(random, 3.8, 5), metres(random, 3.2, 4.4)];
  const mark = guard(metres(random, 1.4, 2));
  const things = [
    block("sandbag", 0, 0, 0.7, 0.7),
    wall(width - 0.8, 0, width, height - BEAM),
    wall(width - 1.1, height - BEAM, width, height),
    mark,
  ];
  return { width, height, things, steps: [shootAt(mark)] };
}

/** Behind a hostage. */
export function standoff({ random }: Order): SetPiece {
  const [width, height] = [metres(random, 4.6, 5.4), metres(random, 2.2, 3.4)];
  const mark = bandit(metres(random, 2.6, 3));
  const things = [
    block("sandbag", 0, 0, 0.7, 0.7),
    person("hostage", 1.3),
    mark,
    side(random, width - SIDE, height),
  ];
  return { width, height, things, steps: [shootAt(mark)] };
}

/** In a row behind a window, for one bullet. */
export function saloon({ random, difficulty }: Order): SetPiece {
  const marks = row(between(random, 2, difficulty < 2 ? 2 : 3), 1.2, bandit);
  const width = marks.length * 1.1 + metres(random, 1.5, 1.9);
  const { things, height, eaves } = shelter(random, width);
  things.push(post(0.15, 0, 0.4), block("glass", 0.2, 0.4, 0.4, eaves), ...marks);
  return { width, height, things, steps: [shootAt(...marks)] };
}

/** Walled in on every side, so that only a portal leads there. */
export function vault({ random }: Order): SetPiece {
  const width = metres(random, 5.2, 5.8);
  const { things, height, eaves } = shelter(random, width);
  const mark = bandit(width - 1.3);
  things.push(post(0.15, 0, eaves), mark);
  return { width, height, things, steps: [shootAt(mark)] };
}

/** Behind a door that a switch lifts. */
export function lockup({ random, channel }: Order): SetPiece {
  const marks = row(between(random, 1, 2), 1.4, bandit);
  const width = marks.length * 1.1 + metres(random, 1.9, 2.4);
  const { things, height, eaves } = shelter(random, width);
  things.push(gate([0.1, 0, 0.5, eaves], channel, [0, eaves - 0.2]), ...marks);
  const lifted = Math.max(height, eaves * 2 - 0.2);
  return { width, height: lifted, things, ...switched(channel, shootAt(...marks)) };
}

/** Deep in sandbags, for a grenade. */
export function nest({ random }: Order): SetPiece {
  const bandits = row(between(random, 1, 3), 1.5, bandit);
  const [width, height] = [bandits.length * 1.1 + 2, metres(random, 2.1, 2.5)];
  const things = [block("sandbag", 0, 0, SIDE, height), backstop(width, height + 1), ...bandits];
  return { width, height: height + 1, things, steps: [lobAt(bandits[bandits.length >> 1])] };
}

/** Under a hatch, which must be opened for a grenade. */
export function cellar({ random, channel }: Order): SetPiece {
  const [width, depth] = [metres(random, 4.2, 4.8), metres(random, 2.2, 2.6)];
  const bandits = row(2, width / 2 - 0.55, bandit);
  const things = [
    wall(0, 0, SIDE, depth),
    backstop(width, depth + 1.4),
    gate([0, depth, width - SIDE, depth + BEAM], channel, [SIDE * 2 - width, 0]),
    ...bandits,
  ];
  return { width, height: depth + 1.4, things, ...switched(channel, lobAt(bandits[0])) };
}
