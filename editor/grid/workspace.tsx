import { computed } from "@preact/signals";
import type { Level } from "../../game/core/level.ts";
import type { Palette } from "../../game/ui/canvas/palette.ts";
import type { Layers } from "../canvas/surface.tsx";
import type { EditorHost, Workspace } from "../game_editor.ts";
import { BoardArea } from "./panels/board_area.tsx";
import { boardLayer } from "./drawing/board_layer.ts";
import { followPalette } from "./tools/choices.ts";
import { createCursor } from "./tools/cursor.ts";
import { overlayLayer } from "./drawing/draw_overlay.ts";
import { createGrid } from "./model/grid.ts";
import type { GridGame } from "./grid_game.ts";
import { gridActions } from "./tools/actions.ts";
import { createPointer } from "./tools/pointer.ts";
import { areaAround } from "./model/rows.ts";
import { copySelection, deleteSelection, pastePiece, pieceIn } from "./tools/selection_commands.ts";
import { SizeFields } from "./panels/size_fields.tsx";
import { ToolsPanel } from "./panels/tools_panel.tsx";

/** The cell tools, at work on a game's level. */
export function openGrid<L extends Level>(
  game: GridGame<L>,
  host: EditorHost<L>,
  colours: Palette,
): Workspace {
  const grid = createGrid(
    game,
    computed(() => game.read(host.level.value)),
    (rows, gesture) => host.edit(game.write(rows, host.level.value), gesture),
  );
  const cursor = createCursor(grid);
  const pointer = createPointer(grid);
  const actions = gridActions(grid, cursor);

  const marked = computed(() => host.marked.value?.cells);
  const layers: Layers = {
    kept: boardLayer(grid, colours),
    level: (context, camera) => game.decorate?.(context, host.level.value, camera, colours),
    overlay: overlayLayer(grid, colours, marked, pointer.handle),
  };

  const stopRevealing = host.marked.subscribe((problem) => {
    if (problem?.cells?.length) grid.viewport.reveal(areaAround(problem.cells));
  });

  const stopFollowing = followPalette(grid);

  return {
    Tools: () => <ToolsPanel grid={grid} actions={actions} />,
    Canvas: () => <BoardArea {...{ grid, cursor, pointer, actions, layers }} />,
    Inspector: () => (
      <>
        <SizeFields grid={grid} />
        <game.Fields host={host} />
      </>
    ),
    isTall: computed(() => grid.rows.value.length > 1.5 * grid.rows.value[0].length),
    actions: Object.values(actions).flat(),
    copy: () => copySelection(grid),
    deleteSelection: () => deleteSelection(grid),
    paste(text): boolean {
      const piece = pieceIn(grid, text);
      if (!piece) return false;
      pastePiece(grid, piece);
      return true;
    },
    dispose(): void {
      stopRevealing();
      stopFollowing();
    },
  };
}
