/** Seeded levels and games for the frozen evidence. A change here changes what the digests mean. */
import { randomBelow, seededRandom } from "../../game/core/random.ts";

/** A room with every kind of object, built so that shots and blasts move things. */
export function ricochetGame(seed: number): { level: object; moves: object[] } {
  const random = seededRandom(seed, 7);
  const between = (min: number, max: number): number =>
    min + randomBelow(random, (max - min) * 100) / 100;
  const tower = between(7, 9);
  const ledge = between(5, 8);
  const objects = [
    { type: "hero", x: between(1, 4), y: 0.9 },
    ...[0, 1, 2].map((floor) => ({ type: "crate", x: tower + between(0, 0.3), y: floor + 0.5 })),
    { type: "barrel", x: between(11, 12), y: 0.6 },
    { type: "crate", x: 13.5, y: 2, w: 0.4, h: 4 },
    { type: "bandit", x: between(15, 17), y: 0.9 },
    { type: "wall", x: 16, y: ledge, w: 6, h: 0.5, angle: seed % 2 ? between(-25, 25) : 0 },
    { type: "ball", x: between(14, 18), y: ledge + 2.5, r: between(0.3, 0.9) },
    { type: "crate", x: 21, y: between(2, 9), w: between(0.5, 2), h: 0.6, angle: between(0, 90) },
    { type: "barrel", x: between(23, 25), y: 0.6 },
    { type: "wall", x: 27, y: 4, w: 2, h: 0.4 },
    { type: seed % 5 ? "bandit" : "hostage", x: 27, y: 5.1 },
    { type: "barrel", x: 27, y: 0.6 },
    { type: "hostage", x: 31, y: 0.9 },
  ];
  const level = {
    game: "ricochet",
    bounces: 1 + randomBelow(random, 8),
    bulletSpeed: seed % 4 ? 45 : between(15, 90),
    bulletGravity: seed % 3 === 0,
    objects,
  };
  const shots = (start: number): object[] =>
    [0, 1].map((turn) => (
      { t: start + turn * 150, do: "fire", aim: randomBelow(random, turn ? 4500 : 1800) - 600 }
    ));
  const retried = seed % 10 === 0 ? [{ t: 900, do: "retry" }, ...shots(1000)] : [];
  return { level, moves: [...shots(0), ...retried] };
}

const BLOCKS_MOVES = "left left right right cw ccw soft hard hard hold".split(" ");

/** Random presses, far enough apart that pieces also fall and lock by themselves. */
export function blocksGame(seed: number): { level: object; moves: object[] } {
  const random = seededRandom(seed, 7);
  const level = {
    game: "blocks",
    size: [4 + seed % 4 * 2, 20],
    startLevel: 1 + seed % 12,
    garbageRows: seed % 3 * 2,
  };
  let t = 0;
  const moves = Array.from({ length: 150 }, () => (
    { t: t += randomBelow(random, 400), do: BLOCKS_MOVES[randomBelow(random, BLOCKS_MOVES.length)] }
  ));
  return { level, moves };
}

const GRAVITIES = [
  ..."none down up left right outward inward".split(" "),
  ...["split", "gather", "shear"].flatMap((way) => [`${way}-vertical`, `${way}-horizontal`]),
];
const BOARDS = [
  ["??????", "??????", "??????", "??????"],
  ["???#????", "?A????B?", "??.##.??", "?B????A?", "????#???"],
  [".????.", "??##??", "??????", "?#??#?", ".????."],
];

export function linkLevel(seed: number): object {
  return {
    game: "link",
    kinds: 3 + seed % 9,
    gravity: GRAVITIES[seed % GRAVITIES.length],
    timeLimit: 120,
    timeBonus: seed % 2,
    board: BOARDS[seed % BOARDS.length],
  };
}

/** Levels to share. The last has keys that format 1 does not know, and that later formats do. */
export const SHARED_LEVELS: Record<string, object> = {
  link: { ...linkLevel(1), title: "连连看 ñ 🍎", author: "Ana", lives: 5 },
  ricochet: { ...ricochetGame(3).level, description: "Mind the hostage." },
  blocks: { ...blocksGame(5).level, pieces: "IJLOSTZ", board: ["##..##"] },
  proven: {
    game: "link",
    translations: { es: { title: "Par" }, zh: { title: "一对" } },
    board: ["AABB"],
    solution: {
      seed: 4,
      moves: [
        { t: 800, do: "match", a: [0, 0], b: [1, 0] },
        { t: 1700, do: "match", a: [2, 0], b: [3, 0] },
      ],
    },
  },
  unknownKeys: { format: 1, game: "link", board: ["AA"], theme: "mine", rank: "time", hints: 3 },
};
