import assert from "node:assert/strict";
import rules from "../../../game/blocks/rules.ts";
import { findPlan } from "../../../game/blocks/search/beam.ts";
import { findFilling } from "../../../game/blocks/search/filling/filling.ts";
import { perform } from "../../../game/blocks/search/perform.ts";
import { puzzleOf } from "../../../game/blocks/search/positions.ts";
import solver from "../../../game/blocks/solver.ts";
import type { BlocksLevel } from "../../../game/blocks/types.ts";
import { randomBelow, seededRandom, shuffled } from "../../../game/core/random.ts";
import { proofFault } from "../../../game/core/replay.ts";
import { finish } from "../../../game/core/search.ts";
import { blocksLevel } from "../../support/grids/blocks.ts";
import { canWin } from "./reference.ts";

/** With as many S and Z as of the others, hardly a level could be won. */
const OFTEN_FITTING = "IJJJLLLOSTTZ";

/** A few rows with some rubble, and just the pieces that it takes to fill them. */
function tightLevel(seed: number, narrowest: number, fewest: number): BlocksLevel {
  const random = seededRandom(seed);
  const [width, lines] = [narrowest + randomBelow(random, 2), 3 + randomBelow(random, 2)];
  const count = Math.min(fewest + lines - 3, Math.floor(width * lines / 4));
  // The rubble lies anywhere in the fewest rows that hold it with room to spare.
  const rubble = width * lines - 4 * count;
  const rows = Math.ceil(rubble / (width - 1.5));
  const cells = shuffled(random, [..."#".repeat(rubble).padEnd(rows * width, ".")]).join("");
  return blocksLevel({
    format: 2,
    size: [width, 8],
    lines,
    board: Array.from({ length: rows }, (_, y) => cells.slice(y * width, (y + 1) * width)),
    pieces: Array.from(
      { length: count },
      () => OFTEN_FITTING[randomBelow(random, OFTEN_FITTING.length)],
    ).join(""),
    hold: random() < 0.7,
    flip: random() < 0.5,
  });
}

const CHECKED = 30;

function assertAgreement(levels: BlocksLevel[], isWinnable: (level: BlocksLevel) => boolean): void {
  const tally = { won: 0, lost: 0 };
  for (const level of levels) {
    const plan = finish(findFilling(puzzleOf(level, 1)));
    if (plan === "gave up") continue;
    const won = plan !== "exhausted";
    // Wins are rare, so many levels are made, and only the first of each outcome are checked.
    if (++tally[won ? "won" : "lost"] > CHECKED) continue;
    assert.equal(won, isWinnable(level), JSON.stringify(level));
    if (won) assert.equal(proofFault(rules, level, finish(perform(level, 1, plan))!), undefined);
  }
  assert.ok(tally.won >= CHECKED / 2 && tally.lost >= CHECKED, JSON.stringify(tally));
}

Deno.test("tiling decides a tight supply as trying every move does, and its plans win", () => {
  const levels = Array.from({ length: 700 }, (_, seed) => tightLevel(seed, 4, 2));
  assertAgreement(levels, (level) => canWin(level, (lines) => level.lines - lines));
});

Deno.test("on larger fields it agrees with trying every placement", () => {
  const levels = Array.from({ length: 200 }, (_, seed) => tightLevel(seed, 5, 4));
  assertAgreement(levels, (level) => finish(findPlan(puzzleOf(level, 1))) !== "exhausted");
});

Deno.test("four-line perfect clears from ten pieces are decided either way", () => {
  const verdictOf = (pieces: string): string =>
    finish(solver.solve(blocksLevel({ lines: 4, pieces }), 1)).verdict;
  assert.equal(verdictOf("TIJLOSZTJL"), "winnable");
  assert.equal(verdictOf("SSSSSSSSSS"), "unwinnable");
  assert.equal(verdictOf("OOOOOOOOOJ"), "unwinnable");
});

Deno.test("tiling says nothing where a win could lie outside its rows, or past its budget", () => {
  const resultOf = (fields: Partial<BlocksLevel>, budget?: number): unknown =>
    finish(findFilling(puzzleOf(blocksLevel({ size: [4, 8], ...fields }), 1), budget));
  assert.equal(resultOf({ lines: 2, pieces: "SS" }), "exhausted");
  assert.equal(resultOf({ lines: 2, pieces: "SSS" }), "gave up");
  assert.equal(resultOf({ lines: 3, pieces: "SS", board: ["##..", "....", "..##"] }), "gave up");
  assert.equal(resultOf({ size: [10, 20], lines: 4, pieces: "SZSZTJLOIT" }, 5), "gave up");
});
