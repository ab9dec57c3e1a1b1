/** A game's cell tools on a real history, worked without a page. */
import assert from "node:assert/strict";
import { computed, signal } from "@preact/signals";
import { checkEdit } from "../../../editor/document/edit_check.ts";
import { createHistory } from "../../../editor/document/history.ts";
import { createGrid } from "../../../editor/grid/model/grid.ts";
import { gridActions } from "../../../editor/grid/tools/actions.ts";
import { createCursor } from "../../../editor/grid/tools/cursor.ts";
import { handleCentre } from "../../../editor/grid/tools/handles.ts";
import { createPointer } from "../../../editor/grid/tools/pointer.ts";
import { areaOf } from "../../../editor/grid/model/rows.ts";
import { linkGrid } from "../../../editor/link/link_grid.ts";
import { linkLevel } from "../../../game/link/new_level.ts";
import { toScreen, toWorld } from "../../../game/ui/canvas/camera.ts";
import { runKey } from "../../../game/ui/input/actions.ts";

/** Link's grid for a level whose faces do not change, with tiles named by their numbers. */
export function linkTools(level = linkLevel([])) {
  return linkGrid(signal(level), signal({ art: { looks: { tileSet: { nameOf: String } } } }));
}

/** With `schemas`, an edit is checked and its format raised as in a document. */
export function openTools(game, level, schemas) {
  const history = createHistory(level);
  const rows = computed(() => game.read(history.present.value));
  const grid = createGrid(game, rows, (next, gesture) => {
    const before = history.present.value;
    const edited = { ...before, ...game.write(next, before) };
    const checked = schemas ? checkEdit(before, edited, schemas) : { level: edited };
    assert.equal(checked.reason, undefined);
    history.record(checked.level, gesture);
  });
  grid.viewport.resize({ width: 800, height: 600 });
  const cursor = createCursor(grid);
  const actions = Object.values(gridActions(grid, cursor)).flat();
  const pointer = createPointer(grid);
  const mouseAt = (screen, more) => ({
    screen,
    world: toWorld(grid.viewport.camera.value, screen),
    ...more,
  });
  return {
    grid,
    history,
    cursor,
    pointer,
    /** `more` holds the other fields of the keyboard event. */
    key: (key, more = {}) =>
      runKey(actions, { key, shiftKey: false, preventDefault() {}, ...more }),
    /** The mouse in the middle of a cell, or on the handle of an edge. */
    at(place, more = {}) {
      const camera = grid.viewport.camera.value;
      return mouseAt(
        typeof place === "string"
          ? handleCentre(camera, areaOf(rows.value), place)
          : toScreen(camera, [place[0] + 0.5, place[1] + 0.5]),
        more,
      );
    },
  };
}
