/** What format 2 added to Blocks. */
import assert from "node:assert/strict";
import format from "../../../game/blocks/level.ts";
import rules from "../../../game/blocks/rules.ts";
import type { BlocksLevel } from "../../../game/blocks/types.ts";
import { recordReplay, runFault } from "../../../game/core/replay.ts";
import { levelFrom, replayFrom } from "../../../game/level/read.ts";
import { checkScore } from "../../../game/library/score_check.ts";
import { blocksLevel, boardOf, playBlocks, playOn } from "../../support/grids/blocks.ts";

Deno.test("in format 1 the newer fields do nothing, and the newer moves are refused", async () => {
  const fields = { pieces: "TOI", hold: false, flip: true };
  assert.deepEqual(boardOf(playBlocks({ ...fields, format: 2 }, "hold flip hard")), [
    "...TTT....",
    "....T.....",
  ]);
  const run = playBlocks(fields, "flip hard hold hard");
  assert.deepEqual(boardOf(run), ["...IIII...", "....T.....", "...TTT...."]);
  assert.equal((await replayFrom(recordReplay(run))).format, 2);
  await assert.rejects(replayFrom({ ...recordReplay(run), format: 1 }));
  const defaults = { format: 2, game: "blocks", hold: true, flip: false, counts: "any" };
  assert.equal((await levelFrom({ ...defaults, rank: "score" })).level.format, 1);
});

Deno.test("undo takes back a piece with its lines, points and hold, and counts as help", () => {
  const level: Partial<BlocksLevel> = { size: [4, 8], lines: 2, pieces: "OIIO" };
  const run = playBlocks(level, "hold hard");
  assert.equal(run.state.lines, 1);
  const { lines, score, held, falling } = playOn(run, "undo undo").state;
  assert.deepEqual([lines, score, held, falling.piece.kind], [0, 0, undefined, "O"]);
  playOn(run, "hold hard hard");
  assert.deepEqual([run.state.outcome, rules.stars(run.state)], ["won", 2]);
  assert.equal(run.state.score, playBlocks(level, "hold hard hard").state.score);
  assert.equal(runFault(run)?.key, "app.proofHelped");
});

Deno.test("undo does nothing with bags, or across a lost life", () => {
  assert.deepEqual(boardOf(playBlocks({}, "hard undo")), boardOf(playBlocks({}, "hard")));
  const run = playBlocks({ pieces: "OO" }, "hard hard undo");
  assert.deepEqual([run.state.lives, boardOf(run), run.state.undone], [2, [], false]);
});

Deno.test("too few T pieces, and a time to beat with no goal, are problems with fixes", () => {
  const levels: [Partial<BlocksLevel>, string][] = [
    [{ size: [4, 8], counts: "spins", lines: 4, pieces: "TOOOO" }, "blocks.fewClearers"],
    [{ goal: "endless", rank: "time" }, "blocks.nothingToTime"],
  ];
  for (const [fields, key] of levels) {
    const level = blocksLevel({ format: 2, ...fields });
    const [problem] = format.problems(level);
    assert.equal(problem.message.key, key);
    assert.deepEqual(format.problems({ ...level, ...problem.fix!.changes }), []);
  }
});

Deno.test("a score attack's score stands when its time runs out", async () => {
  const level = { goal: "endless", timeLimit: 2 } as const;
  const { score, duration } = await checkScore(
    blocksLevel(level),
    recordReplay(playBlocks(level, "hard @3000")),
  );
  assert.deepEqual([score, duration], [40, 2000]);
});
