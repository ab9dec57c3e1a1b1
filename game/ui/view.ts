import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Action } from "../core/moves.ts";
import type { Level } from "../core/level.ts";
import type { Message } from "../core/message.ts";
import type { Run } from "../core/run.ts";
import type { State } from "../core/state.ts";
import type { Label } from "../messages/catalogue.ts";
import type { NamedTune, Tune } from "./audio/music.ts";
import type { Palette } from "./canvas/palette.ts";
import type { Session } from "./session.ts";
import type { Size } from "./canvas/stage.ts";

/**
 * How one game looks, sounds and takes input. The player around it supplies the top bar, the clock
 * and the start, pause and result dialogs. Level lists load a view too, for its pictures, so a
 * view must not import a heavy engine.
 */
export interface View<S extends State = State, A extends Action = Action, Art = unknown> {
  /** Loads the pictures of a level, which `drawPicture` and `Board` get as their theme's `art`. */
  loadArt?(level: S["level"], use?: ArtUse): Promise<Art>;
  /** Draws a level as it starts, filling `size`, for a card or a PNG. */
  drawPicture(
    context: CanvasRenderingContext2D,
    level: S["level"],
    size: Size,
    theme: Theme<Art>,
  ): void;
  /** All that lies under the top bar: the canvas and the game's own buttons. One per session. */
  Board(props: BoardProps<S, A, Art>): ComponentChildren;
  /** The game's own figures in the top bar. Drawn again when `session.revision` changes. */
  Figures?(props: { state: S }): ComponentChildren;
  /** What is special about a level, a few words each, for the start dialog. */
  traits(level: S["level"]): Message[];
  /** How near a game is to its goal, from 0 to 1, for the others in a live race to see. */
  progress?(state: S): number;
  /** The gestures, for the pause dialog. It lists the keys that `Board` gives `useActions` too. */
  controls?(level: S["level"]): Control[];
  /** Whether a level is made for a screen like this one. Packs of such levels are offered first. */
  suitsScreen?(level: S["level"]): boolean;
  /** The least time to leave between the end of a game and its result, for a closing animation. */
  finaleMs?(state: S): number;
  /** Loads the game's part of the result, which no level needs before it ends. */
  loadResult(): Promise<{ default: ResultView<S, A> }>;
  /** The background music to choose from. */
  tunes: TuneChoice[];
  /** Which of `tunes` suits a level. It is played unless the player has chosen one. */
  tuneFor?(level: S["level"]): TuneChoice;
  /** Replaces the music when the game is over. */
  closingTunes: { won: Tune; lost: Tune };
  /** Shipped levels that are played again and again. The home page has a button for each. */
  modes?: { id: string; icon: LucideIcon }[];
  /** A form that makes a level to order. */
  QuickPlay?(props: { onPlay(level: Level): void }): ComponentChildren;
  /** The game's own section of the settings. */
  Settings?(): ComponentChildren;
}

/** A game's part of the result dialog and of the result card. */
export interface ResultView<S extends State = State, A extends Action = Action> {
  /** One or two of the game's own figures. */
  figures(run: Run<S, A>): ResultFigure[];
  /** Whether its time is shown to the millisecond on every level. */
  exactTime?: boolean;
  /** Sentences that explain the score. */
  notes?(state: S): Message[];
  /** How to do better, after a loss or a win short of three stars. */
  advice(state: S): Message;
  /** What went wrong in a game, if it is something that can be practised. */
  review?(state: S): Review<S["level"]> | undefined;
  /** In a game that has free help, how a journey earns and carries it. */
  journeyHelp?: JourneyHelp<S, A>;
  /** What a generated level shows, which a journey avoids showing again soon. By default its title. */
  motifOf?(level: S["level"]): string;
  /** Is the same for generated levels that a player would take for one. By default their `levelKey`. */
  identityOf?(level: S["level"]): string;
}

/** Counts of free help. */
export interface Help {
  hints: number;
  shuffles: number;
}

export interface JourneyHelp<S extends State = State, A extends Action = Action> {
  /** Says how it is earned. */
  about: Message;
  /** The level with just this much. */
  give(level: S["level"], help: Help): S["level"];
  left(state: S): Help;
  /** What a game has earned so far, for the stages after it. */
  earned(run: Run<S, A>): Help;
}

export interface ResultFigure {
  label: Label;
  value: number | string;
}

export interface Review<L extends Level = Level> {
  /** Most missed first. */
  missed: { sides: [MissedSide, MissedSide]; count: number }[];
  /** A level made of just those. */
  practice: L;
}
/**
 * What art is loaded for. A `picture` needs only what it shows, `play` follows the player's choice
 * of looks, and `design`, the default, needs all that an author could put in the level.
 */
export type ArtUse = "picture" | "play" | "design";

/** A tune, or one that is loaded when it is first played. */
export type TuneChoice =
  | NamedTune
  | Pick<NamedTune, "name"> & {
    load(): Promise<{ default: Tune }>;
  };

export interface MissedSide {
  text: string;
  /** A data URL. */
  picture?: string;
}

export interface Control {
  /** The gesture, already in words. */
  keys: string;
  does: Message;
}

/** The colours and pictures that a board is drawn with. Two boards on a page can each have their own. */
export interface Theme<Art = unknown> {
  palette: Palette;
  art: Art;
}

export interface BoardProps<S extends State, A extends Action, Art = unknown> {
  session: Session<S, A>;
  theme: Theme<Art>;
  /** Whether this is the game's first level, which teaches it in play. */
  coach: boolean;
  /** Whether to hold back any help that would keep the game from counting, as in a challenge. */
  mustCount?: boolean;
  /** Whether the game is a live race, whose clock goes on however slowly the view lets it play. */
  live?: boolean;
  /** Starts the level again at once, where that is allowed. */
  onAgain?(): void;
}
