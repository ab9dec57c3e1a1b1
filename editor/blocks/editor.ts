import { drawnRows } from "../../game/blocks/field/field.ts";
import { KINDS } from "../../game/blocks/field/pieces.ts";
import { type BlocksLevel, RANGES } from "../../game/blocks/types.ts";
import { blockPainter, type BlocksTheme } from "../../game/blocks/view/drawing/art.ts";
import { message } from "../../game/core/message.ts";
import { wordsOf, wrap } from "../../game/core/word_wrap.ts";
import { t } from "../../game/ui/words/language.ts";
import { canvasFont, type Palette } from "../../game/ui/canvas/palette.ts";
import { fillRounded } from "../../game/ui/canvas/shapes.ts";
import type { SpriteCache } from "../../game/ui/canvas/sprites.ts";
import { boxOnScreen, type Camera } from "../../game/ui/canvas/camera.ts";
import type { GameEditor } from "../game_editor.ts";
import type { GridGame } from "../grid/grid_game.ts";
import { EMPTY, filledRows, type Rows } from "../grid/model/rows.ts";
import { openGrid } from "../grid/workspace.tsx";
import { BlocksFields } from "./blocks_fields.tsx";
import { levelOfShape, SHAPE_SIDE, TEMPLATES } from "./templates.ts";

function read(level: BlocksLevel): Rows {
  const [width, height] = level.size;
  const rows = drawnRows(level);
  return [...filledRows({ width, height: height - rows.length }, EMPTY), ...rows];
}

function write(rows: Rows, level: BlocksLevel): Partial<BlocksLevel> {
  const size: BlocksLevel["size"] = [rows[0].length, rows.length];
  const board = drawnRows({ size, board: [...rows] });
  return { size, board, garbageRows: Math.min(level.garbageRows, rows.length - board.length) };
}

const LINE_HEIGHT = 15;

/** Garbage lifts the drawing when play starts, so it takes its room from the top of the field. */
function shadeGarbageRoom(
  context: CanvasRenderingContext2D,
  { size: [width], garbageRows }: BlocksLevel,
  camera: Camera,
  colours: Palette,
): void {
  if (garbageRows === 0) return;
  const box = boxOnScreen(camera, { x: 0, y: 0, width, height: garbageRows });
  fillRounded(context, box, 0, `${colours.bar}bb`);
  context.font = canvasFont(13, 700);
  context.fillStyle = colours.muted;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const measure = (text: string): number => context.measureText(text).width;
  const lines = wrap(wordsOf(t("blocks.garbageRoom")), box.width - 8, measure);
  // Where the words have no room, the shade speaks for itself.
  if (lines.length * LINE_HEIGHT > box.height + LINE_HEIGHT / 3) return;
  const top = box.y + (box.height - (lines.length - 1) * LINE_HEIGHT) / 2;
  lines.forEach((line, at) =>
    context.fillText(line, box.x + box.width / 2, top + at * LINE_HEIGHT)
  );
}

export function blocksGrid(theme: BlocksTheme): GridGame<BlocksLevel> {
  return {
    read,
    write,
    limits: {
      min: { width: RANGES.width[0], height: RANGES.height[0] },
      max: { width: RANGES.width[1], height: RANGES.height[1] },
    },
    floor: true,
    paints: [{ mark: "#", name: message("blocks.stone") }],
    palette: {
      name: message("blocks.colour"),
      paints: KINDS.map((kind) => ({ mark: kind, name: message("blocks.colourOf", { kind }) })),
    },
    painter: (context, size) => blockPainter(context, size, theme),
    tally: (rows) =>
      message("blocks.cellCount", { count: rows.join("").replaceAll(EMPTY, "").length }),
    decorate: shadeGarbageRoom,
    Fields: BlocksFields,
  };
}

const editor: GameEditor<BlocksLevel, SpriteCache> = {
  templates: TEMPLATES,
  shape: { side: SHAPE_SIDE, toLevel: levelOfShape },
  open: (host, theme) => openGrid(blocksGrid(theme), host, theme.palette),
};

export default editor;
