/** Set pieces whose bandits fall to a barrel. */
import { between } from "../../core/generator.ts";
import { barrel, block, chance, guard, metres, person, row, shift, strut, wall } from "./parts.ts";
import { type Order, post, type SetPiece, shelter, shootAt, SIDE } from "./set_piece.ts";

/** Guards stand too near their powder. */
export function magazine({ random }: Order): SetPiece {
  const guards = row(between(random, 1, 2), 2.3, guard);
  const width = guards.length * 1.1 + metres(random, 2.7, 3);
  const { things, height, eaves } = shelter(random, width);
  const mark = barrel(1.1);
  const front = chance(random, 0.5)
    ? [block("glass", 0.2, 0, 0.4, eaves)]
    : [post(0.15, eaves - 0.7, eaves), strut(width - 1.6, eaves, width - 0.6, eaves - 0.7)];
  return { width, height, things: [...things, ...front, mark, ...guards], steps: [shootAt(mark)] };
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

/** A barrel at the door sets off another, which no bullet reaches. */
export function fuse({ random }: Order): SetPiece {
  const width = metres(random, 5.4, 5.8);
  const { things, height, eaves } = shelter(random, width - 1.2);
  const mark = barrel(0.6);
  shift(things, 1.2, 0).push(
    post(1.4, 1.1, eaves),
    block("crate", 1.2, 0, 2.2, 1),
    barrel(2.9),
    guard(width - 1.25),
    mark,
  );
  return { width, height, things, steps: [shootAt(mark)] };
}
