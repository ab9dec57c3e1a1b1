import assert from "node:assert/strict";
import type { Move, Proof } from "../../../game/core/moves.ts";
import { proofFault } from "../../../game/core/replay.ts";
import { finish } from "../../../game/core/search.ts";
import game from "../../../game/ricochet/rules.ts";
import { study } from "../../../game/ricochet/search/study.ts";
import solver from "../../../game/ricochet/solver.ts";
import type { RicochetAction, RicochetLevel } from "../../../game/ricochet/things/things.ts";
import { CHAIN_REACTION, glass, workshop } from "../../support/ricochet/contraptions.ts";
import { bandit, ending, hero, shot, wall } from "../../support/ricochet/rooms.ts";
import { FALLING_KEG, SHUTTER, SLING } from "../../support/ricochet/timed.ts";

/** The solver's proof, once it is known to win within par. */
function proofOf(level: RicochetLevel): Proof<RicochetAction> {
  const found = finish(solver.solve(level, 1));
  assert.ok(found.verdict === "winnable");
  assert.equal(proofFault(game, level, found.proof), undefined);
  assert.ok(found.proof.moves.length <= level.par);
  return found.proof as Proof<RicochetAction>;
}

const BEHIND_A_WALL = [hero(3), wall(14, 2, 1, 4), bandit(17)];

Deno.test("it proves a chain reaction, and the study names what the proof uses", () => {
  const level = workshop([...CHAIN_REACTION.objects, glass(30, 16, 1, 1)]);
  const uses = finish(study(level, proofOf(level))).facts.flatMap(({ key, params }) =>
    typeof params?.thing === "object" ? `${key} ${params.thing.key}` : []
  );
  assert.deepEqual(uses, [
    "gunplay.ignores ricochet.glass",
    ...["rope", "switch", "gate", "portal"].map((thing) => `gunplay.uses ricochet.${thing}`),
  ]);
});

Deno.test("it spends a bullet to reach a grenade, or to clear the grenade's way", () => {
  for (const more of [[], [glass(10, 9, 0.2, 18)]]) {
    const fields = { ammo: ["bullet" as const, "grenade" as const], bullets: 2, par: 2 };
    assert.equal(proofOf(workshop([...BEHIND_A_WALL, ...more], fields)).moves.length, 2);
  }
});

for (const [name, level] of Object.entries({ SHUTTER, SLING, FALLING_KEG })) {
  Deno.test(`a timed shot is found, with leeway on both sides: ${name}`, () => {
    const { moves } = proofOf(level);
    const outcomeIfOff = (ms: number): string =>
      ending(level, ...moves.with(-1, { ...moves.at(-1)!, t: moves.at(-1)!.t + ms })).outcome;
    assert.deepEqual([-50, 50, 3000].map(outcomeIfOff), ["won", "won", "playing"]);
  });
}

Deno.test("the window that the study gives for a timed shot is true", () => {
  const moves: Move<RicochetAction>[] = [shot(180, 1000), shot(357.5, 1900)];
  const { facts } = finish(study(SHUTTER, { format: 1, seed: 1, moves }));
  const { from, to } = facts.find(({ key }) => key === "gunplay.laterTimed")!.params!;
  const outcomeAfter = (seconds: number): string =>
    ending(SHUTTER, moves[0], shot(357.5, 1000 + Math.round(seconds * 1000))).outcome;
  assert.deepEqual([+from, +to - 0.02, +to + 0.4].map(outcomeAfter), ["won", "won", "playing"]);
});

Deno.test("a preview tells of portals, cuts, switches, what moves, and a grenade's blast", () => {
  const { outcome, path, exits, gone, tripped, moved } = finish(solver.preview(CHAIN_REACTION, 0));
  assert.deepEqual([outcome, gone, tripped], ["wins", [9, 4], [6]]);
  assert.deepEqual(exits.map((exit) => path[exit]), [{ x: 10, y: 10 }]);
  assert.deepEqual(moved.map(({ index }) => index), [5, 7, 8]);
  const thrown = finish(solver.preview(workshop(BEHIND_A_WALL, { ammo: ["grenade"] }), 5500));
  assert.deepEqual(thrown.blasts, thrown.path.slice(-1));
  assert.ok(thrown.path.some(({ y }) => y > 6));
});
