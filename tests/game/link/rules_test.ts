import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Cell } from "../../../game/core/level.ts";
import { Refusal } from "../../../game/core/message.ts";
import { advanceRun, playMove, type Run, startRun } from "../../../game/core/run.ts";
import { GRAVITIES } from "../../../game/link/board/gravity.ts";
import { rowsOf } from "../../../game/link/board/grid.ts";
import type { LinkAction, LinkLevel, LinkSetup } from "../../../game/link/level.ts";
import game from "../../../game/link/rules.ts";
import { type LinkState, percentCleared } from "../../../game/link/state.ts";
import { linkLevel } from "../../support/grids/link_levels.ts";
import { afterMatch, legalPairs, pairedBoards } from "../../support/grids/link_reference.ts";

type LinkRun = Run<LinkState, LinkAction>;

/** Column by column, each face lies above its partner. */
const COLUMNS = ["ABCDEFGH", "ABCDEFGH"];
/** Matching the Cs leaves two pairs crossed. */
const TRAP = ["ABC", "BAC"];

function start(board: string[], fields: Partial<LinkLevel> = {}, deal?: string[]): LinkRun {
  const setup: LinkSetup = { seed: 1, deal };
  return startRun(game, linkLevel(board, fields), setup);
}

function matchColumn(run: LinkRun, column: number, t: number): void {
  playMove(run, { t, do: "match", a: [column, 0], b: [column, 1] });
}

function assertRefused(act: () => unknown, key: string): void {
  assert.throws(act, (error) => error instanceof Refusal && error.reason.key === `link.${key}`);
}

Deno.test("under every gravity, boards follow the reference forward and undo back", async () => {
  const check = (board: string[], gravity: LinkLevel["gravity"], picks: number[]): void => {
    const run = start(board, { gravity, lives: 9 });
    const seen = [board];
    for (let pairs = legalPairs(board); pairs.length > 0; pairs = legalPairs(seen.at(-1)!)) {
      assert.equal(run.state.stuck, false);
      const [a, b] = pairs[picks[seen.length % picks.length] % pairs.length];
      playMove(run, { t: 0, do: "match", a, b });
      seen.push(afterMatch(seen.at(-1)!, [a, b], gravity));
      assert.deepEqual(rowsOf(run.state.grid), seen.at(-1));
    }
    const cleared = !/[A-Z]/.test(seen.pop()!.join(""));
    assert.deepEqual([run.state.outcome === "won", run.state.stuck], [cleared, !cleared]);
    for (const rows of cleared ? [] : seen.reverse()) {
      playMove(run, { t: 0, do: "undo" });
      assert.deepEqual(rowsOf(run.state.grid), rows);
    }
  };
  const picks = fc.array(fc.nat(), { minLength: 1 });
  await fc.assert(
    fc.property(pairedBoards("..#ABCDE", 7, 7), fc.constantFrom(...GRAVITIES), picks, check),
    { seed: 3, numRuns: 500 },
  );
});

Deno.test("an illegal match is refused for its cause, and changes nothing", () => {
  const run = start(["AB#C", "BA.C"]);
  const before = structuredClone(run.state);
  const cases: [Cell, Cell, string][] = [
    [[0, 0], [0, 0], "sameTile"],
    [[0, 0], [1, 0], "facesDiffer"],
    [[0, 0], [1, 1], "wayBlocked"],
    [[2, 0], [3, 0], "noTile"],
    [[3, 0], [2, 1], "noTile"],
    [[3, 1], [11, 0], "noTile"],
  ];
  for (const [a, b, key] of cases) {
    assertRefused(() => playMove(run, { t: 0, do: "match", a, b }), key);
  }
  assertRefused(() => playMove(run, { t: 0, do: "undo" }), "nothingToUndo");
  assert.deepEqual(run.state, before);
});

Deno.test("the combo rises to five within three seconds a match, and falls back after", () => {
  const run = start(COLUMNS);
  const scores = [0, 3000, 3001, 3002, 3003, 3004, 6005].map((t, column) => {
    matchColumn(run, column, t);
    return run.state.score;
  });
  assert.deepEqual(scores, [10, 30, 60, 100, 150, 200, 210]);
  assert.equal(percentCleared(run.state), 87);
});

Deno.test("any other move resets the combo", () => {
  const shuffle: LinkAction = { do: "shuffle", board: ["..CDEFGH", "..CDEFGH"] };
  for (const action of [{ do: "hint" }, { do: "undo" }, shuffle] as LinkAction[]) {
    const run = start(COLUMNS);
    matchColumn(run, 0, 0);
    matchColumn(run, 1, 0);
    playMove(run, { t: 0, ...action });
    const before = run.state.score;
    matchColumn(run, 2, 0);
    assert.equal(run.state.score - before, 10);
  }
});

Deno.test("a win adds whole seconds and lives, and its stars count the lives lost", () => {
  for (const [hints, stars] of [[0, 3], [1, 2], [2, 1], [3, 1]]) {
    const run = start(["A", "A"], { timeLimit: 60, lives: 4 });
    for (let hint = 0; hint < hints; hint++) playMove(run, { t: 0, do: "hint" });
    matchColumn(run, 0, 1500);
    assert.equal(run.state.score, 10 + 2 * 58 + 50 * (4 - hints));
    assert.equal(game.stars(run.state), stars);
  }
});

Deno.test("the time bonus stops at the limit, and undo takes back just what was gained", () => {
  const run = start(COLUMNS, { timeLimit: 30, timeBonus: 5 });
  matchColumn(run, 0, 2000);
  assert.equal(run.state.timeLeft, 30_000);
  matchColumn(run, 1, 10_000);
  assert.equal(run.state.timeLeft, 27_000);
  playMove(run, { t: 10_000, do: "undo" });
  playMove(run, { t: 10_000, do: "undo" });
  assert.deepEqual([run.state.timeLeft, run.state.score], [20_000, 0]);
});

Deno.test("undoing a bonus that is already spent loses on time", () => {
  const run = start(COLUMNS, { timeLimit: 10, timeBonus: 5 });
  matchColumn(run, 0, 9000);
  playMove(run, { t: 12_000, do: "undo" });
  assert.deepEqual([run.state.outcome, run.state.timeLeft], ["lost", 0]);
});

Deno.test("the level is lost at the moment that its clock runs out", () => {
  const run = start(COLUMNS, { timeLimit: 10 });
  advanceRun(run, 9999);
  assert.equal(run.state.outcome, "playing");
  advanceRun(run, 50_000);
  assert.deepEqual([run.state.cause?.key, run.state.time], ["app.outOfTime", 10_000]);
});

Deno.test("the limit per move restarts only at a new low of tiles", () => {
  const run = start(COLUMNS, { moveLimit: 5 });
  matchColumn(run, 0, 4000);
  playMove(run, { t: 6000, do: "undo" });
  matchColumn(run, 1, 8000);
  advanceRun(run, 60_000);
  assert.deepEqual([run.state.cause?.key, run.state.time], ["link.tooSlow", 9000]);
});

Deno.test("a hint costs one life and a shuffle two, but never the last", () => {
  const run = start(COLUMNS, { lives: 5 });
  const board = [".CBDEFGH", ".CBDEFGH"];
  matchColumn(run, 0, 0);
  playMove(run, { t: 0, do: "shuffle", board });
  assert.deepEqual([rowsOf(run.state.grid), run.state.lives], [board, 3]);
  assertRefused(() => playMove(run, { t: 0, do: "undo" }), "nothingToUndo");
  playMove(run, { t: 0, do: "hint" });
  assertRefused(() => playMove(run, { t: 0, do: "shuffle", board }), "lastLife");
  playMove(run, { t: 0, do: "hint" });
  assertRefused(() => playMove(run, { t: 0, do: "hint" }), "lastLife");
  assert.equal(run.state.lives, 1);
});

Deno.test("a shuffle must keep the same tiles on the same cells", () => {
  const run = start(["AA#", "BB."]);
  const wrong = [["AA#", "AA."], ["AA#", "B.B"], ["AA.", "BB#"], ["AA#", "??."], ["AA#"], []];
  for (const board of wrong) {
    assertRefused(() => playMove(run, { t: 0, do: "shuffle", board }), "shuffleDiffers");
  }
});

Deno.test("a deadlock costs a life and stops the clocks until an undo or a free shuffle", () => {
  for (const action of [{ do: "undo" }, { do: "shuffle", board: ["AB.", "AB."] }] as LinkAction[]) {
    const run = start(TRAP, { lives: 2, timeLimit: 10, moveLimit: 5 });
    matchColumn(run, 2, 1000);
    assertRefused(() => playMove(run, { t: 90_000, do: "hint" }), "noPairToHint");
    playMove(run, { t: 100_000, ...action });
    advanceRun(run, 101_000);
    const { lives, timeLeft, moveTimeLeft, stuck } = run.state;
    assert.deepEqual([lives, timeLeft, moveTimeLeft, stuck], [1, 8000, 4000, false]);
  }
});

Deno.test("a deadlock on the last life loses", () => {
  const run = start(TRAP, { lives: 1 });
  matchColumn(run, 2, 0);
  assert.deepEqual([run.state.outcome, run.state.lives], ["lost", 0]);
});

Deno.test("a board that starts without a move is shuffled at no cost", () => {
  const run = start(["AB", "BA"], { lives: 1, timeLimit: 10 });
  playMove(run, { t: 60_000, do: "shuffle", board: ["AB", "AB"] });
  assert.deepEqual([run.state.lives, run.state.timeLeft, run.state.stuck], [1, 10_000, false]);
});

Deno.test("playback takes any deal that fits the level, and no other", () => {
  const board = ["Z???", "#??."];
  const dealt = (deal?: string[]): unknown => start(board, { kinds: 3 }, deal);
  for (const deal of [["ZZAA", "#BB."], ["ZCAC", "#AZ."]]) dealt(deal);
  assertRefused(() => dealt(), "dealMissing");
  for (const deal of [["AZZA", "#BB."], ["ZZAA", ".BB#"], ["ZZAA", "#??."], ["ZZAA"]]) {
    assertRefused(() => dealt(deal), "dealShape");
  }
  for (const deal of [["ZZAA", "#AA."], ["ZZAA", "#DD."], ["ZCAA", "#BB."], ["ZZAB", "#CC."]]) {
    assertRefused(() => dealt(deal), "dealFaces");
  }
});

Deno.test("relaxed play drops the limit per move", () => {
  const run = start(COLUMNS, game.relax!(linkLevel(COLUMNS, { moveLimit: 5 })));
  advanceRun(run, 60_000);
  assert.equal(run.state.outcome, "playing");
});
