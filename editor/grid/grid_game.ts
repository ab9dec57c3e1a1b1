import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Level } from "../../game/core/level.ts";
import type { Message } from "../../game/core/message.ts";
import type { Camera } from "../../game/ui/canvas/camera.ts";
import type { Palette } from "../../game/ui/canvas/palette.ts";
import type { UiAction } from "../../game/ui/input/actions.ts";
import type { EditorHost } from "../game_editor.ts";
import type { SizeLimits } from "./model/resize.ts";
import type { Rows } from "./model/rows.ts";

export interface Paint {
  mark: string;
  name: Message;
}

/**
 * Something that lies over cells, as ice does. A covered cell has a mark of its own in the rows, so
 * whatever moves a cell takes its cover along.
 */
export interface Cover {
  /** The paints that put it on and take it off. No cell has their marks. */
  on: Paint;
  off: Paint;
  /** Gives back a mark that cannot be covered, or is already. */
  covered(mark: string): string;
  bare(mark: string): string;
  nameOf(bare: Message): Message;
}

/** What the cell tools show and allow, whatever the level that the cells are kept in. */
export interface GridStyle {
  limits: SizeLimits;
  /** Whether the cells rest on a floor, so that the board grows at the top and is not trimmed. */
  floor: boolean;
  /** A button each. The tools add one for the empty cell. */
  paints: Paint[];
  /** Their buttons come after that one, so that the usual paints keep their number keys. */
  morePaints?: Paint[];
  cover?: Cover;
  /**
   * Paints of one kind that share a button, and are chosen from a strip over the board. It may be a
   * getter that reads signals.
   */
  palette: {
    name: Message;
    paints: Paint[];
    /** Where `paints` are only those that suit the level: all that a cell can hold. */
    allMarks?: string;
    /** For paints that have words on them. */
    large?: boolean;
  };
  /** Gives the function that draws a cell of `size` pixels by its top left corner. */
  painter(
    context: CanvasRenderingContext2D,
    size: number,
  ): (mark: string, x: number, y: number) => void;
  /** What `painter` draws from, if that can change. Cells are drawn again when it does. */
  art?: ReadonlySignal<unknown>;
  /** The game's own command. Its button lies over the board while the tool has none there. */
  action?: UiAction;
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
