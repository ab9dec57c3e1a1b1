/** The hero's stand, and the buildings without bandits that make a room a place. */
import { between, oneOf } from "../../core/generator.ts";
import type { Random } from "../../core/random.ts";
import { direction } from "../physics/trig.ts";
import { roof, trestle } from "./carpentry.ts";
import { block, metres, person, strut, wall } from "./parts.ts";
import { post, type SetPiece } from "./set_piece.ts";

export function stand(random: Random): SetPiece {
  const width = metres(random, 2.6, 3.4);
  return { width, height: 3, things: [person("hero", metres(random, 1, 1.4))], steps: [] };
}

function waterTower(random: Random): SetPiece {
  const [width, floor] = [metres(random, 2.4, 2.8), metres(random, 2, 3)];
  const top = floor + 1.6;
  const things = [
    ...trestle(width, floor),
    wall(0.3, floor, width - 0.3, top),
    strut(0.1, top, width / 2 + 0.05, top + 0.6, 0.26),
    strut(width / 2 - 0.05, top + 0.6, width - 0.1, top, 0.26),
  ];
  return { width, height: top + 0.8, things, steps: [] };
}

function stairs(random: Random): SetPiece {
  const count = between(random, 3, 4);
  const width = count * 0.8;
  const things = Array.from(
    { length: count },
    (_, at) => wall(at * 0.8, at * 0.7, width, (at + 1) * 0.7),
  );
  return { width, height: count * 0.7, things, steps: [] };
}

function stores(random: Random): SetPiece {
  const [big, small] = [metres(random, 1.1, 1.4), metres(random, 0.8, 1)];
  const things = [
    block("crate", 0.3, 0, 0.3 + small, small),
    block("crate", 2.6 - big, 0, 2.6, big),
    block("crate", 2.5 - small, big, 2.5, big + small),
  ];
  return {
    width: 2.8,
    height: big + small,
    things: things.slice(between(random, 0, 1)),
    steps: [],
  };
}

function chimney(random: Random): SetPiece {
  const height = metres(random, 3.6, 5);
  const things = [
    wall(0.2, 0, 2.4, 1.4),
    wall(1.2, 1.4, 2.2, height - 0.3),
    wall(1, height - 0.3, 2.4, height),
  ];
  return { width: 2.6, height, things, steps: [] };
}

function windpump(random: Random): SetPiece {
  const [hub, turn] = [metres(random, 3, 3.8), between(random, 0, 5) * 10];
  const sails = [0, 60, 120].map((angle) => {
    const { x, y } = direction(angle + turn);
    return strut(1.3 - x, hub - y, 1.3 + x, hub + y, 0.24);
  });
  const things = [
    wall(0.7, 1, 1.9, 1.2),
    strut(0.4, 0, 1.3, hub),
    strut(2.2, 0, 1.3, hub),
    ...sails,
  ];
  return { width: 2.6, height: hub + 1.1, things, steps: [] };
}

function shed(random: Random): SetPiece {
  const [width, eaves] = [metres(random, 2.6, 3.2), metres(random, 1.8, 2.4)];
  const { things, height } = roof(random, width, eaves);
  things.push(post(0.2, 0, eaves), post(width - 0.5, 0, eaves), block("crate", 0.9, 0, 1.9, 1));
  return { width, height, things, steps: [] };
}

function heap(random: Random): SetPiece {
  const width = metres(random, 2.4, 3);
  const things = [block("sandbag", 0, 0, width, 0.7), block("sandbag", 0.6, 0.7, width - 0.4, 1.4)];
  return { width, height: 1.4, things, steps: [] };
}

function home(random: Random): SetPiece {
  const [width, eaves] = [metres(random, 2.6, 3.2), 2.5];
  const { things, height } = roof(random, width, eaves);
  things.push(
    strut(width - 1.2, eaves + 0.1, width - 0.3, eaves - 0.8),
    post(width - 0.45, 0, eaves),
    person("hostage", 1.1),
  );
  return { width, height, things, steps: [] };
}

export function scenery(random: Random, difficulty: number): SetPiece {
  const bystanders = difficulty >= 2 ? [home, home] : [];
  const kinds = [waterTower, stairs, stores, chimney, windpump, shed, heap, ...bystanders];
  return oneOf(random, kinds)(random);
}
