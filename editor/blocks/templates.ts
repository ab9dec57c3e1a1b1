/** Starting points for a Blocks level. */
import { BLANK_LEVEL } from "../../game/blocks/blank.ts";
import { type BlocksLevel, RANGES } from "../../game/blocks/types.ts";
import type { GameEditor } from "../game_editor.ts";

export const TEMPLATES: GameEditor<BlocksLevel>["templates"] = [
  { name: "blocks.templateBlank", level: BLANK_LEVEL },
  {
    name: "blocks.templateSpin",
    level: {
      ...BLANK_LEVEL,
      size: [10, 10],
      lines: 2,
      pieces: "T",
      board: ["####......", "###...####", "####.#####"],
    },
  },
  {
    name: "blocks.templateJigsaw",
    level: {
      ...BLANK_LEVEL,
      size: [10, 10],
      goal: "clear",
      pieces: "LOJ",
      board: ["..##..##..", "#.##..##.#", "#.######.#"],
    },
  },
  { name: "blocks.templateDig", level: { ...BLANK_LEVEL, goal: "clear", garbageRows: 8 } },
  {
    name: "blocks.templateMarathon",
    level: { ...BLANK_LEVEL, goal: "endless", lives: 1 },
  },
];

export const SHAPE_SIDE = 12;
const SHAPE_HEADROOM = 10;

/** The shape as stone to dig away, with a free column on each side so that no row starts full. */
export function levelOfShape(ink: boolean[][]): BlocksLevel {
  const width = Math.max(RANGES.width[0], ink[0].length + 2);
  const board = ink.map((row) => `.${row.map((on) => on ? "#" : ".").join("")}`.padEnd(width, "."));
  return { ...BLANK_LEVEL, size: [width, board.length + SHAPE_HEADROOM], goal: "clear", board };
}
