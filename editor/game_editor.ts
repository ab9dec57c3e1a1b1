import type { ReadonlySignal, Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Assessment } from "../game/core/assess.ts";
import type { Level, Problem } from "../game/core/level.ts";
import type { Message } from "../game/core/message.ts";
import type { Study } from "../game/core/solver.ts";
import type { Label } from "../game/messages/catalogue.ts";
import type { Actions } from "../game/ui/input/actions.ts";
import type { Theme } from "../game/ui/view.ts";
import type { History } from "./document/history.ts";

/**
 * What one game adds to the editor. The frame supplies the rest: history, drafts, the fields that
 * every level has, problems, the verdict, playtests, saving and sharing.
 */
export interface GameEditor<L extends Level = Level, Art = unknown> {
  /**
   * Starting points, the blank one first. Routes name them by their place, so new ones go last. An
   * upright screen offers the `upright` ones first.
   */
  templates: { name: Label; level: L; upright?: boolean }[];
  /** Turns a silhouette, rows of `true` for ink, into a level. `side` is its longest useful side. */
  shape?: { side: number; toLevel(ink: boolean[][]): L };
  /** What a value of an imported grid can become. */
  marks?: { mark: string; name: Message }[];
  /** Downloads beside the level's own file and its picture. `label` names the kind of file. */
  exports?: {
    label: Label;
    extension: string;
    suits?(level: L): boolean;
    write(level: L): string;
  }[];
  /** Called once for each document that is opened. */
  open(host: EditorHost<L>, theme: Theme<Art>): Workspace;
}

/** The open document, as a workspace sees it. */
export interface EditorHost<L extends Level = Level> {
  level: ReadonlySignal<L>;
  /** Changes fields. Edits in a row with the same `gesture`, such as a drag, are one undo step. */
  edit(changes: Partial<L>, gesture?: object): void;
  /** The problem chosen in the list, whose cells or items the canvas marks. */
  marked: Signal<Problem | undefined>;
  /** Set while something is begun but not yet in the level. Undo then calls this and no more. */
  takeBack: Signal<(() => void) | undefined>;
  problems: ReadonlySignal<Problem<L>[]>;
  /** For a dialog of the workspace, which the frame's own Undo does not reach. */
  history: Pick<History<L>, "canUndo" | "canRedo" | "undo" | "redo">;
  /** Both are of the level as it is now, and absent while the solver is at work. */
  assessment: ReadonlySignal<Assessment | undefined>;
  study: ReadonlySignal<Study | undefined>;
}

/** The parts of the screen that differ by game. They share the tool, selection and camera. */
export interface Workspace {
  /** The left panel; a strip on narrow screens. */
  Tools(): ComponentChildren;
  /** The middle of the screen. */
  Canvas(): ComponentChildren;
  /** Sections of the right panel: the selection's values, and the game's own level fields. */
  Inspector(): ComponentChildren;
  /** Whether the level needs all of a phone's height, so that the frame gives way to it. */
  isTall?: ReadonlySignal<boolean>;
  /** What its keys do. The list under `?` shows them too. */
  actions: Actions;
  /** The selection as clipboard text, if there is one. */
  copy(): string | undefined;
  deleteSelection(): void;
  /** Returns false if the text is no piece of a level; the frame then opens it as a file. */
  paste(text: string): boolean;
  dispose(): void;
}
