import { message } from "../../game/core/message.ts";
import { writeCsv } from "../../game/level/text/csv.ts";
import { BRITTLE_MARK, DEALT_MARK, FACES, WALL_MARK } from "../../game/link/board/marks.ts";
import { hasOwnFaces } from "../../game/link/faces.ts";
import { faceName } from "../../game/link/names.ts";
import type { LinkLevel } from "../../game/link/types.ts";
import { loadTileArt, type TileArt } from "../../game/link/view/drawing/tiles.ts";
import type { GameEditor, Workspace } from "../game_editor.ts";
import { EMPTY } from "../grid/model/rows.ts";
import { openGrid } from "../grid/workspace.tsx";
import { followArt } from "../looks/follow_art.ts";
import { linkGrid } from "./link_grid.ts";
import { openTableAtProblems, tableAction } from "./open_table.ts";
import { levelOfShape, SHAPE_SIDE, TEMPLATES } from "./templates.ts";

const editor: GameEditor<LinkLevel, TileArt> = {
  templates: TEMPLATES,
  shape: { side: SHAPE_SIDE, toLevel: levelOfShape },
  marks: [
    { mark: EMPTY, name: message("grid.empty") },
    { mark: WALL_MARK, name: message("grid.wall") },
    { mark: BRITTLE_MARK, name: message("grid.brittleWall") },
    { mark: DEALT_MARK, name: message("editor.cellDealt") },
    ...[...FACES].map((face) => ({
      mark: face,
      name: message("editor.cellFace", { face, name: faceName(face) }),
    })),
  ],
  // A board's letters say nothing without the level's own faces.
  exports: [{
    label: "grid.csv",
    extension: "csv",
    suits: (level) => !hasOwnFaces(level),
    write: ({ board }) => writeCsv(board),
  }],
  open(host, firstTheme): Workspace {
    const { theme, stop } = followArt(
      host.level,
      firstTheme,
      ["theme", "tiles", "faces", "pairs"],
      loadTileArt,
    );
    const grid = linkGrid(host.level, theme, tableAction(host));
    const workspace = openGrid(grid, host, firstTheme.palette);
    const stops = [stop, workspace.dispose, openTableAtProblems(host)];
    return { ...workspace, dispose: () => stops.forEach((stop) => stop()) };
  },
};

export default editor;
