import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cellsOf, kicksOf, KINDS } from "../../../game/blocks/field/pieces.ts";
import rules from "../../../game/blocks/rules.ts";
import { ACTIONS, type BlocksAction, type BlocksLevel } from "../../../game/blocks/types.ts";
import { type Replay, rerun } from "../../../game/core/replay.ts";
import { readReplay } from "../../../game/level/read.ts";
import {
  anyBoard,
  anySupply,
  blocksLevel,
  boardOf,
  playBlocks,
  playOn,
  wordsOf,
} from "../../support/grids/blocks.ts";
import { playReference } from "./reference.ts";

Deno.test("the kicks are the Super Rotation System's", () => {
  const published = {
    T: {
      "0R": "0,0 -1,0 -1,1 0,-2 -1,-2",
      "R0": "0,0 1,0 1,-1 0,2 1,2",
      "R2": "0,0 1,0 1,-1 0,2 1,2",
      "2R": "0,0 -1,0 -1,1 0,-2 -1,-2",
      "2L": "0,0 1,0 1,1 0,-2 1,-2",
      "L2": "0,0 -1,0 -1,-1 0,2 -1,2",
      "L0": "0,0 -1,0 -1,-1 0,2 -1,2",
      "0L": "0,0 1,0 1,1 0,-2 1,-2",
    },
    I: {
      "0R": "0,0 -2,0 1,0 -2,-1 1,2",
      "R0": "0,0 2,0 -1,0 2,1 -1,-2",
      "R2": "0,0 -1,0 2,0 -1,2 2,-1",
      "2R": "0,0 1,0 -2,0 1,-2 -2,1",
      "2L": "0,0 2,0 -1,0 2,1 -1,-2",
      "L2": "0,0 -2,0 1,0 -2,-1 1,2",
      "L0": "0,0 1,0 -2,0 1,-2 -2,1",
      "0L": "0,0 -1,0 2,0 -1,2 2,-1",
    },
  };
  for (const kind of ["T", "I"] as const) {
    for (const [change, kicks] of Object.entries(published[kind])) {
      const [from, to] = [...change].map((name) => "0R2L".indexOf(name));
      assert.equal(kicksOf(kind, from, (from + 1) % 4 === to ? 1 : -1).join(" "), kicks, change);
    }
  }
});

Deno.test("any moves on any field end as they do in the plain reference", async () => {
  const games = fc.integer({ min: 4, max: 7 }).chain((width) =>
    fc.record({
      size: fc.tuple(fc.constant(width), fc.integer({ min: 8, max: 11 })),
      board: anyBoard(width, 5).map((rows) => [...rows, "#".padEnd(width, ".")]),
      pieces: fc.oneof(anySupply(1, 14), fc.constant("T".repeat(14))),
      goal: fc.constantFrom("lines", "clear"),
      lines: fc.integer({ min: 1, max: 12 }),
      startLevel: fc.integer({ min: 1, max: 20 }),
      format: fc.constant(2),
      hold: fc.boolean(),
      flip: fc.boolean(),
      counts: fc.constantFrom("any", "any", "spins", "fours"),
    })
  );
  const plain = ACTIONS.filter((action) => action !== "undo");
  const phrase = fc.constantFrom(
    ...plain,
    "soft*9 flip hard",
    "soft*9",
    "soft*9 cw hard",
    "soft*9 ccw hard",
  );
  const scripts = fc.array(phrase, { maxLength: 60, size: "max" });
  const endings = new Set<string>();
  await fc.assert(
    fc.property(games, scripts, (fields, script) => {
      const level = blocksLevel({ ...fields, lives: 1 });
      const moves = wordsOf(script.join(" "));
      const { ending, played, board, lines, score } = playReference(level, moves);
      const { state } = playBlocks(level, moves.slice(0, played).join(" "));
      endings.add(ending);
      assert.deepEqual(rules.summary(state), { board, lines });
      assert.equal(state.outcome, ending === "failed" ? "lost" : ending);
      assert.equal(state.score, score + (ending === "won" ? 50 : 0));
    }),
    { seed: 1, numRuns: 2000 },
  );
  assert.equal(endings.size, 3);
});

Deno.test("pieces appear above the field, flat side down, centred, rounding left", () => {
  const dropped = (pieces: string, width: number): string[] =>
    boardOf(playBlocks({ pieces: pieces + "O", size: [width, 8] }, "hard"));
  assert.deepEqual(dropped("T", 10), ["....T.....", "...TTT...."]);
  assert.deepEqual(dropped("I", 10), ["...IIII..."]);
  assert.deepEqual(dropped("I", 7), [".IIII.."]);
  assert.deepEqual(dropped("O", 7), ["..OO...", "..OO..."]);
  assert.deepEqual(dropped("J", 4), ["J...", "JJJ."]);
  for (const pieces of KINDS) {
    const { piece } = playBlocks({ pieces }).state.falling;
    assert.equal(Math.min(...cellsOf(piece).map(([, y]) => y)), 20);
  }
});

Deno.test("bags hold one of each piece, and neither they nor garbage disturb the other", () => {
  const order = (seed: number, garbageRows = 0): string => {
    const { supply } = playBlocks({ garbageRows }, "", seed).state;
    return Array.from({ length: 70 }, (_, index) => supply(index)).join("");
  };
  for (const bag of order(5).match(/.{7}/g)!) assert.deepEqual([...bag].sort(), KINDS);
  assert.equal(order(5), order(5, 9));
  assert.notEqual(order(5), order(6));
});

Deno.test("garbage lies under the board, a gap a row", () => {
  const [top, ...garbage] = boardOf(playBlocks({ board: ["T"], garbageRows: 12 }));
  assert.equal(top, "T.........");
  assert.deepEqual(garbage.map((row) => row.replace(".", "")), Array(12).fill("#".repeat(9)));
  assert.ok(new Set(garbage).size > 3);
});

Deno.test("the goal `clear` counts starting cells alone, whatever their letters", () => {
  const run = playBlocks({ goal: "clear", board: ["IIII..IIII"], pieces: "OO" }, "hard");
  assert.deepEqual([run.state.outcome, boardOf(run)], ["won", ["....OO...."]]);
});

Deno.test("hold works once a piece, and the held piece is played last", () => {
  const run = playBlocks({ pieces: "IO" }, "left hold hold hard");
  assert.deepEqual([run.state.falling.piece.kind, run.state.held], ["I", undefined]);
  playOn(run, "hold");
  assert.equal(run.state.falling.piece.kind, "I");
  assert.equal(run.state.lives, 3);
  assert.equal(playOn(run, "hard").state.lives, 2);
});

Deno.test("a lost life starts all over but the clock", () => {
  const level = { size: [4, 8] as [number, number], garbageRows: 2, timeLimit: 60 };
  const fresh = playBlocks(level).state;
  const run = playBlocks(level, "@5000 hold");
  while (run.state.lives === 3) playOn(run, "hard");
  for (const part of ["field", "falling", "taken", "held", "lines", "score", "streak"] as const) {
    assert.deepEqual(run.state[part], fresh[part], part);
  }
  assert.equal(run.state.timeLeft, 55_000);
});

Deno.test("a cell above the field is no top-out if a clear brings it down", () => {
  const board = ["####..####", ...Array(7).fill(".#########")];
  assert.equal(playBlocks({ size: [10, 8], board, pieces: "OO" }, "hard").state.lives, 3);
  assert.equal(playBlocks({ size: [10, 8], board, pieces: "OO" }, "left hard").state.lives, 2);
});

Deno.test("an endless level is one run, and its score stands", () => {
  const { state } = playBlocks({ goal: "endless", size: [10, 8], pieces: "OOOOOO" }, "hard*5");
  assert.deepEqual([state.outcome, state.score], ["lost", 2 * (8 + 6 + 4 + 2)]);
});

Deno.test("the clock loses the level, and a win is paid for time and lives", () => {
  assert.equal(playBlocks({ timeLimit: 2 }, "@2000").state.outcome, "lost");
  const level = { board: ["###....###"], pieces: "I", lines: 1, timeLimit: 10 };
  assert.equal(playBlocks(level, "@500 hard").state.score, 40 + 100 + 9 * 2 + 3 * 50);
});

Deno.test("a stored replay with bags, garbage and gravity still ends as it did", async () => {
  const file = await Deno.readFile(new URL("../../fixtures/blocks/replay.json", import.meta.url));
  const { state } = rerun(rules, await readReplay(file) as Replay<BlocksLevel, BlocksAction>);
  assert.deepEqual([state.outcome, state.score, rules.summary(state)], ["won", 14870, {
    "board": [".LL....", "..LZZ.."],
    "lines": 11,
  }]);
});
