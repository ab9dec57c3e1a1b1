import { blankLevel } from "../../game/core/blank.ts";
import format from "../../game/ricochet/level.ts";
import { type RicochetLevel, rope, type Thing } from "../../game/ricochet/things/things.ts";
import type { GameEditor } from "../game_editor.ts";
import { crate, wall } from "./model/parts.ts";

const HERO: Thing = { type: "hero", x: 3, y: 0.9 };

export const BLANK: RicochetLevel = blankLevel("ricochet", format, { objects: [HERO] });

function room(fields: Partial<RicochetLevel>, ...things: Thing[]): RicochetLevel {
  return { ...BLANK, size: [24, 13], ...fields, objects: [HERO, ...things] };
}

export const TEMPLATES: GameEditor<RicochetLevel>["templates"] = [
  { name: "grid.blank", level: BLANK },
  {
    name: "room.bankShot",
    level: room({ bounces: 3 }, wall(11.5, 3, 1, 6), { type: "bandit", x: 19, y: 0.9 }),
  },
  {
    name: "room.ballAndLedge",
    level: room(
      { bounces: 1 },
      wall(15, 6.25, 2, 0.5),
      { type: "ball", x: 15.5, y: 7.3, r: 0.8 },
      wall(15.75, 3, 0.5, 6),
      { type: "bandit", x: 17.5, y: 0.9 },
      wall(19, 4, 1, 8),
    ),
  },
  {
    name: "room.powderStore",
    level: room(
      { bounces: 3 },
      wall(8.5, 1.5, 1, 3),
      crate(13, 0.5),
      { type: "barrel", x: 15, y: 0.6 },
      { type: "bandit", x: 17.5, y: 0.9 },
      wall(20, 2.75, 8, 0.5),
      wall(19.25, 1.25, 0.5, 2.5),
      { type: "hostage", x: 22, y: 0.9 },
    ),
  },
  {
    name: "room.lob",
    level: room(
      { bounces: 2, bulletGravity: true, bulletSpeed: 14 },
      wall(10.5, 2, 3, 4),
      wall(19, 1, 4, 2),
      { type: "bandit", x: 19, y: 2.9 },
    ),
  },
  {
    name: "room.upright",
    upright: true,
    level: room({ size: [10, 18], bounces: 4 }, wall(7.5, 10.25, 5, 0.5), {
      type: "bandit",
      x: 8.5,
      y: 11.4,
    }),
  },
  {
    name: "room.contraption",
    level: {
      ...room(
        { bounces: 1 },
        wall(8.5, 6.5, 1, 13),
        { type: "portal", x: 6, y: 4, angle: 0, channel: 2 },
        { type: "portal", x: 10.5, y: 8, angle: 0, channel: 2 },
        { type: "ball", x: 13.5, y: 7, r: 0.6 },
        rope(13.5, 13, 13.5, 7),
        { type: "switch", x: 13.5, y: 0.3, channel: 1 },
        { type: "gate", x: 19, y: 4.875, w: 2, h: 0.25, angle: 0, channel: 1, slide: [3, 0] },
        crate(19, 5.5),
        { type: "bandit", x: 19.25, y: 0.9, shield: "left" },
      ),
      format: 2,
    },
  },
];

export const SHAPE_SIDE = 20;
const CELL = 0.7;

/** A silhouette built in brick, a wall for each run in a row, between the hero and a bandit. */
export function levelOfShape(ink: boolean[][]): RicochetLevel {
  const metres = (cells: number): number => Math.round(cells * CELL * 100) / 100;
  const walls = ink.flatMap((row, line) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map(({ index, 0: { length } }) => {
      const x = metres(23 + index + (length - row.length) / 2);
      return wall(x, metres(ink.length - line - 0.5), metres(length), CELL);
    })
  );
  return { ...BLANK, objects: [HERO, ...walls, { type: "bandit", x: 29, y: 0.9 }] };
}
