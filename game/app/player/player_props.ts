import type { ComponentChildren } from "preact";
import type { UiAction } from "../../ui/input/actions.ts";
import type { Session } from "../../ui/session.ts";
import type { View } from "../../ui/view.ts";
import type { Mark } from "../progress/results.ts";
import type { Attempt, Begun } from "./attempt.ts";
import type { Detours } from "./detours.ts";
import type { GameParts } from "./game_parts.ts";
import type { Surroundings } from "./use_game.ts";
import type { Exit } from "./waiting.tsx";

export interface PlayerProps extends Surroundings {
  attempt: Attempt;
  subtitle?: string;
  coach?: boolean;
  /** Whether the game may be shown while its engine is on its way: see `Session.loading`. */
  early?: boolean;
  /** See `BoardProps`. */
  mustCount?: boolean;
  /** Without one, the player offers no way out. */
  exit?: Exit;
  onAgain(): void;
  /** For a game that counts once, and so has no Restart: the one way on from its result. */
  onward?: UiAction;
  /** The lives that ending the game costs, where lives outlast it. */
  endCost?: number;
  /** Starts the level again without its clocks. */
  onRelax?(): void;
  /** The route of the next level. */
  next?: string;
  /** The route of this one, if that works in other browsers too. */
  href?: string;
  /** The `id` of its score table. */
  table?: string;
  /** The player's best on the level before this attempt. */
  bestBefore?: Mark;
  /** In a practice game, the way back to the result that it came from. */
  onBack?(): void;
  /** Follows each session; what it returns is called when that session is left. */
  follow(session: Session, begun: Begun): () => void;
  followPractice?(session: Session): () => void;
  /** By default the player keeps its own, apart from the browser's history. */
  detours?: Detours;
  /** Stands over the start dialog's button. */
  intro?(): ComponentChildren;
  /** A row between the top bar and the board. */
  aboveBoard?(session: Session, view: View): ComponentChildren;
  /** Takes the place of the result's score and figures. */
  comparison?(session: Session): ComponentChildren;
  /** More for the start dialog, and for the result dialog. */
  beforeStart?(session: Session): ComponentChildren;
  afterResult?(session: Session): ComponentChildren;
}

/** A player whose game has loaded and begun. */
export interface LiveGameProps extends Omit<PlayerProps, "theme">, GameParts {
  session: Session;
  begun: Begun;
}
