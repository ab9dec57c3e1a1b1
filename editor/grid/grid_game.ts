import type { ComponentChildren } from "preact";
import type { Level } from "../../game/core/level.ts";
import type { Message } from "../../game/core/message.ts";
import type { Camera } from "../../game/ui/canvas/camera.ts";
import type { Palette } from "../../game/ui/canvas/palette.ts";
import type { EditorHost } from "../game_editor.ts";
import type { SizeLimits } from "./model/resize.ts";
import type { Rows } from "./model/rows.ts";

export interface Paint {
  mark: string;
  name: Message;
}

/** What the cell tools show and allow, whatever the level that the cells are kept in. */
export interface GridStyle {
  limits: SizeLimits;
  /** Whether the cells rest on a floor, so that the board grows at the top and is not trimmed. */
  floor: boolean;
  /** A button each. The tools add one for the empty cell. */
  paints: Paint[];
  /** Paints of one kind that share a button, and are chosen from a strip over the board. */
  palette: { name: Message; paints: Paint[] };
  /** Gives the function that draws a cell of `size` pixels by its top left corner. */
  painter(
    context: CanvasRenderingContext2D,
    size: number,
  ): (mark: string, x: number, y: number) => void;
  /** A few words on what the board holds, shown beside its size. */
  tally(rows: Rows): Message;
}

/** All that the cell tools need to know of a game. `openGrid` makes a workspace of it. */
export interface GridGame<L extends Level> extends GridStyle {
  /** The whole board, with `.` for an empty cell. A problem's `cells` count from its top left. */
  read(level: L): Rows;
  /** The changes after which `read` gives these rows, which may be of another size. */
  write(rows: Rows, level: L): Partial<L>;
  /** Draws over and around the board, in CSS pixels. In the camera's world a cell is a unit. */
  decorate?(context: CanvasRenderingContext2D, level: L, camera: Camera, colours: Palette): void;
  /** The game's own sections of the inspector, shown under the board's size. */
  Fields(props: { host: EditorHost<L> }): ComponentChildren;
}
