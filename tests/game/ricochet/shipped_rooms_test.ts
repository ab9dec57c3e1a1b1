/** The shipped contraption rooms: each has one idea, which a person can carry out and cannot skip. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { finish } from "../../../game/core/search.ts";
import { loadGame } from "../../../game/level/games.ts";
import { readLevel } from "../../../game/level/read.ts";
import { provenShots } from "../../../game/ricochet/search/shots.ts";
import { openingOf, type Shot, winsFrom } from "../../../game/ricochet/search/trial.ts";
import type { RicochetLevel } from "../../../game/ricochet/things/things.ts";
import { type Deed, hasAll, noLimit, playShot, sweep } from "../../support/ricochet/sweep.ts";
import { ROOT } from "../../support/servers/server.ts";

/** What every win within par does. With `timing`, there is none for a player who waits for rest. */
const IDEAS: Record<string, Record<string, Deed[] | "timing">> = {
  "ricochet-5-smugglers-wharf": {
    "all-ashore": ["bullet", "bullet"],
    "off-the-wall": ["turn"],
    "the-lighthouse": ["shatter"],
    "sandbagged": ["turn", "turn"],
    "portholes": ["portal", "portal"],
    "loose-cargo": ["cut", "blow"],
    "glass-bottom": ["shatter", "fall"],
    "wrecking-ball": ["cut", "blow"],
    "open-up": ["trip"],
    "heads-or-tails": ["turn", "blow"],
    "crows-nest": ["blast"],
    "high-tide": ["portal", "cut", "trip", "blow", "fall"],
  },
  "ricochet-6-boom-town": {
    "watch-your-back": ["turn"],
    "see-saw": ["cut"],
    "wrong-number": ["portal", "turn", "turn"],
    "no-hurry": ["trip"],
    "shown-the-door": ["trip", "fall"],
    "last-orders": ["cut", "cut", "blow"],
    "friendly-fire": ["parry", "shatter", "fall"],
    "closing-time": "timing",
    "mind-the-gap": ["cut", "blow"],
    "going-up": ["trip", "blast"],
    "blast-door": ["trip", "blast"],
    "the-whole-town": ["turn", "cut", "trip", "blow", "fall"],
  },
  "ricochet-7-ore-line": {
    "against-the-grain": ["portal", "portal", "portal"],
    "short-fuse": ["blast"],
    "ore-hoist": ["trip", "trip", "blow"],
    "three-storeys": ["cut", "shatter", "shatter", "blow"],
    "under-the-door": ["blast"],
    "the-periscope": ["trip", "turn", "turn"],
    "change-the-points": ["trip", "cut", "blow"],
    "shift-change": "timing",
    "between-stations": "timing",
    "down-the-hatch": ["trip", "blast"],
    "powder-wagon": "timing",
    "mother-lode": ["portal", "blast", "trip", "trip", "shatter", "fall"],
  },
};

/** Hundredths of a degree between the aims of a sweep. */
const SWEEP_STEP = 200;
/** Half a degree and 0.15 s, either way. */
const LEEWAY = { aim: 50, after: 9 };

/** The same shots with one of them a little off, in each way that it can be. */
function nearMisses(shots: Shot[]): Shot[][] {
  return shots.flatMap(({ aim, after }, index) =>
    [-1, 1].flatMap((side) => [
      { aim: aim + side * LEEWAY.aim, after },
      ...after === undefined ? [] : [{ aim, after: after + side * LEEWAY.after }],
    ]).map((shot) => shots.with(index, shot))
  );
}

for (const [folder, ideas] of Object.entries(IDEAS)) {
  Deno.test(`${folder} is fair, and its ideas cannot be skipped`, async (t) => {
    await loadGame("ricochet");
    const read = (file: string): string => readFileSync(`${ROOT}levels/${folder}/${file}`, "utf8");
    for (const file of JSON.parse(read("pack.json")).levels as string[]) {
      await t.step(file, async () => {
        const idea = ideas[file.replace(".json", "")];
        assert.ok(idea, "it has no entry in IDEAS");
        const level = (await readLevel(read(file))).level as RicochetLevel;
        const opening = finish(openingOf(level, noLimit()));
        for (const { index, x, y } of opening.bodies) {
          const placed = level.objects[index];
          assert.ok(
            Math.hypot(x - placed.x, y - placed.y) < 0.03,
            `thing ${index} moves untouched`,
          );
        }

        const shots = finish(provenShots(opening, level.solution!, noLimit()));
        assert.equal(shots.length, level.par);
        for (const line of nearMisses(shots)) {
          assert.ok(finish(winsFrom(opening, line, noLimit())), `${JSON.stringify(line)} loses`);
        }

        const wins = sweep(opening, level.par, SWEEP_STEP);
        if (idea === "timing") return assert.deepEqual(wins, []);
        const proven = shots.reduce((before, { aim }) => {
          const { scene, deeds } = playShot(before.scene, aim);
          return { scene, deeds: [...before.deeds, ...deeds] };
        }, { scene: opening, deeds: [] as Deed[] });
        assert.ok(hasAll(proven.deeds, idea), "the proof skips the idea");
        const cheats = wins.filter(({ aims, deeds }) =>
          aims.length < level.par || !hasAll(deeds, idea)
        );
        assert.deepEqual(cheats, []);
      });
    }
  });
}
