/** What format 2 added to Link's rules, against the plain reference. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { hasErrors } from "../../../game/core/level.ts";
import { Refusal } from "../../../game/core/message.ts";
import { proofFault, recordReplay } from "../../../game/core/replay.ts";
import { playMove, startRun } from "../../../game/core/run.ts";
import { finish } from "../../../game/core/search.ts";
import { inEnglish } from "../../../game/level/english.ts";
import { coversOf, extrasOf } from "../../../game/link/board/covers.ts";
import { GRAVITIES } from "../../../game/link/board/gravity.ts";
import { cellOf, rowsOf } from "../../../game/link/board/grid.ts";
import { listPairs } from "../../../game/link/board/pairs.ts";
import format from "../../../game/link/level.ts";
import game from "../../../game/link/rules.ts";
import solver from "../../../game/link/solver.ts";
import { dealtRows, linkLevel } from "../../support/grids/link_levels.ts";
import {
  afterMove,
  boards,
  canWin,
  cellsWith,
  movesIn,
} from "../../support/grids/link_reference.ts";

/** `A` and `B` are one kind, since both come to 4. */
const SUMS = [["2+2", "4"], ["1+3", "4"], ["2+3", "5"]];
const sumsAnswer = (one, other) => /^([AB][ab]|Cc)$/.test([one, other].sort().join(""));
const level2 = (board, fields) => linkLevel(board, { format: 2, ...fields });

/** Playable levels, with ice on about a fifth of their tiles. */
function levels(dealt, widest, tallest) {
  return fc.record({
    paired: fc.boolean(),
    gravity: fc.constantFrom("none", "none", "none", ...GRAVITIES),
    ice: fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 64, maxLength: 64 }),
  }).chain(({ paired, gravity, ice }) =>
    boards(`.#%${paired ? "AaBbCc" : "AABB"}${dealt}`, widest, tallest).map((board) => {
      const covers = board.map((text, y) =>
        [...text].map((mark, x) => /[\w?]/.test(mark) && ice[y * 8 + x] === 2 ? "*" : ".").join("")
      );
      return level2(board, { gravity, covers, kinds: 2, lives: 99, ...paired && { pairs: SUMS } });
    })
  ).filter((level) => !hasErrors(format.problems(level)));
}

const positionOf = (level, board = level.board, covers = level.covers) => (
  { board, covers, gravity: level.gravity, answers: level.pairs ? sumsAnswer : (a, b) => a === b }
);
const refusedAs = (key) => (error) => error instanceof Refusal && error.reason.key === key;

Deno.test("moves, thaws, breaks, slides and undo are the reference's", () => {
  fc.assert(
    fc.property(levels("??????", 6, 5), fc.nat(), (level, seed) => {
      const run = startRun(game, level, finish(solver.deal(level, seed)).setup);
      const shown = () => [rowsOf(run.state.grid), coversOf(run.state.grid)];
      let position = positionOf(level, ...shown());
      assert.deepEqual(position.covers, level.covers);
      for (let moves; (moves = movesIn(position)).length > 0;) {
        const { grid } = run.state;
        const listed = listPairs(grid).map((pair) => pair.map((spot) => cellOf(grid, spot)));
        assert.deepEqual(listed.map(String).sort(), moves.map(String).sort());
        const [a, b] = moves[seed % moves.length];
        playMove(run, { t: 0, do: "match", a, b });
        if (run.state.outcome === "playing") {
          playMove(run, { t: 0, do: "undo" });
          assert.deepEqual(shown(), [position.board, position.covers]);
          playMove(run, { t: 0, do: "match", a, b });
        }
        position = afterMove(position, [a, b]);
        assert.deepEqual(shown(), [position.board, position.covers]);
      }
      const cleared = !/[a-z]/i.test(position.board.join(""));
      assert.deepEqual([run.state.outcome === "won", run.state.stuck], [cleared, !cleared]);
    }),
    { seed: 1, numRuns: 400 },
  );
});

Deno.test("the verdict of a fixed board is that of trying every order", () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(levels("", 4, 3), (level) => {
      const { verdict, proof } = finish(solver.solve(level, 1));
      assert.equal(verdict, canWin(positionOf(level)) ? "winnable" : "unwinnable");
      if (proof) assert.equal(proofFault(game, level, proof), undefined);
      verdicts.add(verdict);
    }),
    { seed: 2, numRuns: 600 },
  );
  assert.equal(verdicts.size, 2);
});

Deno.test("a dealt board is unwinnable only if no deal that the rules take can be cleared", () => {
  const few = levels("????", 3, 3).filter(({ board }) => cellsWith(board, /\?/).length <= 4);
  fc.assert(
    fc.property(few, (level) => {
      const { verdict, proof } = finish(solver.solve(level, 1));
      if (verdict === "winnable") return assert.equal(proofFault(game, level, proof), undefined);
      let deals = [level.board.join("/")];
      while (deals[0].includes("?")) {
        deals = deals.flatMap((deal) =>
          [...level.pairs ? "ABCabc" : "AB"].map((face) => deal.replace("?", face))
        );
      }
      for (const deal of deals.map((text) => text.split("/"))) {
        if (verdict === "unknown" || !canWin(positionOf(level, deal))) continue;
        assert.throws(() => game.start(level, { seed: 1, deal }), Refusal);
      }
    }),
    { seed: 3, numRuns: 250 },
  );
});

Deno.test("every deal and shuffle of a large icy board of pairs can be cleared", () => {
  const pairs = Array.from({ length: 26 }, (_, index) => [`word ${index}`, `${index % 20}`]);
  const board = dealtRows(14, 8).map((row, y) => y % 3 === 1 ? "??%%??????%%??" : row);
  const covers = board.map((_, y) => y % 3 === 2 ? ".****.**.****." : "..............");
  for (const [seed, gravity] of GRAVITIES.entries()) {
    const level = level2(board, { pairs, covers, gravity, shuffles: 1 });
    const { proof } = finish(solver.solve(level, seed));
    assert.equal(proofFault(game, level, proof), undefined, gravity);
    const run = startRun(game, level, finish(solver.deal(level, seed)).setup);
    for (const move of proof.moves.slice(0, 3)) playMove(run, { ...move, t: 0 });
    const asked = () => [rowsOf(run.state.grid), gravity];
    const iced = () => cellsWith(coversOf(run.state.grid), /\*/).map(([x, y]) => asked()[0][y][x]);
    const before = iced();
    const mixed = finish(solver.shuffle(...asked(), seed, 0, extrasOf(run.state.grid)));
    playMove(run, { t: 0, do: "shuffle", board: mixed });
    assert.deepEqual(iced(), before);
    assert.equal(finish(solver.audit(recordReplay(run))), undefined);
    while (run.state.outcome === "playing") {
      const pair = finish(solver.hint(...asked(), extrasOf(run.state.grid)));
      const [a, b] = pair.map((spot) => cellOf(run.state.grid, spot));
      playMove(run, { t: 0, do: "match", a, b });
    }
    assert.deepEqual([run.state.outcome, run.state.lives], ["won", level.lives], gravity);
  }
});

Deno.test("? cells are spread over all the pairs, and over no more faces than there are", () => {
  const dealt = (fields) =>
    [...finish(solver.deal(level2(dealtRows(4, 3), fields), 5)).setup.deal.join("")].sort().join(
      "",
    );
  assert.equal(dealt({ pairs: SUMS, kinds: 1 }), "AABBCCaabbcc");
  assert.equal(dealt({ faces: ["x", "y", "z"] }), "AAAABBBBCCCC");
  assert.equal(dealt({ faces: ["x", "y", "z"], kinds: 2 }), "AAAAAABBBBBB");
});

Deno.test("a miss ends the combo and costs nothing else", () => {
  const level = level2(["AbCc", "CcBa"], { pairs: SUMS });
  const run = startRun(game, level, { seed: 1 });
  const play = (name, a, b) => playMove(run, { t: 0, do: name, a, b });
  assert.throws(() => play("match", [0, 0], [2, 1]), refusedAs("link.facesDiffer"));
  assert.throws(() => play("miss", [0, 0], [2, 0]), refusedAs("link.noMiss"));
  assert.throws(() => play("miss", [0, 0], [3, 1]), refusedAs("link.noMiss"));
  play("match", [0, 0], [1, 0]);
  play("miss", [3, 1], [2, 0]);
  play("match", [2, 0], [3, 0]);
  assert.deepEqual([run.state.score, run.state.lives, run.state.misses], [20, 3, [[3, 27]]]);
  assert.equal(game.isHelp({ do: "miss" }), false);

  const plain = startRun(game, linkLevel(["Aa", "Aa"]), { seed: 1 });
  assert.throws(
    () => playMove(plain, { t: 0, do: "miss", a: [0, 0], b: [1, 0] }),
    refusedAs("link.noMiss"),
  );
});

Deno.test("free hints and shuffles are spent before lives, and an iced tile cannot be picked", () => {
  const level = level2(["AABB"], { hints: 2, shuffles: 1, lives: 5, covers: ["..*"] });
  const run = startRun(game, level, { seed: 1 });
  const shuffle = { do: "shuffle", board: level.board };
  const lives = [{ do: "hint" }, { do: "hint" }, shuffle, { do: "hint" }, shuffle]
    .map((move) => (playMove(run, { t: 0, ...move }), run.state.lives));
  assert.deepEqual(lives, [5, 5, 5, 4, 2]);
  assert.throws(
    () => playMove(run, { t: 0, do: "match", a: [2, 0], b: [3, 0] }),
    refusedAs("link.tileIsIced"),
  );
  assert.equal(startRun(game, { ...level, format: 1 }, { seed: 1 }).state.freeHints, 0);
});

Deno.test("faces, pairs and ice have their problems, which their fixes mend", () => {
  const cases = [
    [["AA"], { faces: ["x"], pairs: SUMS }, "error", /faces or pairs, not both/],
    [["AACC"], { faces: ["x", "y"] }, "error", /no face: C\./],
    [["AA"], { pairs: SUMS }, "error", /^2\+2 \(A\) has a tile without a partner/],
    [["????"], { faces: ["x", "y", "x"] }, "warning", /“x” is listed twice/],
    [
      ["????"],
      { pairs: [["a", "x"], ["b", "x"], ["b", "y"]] },
      "warning",
      /“a” would also match “y”/,
    ],
    [
      ["????"],
      { pairs: [["hot", "cold"], ["cold", "warm"]] },
      "warning",
      /“cold” is the first side/,
    ],
    [["??"], { tiles: "mahjon" }, "warning", /no tile set “mahjon”/],
    [["AA."], { covers: ["..*", "*"] }, "warning", /^2 pieces of ice lie on no tile/],
    [["AA.BB"], { covers: ["...**"] }, "warning", /^2 iced tiles can never thaw/],
  ];
  for (const [board, fields, severity, text] of cases) {
    const level = level2(board, fields);
    const [problem, ...others] = format.problems(level);
    assert.deepEqual([problem.severity, others], [severity, []], String(text));
    assert.match(inEnglish(problem.message), text);
    const left = problem.fix ? format.problems({ ...level, ...problem.fix.changes }) : [];
    assert.ok(!left.some(({ message }) => message.key === problem.message.key), String(text));
  }
  assert.deepEqual(format.problems(level2(["Ab%", "Cc%"], { pairs: SUMS, covers: ["*"] })), []);
});
