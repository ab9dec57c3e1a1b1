import assert from "node:assert/strict";
import { levelFrom, readLevel } from "../../../game/level/read.ts";
import { writeLevel } from "../../../game/level/write.ts";
import { problems } from "../../../game/ricochet/problems.ts";
import type { RicochetLevel, Thing } from "../../../game/ricochet/things/things.ts";
import {
  button,
  CHAIN_REACTION,
  contraptionRoom,
  gate,
  glass,
  pin,
  portal,
  rope,
  shielded,
  workshop,
} from "../../support/ricochet/contraptions.ts";
import { ball, bandit, crate, hero, wall } from "../../support/ricochet/rooms.ts";

const CAST = [hero(2), bandit(30)];
const keysOf = (level: RicochetLevel): string[] =>
  problems(level).map(({ message }) => message.key.replace("ricochet.", ""));
const read = async (fields: object): Promise<RicochetLevel> =>
  (await levelFrom({ game: "ricochet", objects: CAST, ...fields })).level as RicochetLevel;

Deno.test("contraptions are written in format 2, which a room without them does not need", async () => {
  const { level, warnings } = await readLevel(await writeLevel(contraptionRoom(1)));
  assert.deepEqual([level, warnings], [contraptionRoom(1), []]);
  assert.equal((await read({ format: 2 })).format, 1);
  for (const thing of [shielded(9, "left"), pin(9, 9)]) {
    assert.equal((await read({ objects: [...CAST, thing] })).format, 2);
  }
  await assert.rejects(read({ format: 1, objects: [pin(9, 9)] }), { path: "objects[0].type" });
});

Deno.test("a contraption's bad field is refused by name", async () => {
  const bad = {
    to: { type: "rope" },
    channel: { type: "switch", channel: 1.5 },
    slide: { type: "gate", slide: [1] },
    shield: { type: "bandit", shield: "up" },
  };
  for (const [field, thing] of Object.entries(bad)) {
    await assert.rejects(read({ format: 2, objects: [{ x: 1, y: 1, ...thing }] }), {
      path: `objects[0].${field}`,
    });
  }
  await assert.rejects(read({ format: 2, ammo: [] }), { path: "ammo" });
});

Deno.test("ammo sets the number of bullets, and a different one is a problem", async () => {
  const ammo = ["grenade", "bullet"];
  assert.equal((await read({ ammo })).bullets, 2);
  assert.equal((await read({ ammo, format: 1 })).bullets, 5);
  const level = await read({ ammo, bullets: 4, par: 3 });
  assert.deepEqual(keysOf(level), ["bulletsNotAmmo", "parOverBullets"]);
  assert.deepEqual(problems(level).map(({ fix }) => fix?.changes), [{ bullets: 2 }, { par: 2 }]);
});

Deno.test("sound contraptions have no problems, though they lie over things and in walls", () => {
  const built = [
    wall(10, 2, 1, 4),
    gate(10, 3, 0.5, 3, [0, 3]),
    button(9.6, 1),
    glass(10, 0, 3, 0.4),
    portal(10.5, 2),
    portal(0, 9),
    crate(15, 6, 3, 0.2),
    crate(17, 6, 3, 0.2, 20),
    pin(16, 5.9),
    rope(14, 6, 10, 4),
    rope(18, 6.4, 18, 18),
  ];
  for (const level of [CHAIN_REACTION, contraptionRoom(1), workshop([...CAST, ...built])]) {
    assert.deepEqual(keysOf(level), []);
  }
  assert.deepEqual(keysOf(workshop([...CAST, crate(10, 1), glass(10, 1, 2, 0.1)])), ["overlap"]);
});

Deno.test("each fault in a contraption is found, and its fix mends it", () => {
  const faults: [key: string, things: Thing[], countAfter: number][] = [
    ["looseEnd", [ball(9, 5), rope(9, 18, 9, 6.2)], 2],
    ["looseEnd", [ball(9, 5), crate(9, 9), rope(9, 8.3, 9, 5)], 3],
    ["idleRope", [rope(9, 18, 9, 9)], 0],
    ["idleRope", [crate(9, 1, 2, 2), rope(8.5, 1, 9.5, 1)], 1],
    ["outside", [ball(9, 5), rope(9, 5, 9, 19)], 2],
    ["loosePin", [crate(9, 0.5), pin(9, 1.5)], 2],
    ["loosePin", [pin(9, 9)], 0],
    ["noSwitch", [gate(9, 1, 1, 2, [0, 2], 4)], 2],
    ["noSwitch", [gate(9, 1, 1, 2, [0, 2], 4), button(5, 5)], 2],
    ["noSwitch", [gate(9, 1, 1, 2, [0, 2], 4), gate(11, 1, 1, 2, [0, 2], 4), button(5, 5)], 3],
    ["noGate", [button(5, 5)], 0],
    ["noGate", [button(5, 5), button(7, 5)], 0],
    ["stillGate", [gate(9, 1, 1, 2, [0, 0]), button(5, 5)], 2],
    ["lonePortal", [portal(5, 5)], 2],
    ["lonePortal", [portal(5, 5), portal(9, 5, 0, 2)], 2],
    ["thirdPortal", [portal(5, 5), portal(9, 5), portal(12, 5)], 2],
  ];
  for (const [key, things, countAfter] of faults) {
    const level = workshop([...CAST, ...things]);
    assert.equal(keysOf(level)[0], key);
    const fixed = { ...level, ...problems(level)[0].fix!.changes };
    assert.deepEqual([keysOf(fixed), fixed.objects.length - CAST.length], [[], countAfter], key);
  }
});
