/** What every generator owes, for each game's own test. */
import assert from "node:assert/strict";
import type { Level } from "../../game/core/level.ts";
import { proofFault } from "../../game/core/replay.ts";
import { finish } from "../../game/core/search.ts";
import { loadFormat, loadGame, loadSolver } from "../../game/level/games.ts";
import { levelFrom } from "../../game/level/read.ts";
import { fingerprint } from "../../game/level/text/fingerprint.ts";

/** It reads back as it is, has no problems, is proven, and has a title in each language. */
export async function assertFitToShip(made: Level): Promise<void> {
  const { level, warnings } = await levelFrom(JSON.parse(JSON.stringify(made)));
  assert.deepEqual(level, { ...made, solution: level.solution });
  assert.deepEqual([...warnings, ...(await loadFormat(level.game)).problems(level)], []);
  assert.equal(proofFault(await loadGame(level.game), level, level.solution!), undefined);
  const { es, zh } = level.translations!;
  assert.match(`${level.title}/${es.title}/${zh.title}`, /^\w+ \w+\/.+ de .+\/\p{sc=Han}+$/u);
}

/** The mean measured difficulty of each group is clearly above that of the one before. */
export async function assertRising(groups: Level[][]): Promise<void> {
  const { study } = await loadSolver(groups[0][0].game);
  const means = groups.map((levels) =>
    levels.reduce((sum, level) => sum + finish(study(level, level.solution)).difficulty!, 0) /
    levels.length
  );
  assert.ok(means.every((mean, at) => at === 0 || mean > means[at - 1] + 0.02), means.join(" "));
}

/** Proofs are left out: a better dealer or solver may change them, and the levels are the same. */
export function fingerprintOf(levels: Level[]): string {
  return fingerprint(JSON.stringify(levels.map((level) => ({ ...level, solution: undefined }))));
}
