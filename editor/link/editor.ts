import { message } from "../../game/core/message.ts";
import { writeCsv } from "../../game/level/text/csv.ts";
import { countTiles, DEALT_MARK, FACES, MAX_SIDE, WALL_MARK } from "../../game/link/board/marks.ts";
import { faceName } from "../../game/link/names.ts";
import type { LinkLevel } from "../../game/link/types.ts";
import { type LinkTheme, type TileArt, tilePainter } from "../../game/link/view/drawing/tiles.ts";
import type { GameEditor } from "../game_editor.ts";
import type { GridGame } from "../grid/grid_game.ts";
import { EMPTY } from "../grid/model/rows.ts";
import { openGrid } from "../grid/workspace.tsx";
import { drawGravity } from "./gravity_arrows.ts";
import { LinkFields } from "./link_fields.tsx";
import { levelOfShape, SHAPE_SIDE, TEMPLATES } from "./templates.ts";

export function linkGrid(theme: LinkTheme): GridGame<LinkLevel> {
  return {
    // A file may hold a board of no cells, which would leave nothing to draw on or to resize.
    read: ({ board }) => board[0] ? board : [EMPTY],
    write: (rows) => ({ board: [...rows] }),
    limits: { min: { width: 1, height: 1 }, max: { width: MAX_SIDE, height: MAX_SIDE } },
    floor: false,
    paints: [
      { mark: DEALT_MARK, name: message("grid.dealtTile") },
      { mark: WALL_MARK, name: message("grid.wall") },
    ],
    palette: {
      name: message("grid.face"),
      paints: [...FACES].map((mark) => ({ mark, name: faceName(mark) })),
    },
    painter: (context, size) => tilePainter(context, size, theme),
    tally: (rows) => message("grid.tiles", { count: countTiles(rows) }),
    decorate: drawGravity,
    Fields: LinkFields,
  };
}

const editor: GameEditor<LinkLevel, TileArt> = {
  templates: TEMPLATES,
  shape: { side: SHAPE_SIDE, toLevel: levelOfShape },
  marks: [
    { mark: EMPTY, name: message("editor.cellEmpty") },
    { mark: WALL_MARK, name: message("editor.cellWall") },
    { mark: DEALT_MARK, name: message("editor.cellDealt") },
    ...[...FACES].map((face) => ({
      mark: face,
      name: message("editor.cellFace", { face, name: faceName(face) }),
    })),
  ],
  exports: [{ label: "grid.csv", extension: "csv", write: ({ board }) => writeCsv(board) }],
  open: (host, theme) => openGrid(linkGrid(theme), host, theme.palette),
};

export default editor;
