/** The keys, the pointer, the size fields and undo, used together. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { blocksGrid } from "../../../editor/blocks/editor.ts";
import { EDGES, GROWTHS } from "../../../editor/grid/model/resize.ts";
import { areaOf } from "../../../editor/grid/model/rows.ts";
import { settled } from "../../../editor/grid/model/selection.ts";
import { pastePiece } from "../../../editor/grid/tools/selection_commands.ts";
import { sideSetter } from "../../../editor/grid/tools/typed_size.ts";
import { clamp } from "../../../game/core/clamp.ts";
import { levelFrom } from "../../../game/level/read.ts";
import { isTileMark } from "../../../game/link/board/marks.ts";
import { loadSchemas } from "../../../game/level/schema/schema.ts";
import { loadMessages } from "../../../game/ui/words/language.ts";
import { anyCell } from "../../support/grids/grid_arbitraries.ts";
import { linkTools, openTools } from "../../support/grids/grid_tools.ts";

await loadMessages("blocks", "grid", "link");

const open = (board) => openTools(linkTools(), { board });

function drag({ pointer, at }, from, to = from) {
  pointer.press(at(from)).end(at(to));
}

Deno.test("tool and digit keys work on Russian and AZERTY keyboards", () => {
  const { grid, key } = open(["??"]);
  key("к", { code: "KeyR" });
  key("é", { code: "Digit2" });
  assert.deepEqual([grid.tool.value, grid.paint.value], ["rectangle", "#"]);
  key("m", { code: "Semicolon" });
  key("Ь", { code: "KeyM", shiftKey: true });
  assert.deepEqual(grid.mirror.value, { across: true, down: true });
  key("ю", { code: "Period" });
  assert.equal(grid.paint.value, "B");
  key("ф", { code: "KeyA", ctrlKey: true });
  assert.deepEqual(grid.selection.value.piece, ["??"]);
});

Deno.test("a held arrow moves a selection in one undo step, and the next press in another", () => {
  const tools = open(["A....."]);
  tools.key("v");
  drag(tools, [0, 0]);
  for (const repeat of [false, true, true, false, true]) tools.key("ArrowRight", { repeat });
  for (const row of [".....A", "...A..", "A....."]) {
    assert.deepEqual(tools.grid.rows.value, [row]);
    tools.history.undo();
  }
});

Deno.test("an undo or a paste ends the drag of a selection, and is not overwritten", () => {
  const changes = [
    [({ history }) => history.undo(), "A..."],
    [({ grid }) => pastePiece(grid, ["BBBBB"]), "BBBBB"],
  ];
  for (const [change, row] of changes) {
    const tools = open(["A..."]);
    drag(tools, [3, 0]);
    tools.key("v");
    drag(tools, [0, 0]);
    const moving = tools.pointer.press(tools.at([0, 0]));
    moving.move(tools.at([1, 0]));
    change(tools);
    assert.equal(tools.grid.preview.value, undefined);
    moving.end(tools.at([2, 0]));
    assert.deepEqual(tools.grid.rows.value, [row]);
  }
});

Deno.test("a stroke is shown on the board that an undo gives", () => {
  const tools = open(["..."]);
  drag(tools, [0, 0]);
  tools.pointer.press(tools.at([2, 0]));
  tools.history.undo();
  assert.deepEqual(tools.grid.preview.value.rows, ["..?"]);
});

Deno.test("undoing a resize ends the stroke or the resize in progress", () => {
  for (const start of [[1, 0], "right"]) {
    const tools = open(["AB"]);
    drag(tools, "left");
    const held = tools.pointer.press(tools.at(start));
    held.move(tools.at([0, 0]));
    tools.history.undo();
    held.move(tools.at([0, 0]));
    assert.deepEqual([tools.grid.preview.value, tools.grid.outline.value], [undefined, undefined]);
    held.end(tools.at([0, 0]));
    assert.deepEqual([tools.grid.rows.value, tools.history.canRedo.value], [["AB"], true]);
  }
});

Deno.test("a size stepped down and up in one visit cuts nothing", () => {
  const { grid } = open(["ABC"]);
  const [setWidth, visit] = [sideSetter(grid, "width"), {}];
  for (const width of [2, 1, 2, 3, 4, 5]) setWidth(width, "allRound", visit);
  assert.deepEqual(grid.rows.value, [".ABC."]);
});

Deno.test("a size that is committed late resizes the board as it is by then", () => {
  const tools = open(["A.."]);
  const [setWidth, visit] = [sideSetter(tools.grid, "width"), {}];
  setWidth(4, "rightBottom", visit);
  drag(tools, [1, 0]);
  setWidth(2, "rightBottom", visit);
  assert.deepEqual(tools.grid.rows.value, ["A?"]);
});

const KEYS = [..."beflroivvv12345667.smxy", "Enter", "Delete", "Escape", "ArrowLeft", "ArrowDown"];
const flag = fc.boolean();
const anyStep = fc.oneof(
  fc.tuple(
    fc.constant("key"),
    fc.constantFrom(...KEYS),
    fc.record({ shiftKey: flag, repeat: flag }),
  ),
  fc.tuple(fc.constant("key"), fc.constantFrom("a", "d"), fc.constant({ ctrlKey: true })),
  fc.tuple(
    fc.constant("press"),
    fc.oneof(anyCell, anyCell, fc.constantFrom(...EDGES)),
    fc.constantFrom({}, {}, { alt: true }, { secondary: true }),
  ),
  fc.tuple(fc.constantFrom("move", "move", "end"), anyCell, fc.record({ shift: flag })),
  fc.tuple(fc.constantFrom("undo", "undo", "redo", "release")),
  fc.tuple(fc.constant("paste"), fc.constantFrom(["#"], ["#.", ".I"], Array(11).fill("#.#.#.#.#"))),
  fc.tuple(
    fc.constantFrom("width", "height"),
    fc.nat(14),
    fc.constantFrom(...Object.keys(GROWTHS)),
  ),
);

/** Gives the function that takes one of those steps. */
function stepper({ grid, history, cursor, pointer, key, at }) {
  const { min, max } = grid.style.limits;
  let held;
  const visit = {};
  const field = (side, set = sideSetter(grid, side)) => (cells, growth) =>
    set(clamp(cells, min[side], max[side]), growth, visit);
  const steps = {
    key,
    press: (place, more) => held ??= pointer.press(at(place, more)),
    move: (cell, more) => held?.move(at(cell, more)),
    end(cell, more) {
      held?.end(at(cell, more));
      held = undefined;
    },
    undo: history.undo,
    redo: history.redo,
    release: cursor.release,
    paste: (piece) => pastePiece(grid, piece),
    width: field("width"),
    height: field("height"),
  };
  return ([name, ...values]) => steps[name](...values);
}

const GAMES = [
  [linkTools(), { game: "link", board: ["AB??#.", "..??#A", "B.....", "??..??"] }],
  [linkTools(), {
    game: "link",
    board: ["AB?%#.", "..??#A", "B%????"],
    covers: ["*.*...", "..**.*", "..****"],
  }, "icy "],
  [blocksGrid({}), { game: "blocks", size: [6, 8], garbageRows: 4, board: ["I.#", "#.TTT"] }],
];

/** The reader gives it back as it is, but for what it no longer needs. Ice lies only on tiles. */
async function assertSound(level) {
  const { level: read, warnings } = await levelFrom(level);
  const given = Object.fromEntries(
    Object.entries(level).filter(([, value]) => value !== undefined),
  );
  assert.deepEqual([{ ...read, format: level.format }, warnings], [given, []]);
  if (!level.covers) return;
  const onTiles = level.board.map((row, y) =>
    row.replace(/./g, (mark, x) => isTileMark(mark) ? level.covers[y][x] : ".")
  );
  assert.deepEqual(level.covers, onTiles);
  assert.ok(level.covers.join("").includes("*"));
}

for (const [game, file, kind = ""] of GAMES) {
  Deno.test(`no mix of tools, sizes, pastes and undos makes a malformed ${kind}${file.game} level`, async () => {
    const { level: first } = await levelFrom(file);
    const schemas = await loadSchemas(file.game);
    const anySteps = fc.array(anyStep, { maxLength: 60, size: "max" });
    await fc.assert(
      fc.asyncProperty(anySteps, async (steps) => {
        const tools = openTools(game, first, schemas);
        const { grid, history } = tools;
        const take = stepper(tools);
        for (const step of steps) {
          const before = history.present.value;
          take(step);
          const shown = grid.preview.value?.rows ?? grid.rows.value;
          const { width, height } = areaOf(grid.rows.value);
          assert.deepEqual(shown.map((row) => row.length), Array(height).fill(width));
          if (grid.selection.value) assert.deepEqual(settled(grid.selection.value), shown);
          const level = history.present.value;
          if (level !== before) await assertSound(level);
        }
        while (history.canUndo.value) history.undo();
        assert.deepEqual(grid.rows.value, game.read(first));
      }),
      { seed: 11, numRuns: 300 },
    );
  });
}
