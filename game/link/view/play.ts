/** Turns what a player does on a board into moves, and keeps its display in step with the game. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Cell } from "../../core/level.ts";
import { type Message, message } from "../../core/message.ts";
import { say, t } from "../../ui/words/language.ts";
import { announce } from "../../ui/controls/notices.tsx";
import { playSound } from "../../ui/audio/sound.ts";
import { cellOf, isOnBoard, isTile, type Pair, type Spot, spotAt } from "../board/grid.ts";
import { isIced } from "../board/covers.ts";
import { isMiss } from "../board/matching.ts";
import { findPath } from "../board/paths.ts";
import { canAfford, hintCost, type LinkEvent, shuffleCost } from "../state.ts";
import { type BoardViewport, createBoardViewport } from "./board_viewport.ts";
import { lessonFor } from "./coach.ts";
import { hasJustShuffled, isHintPaid, undoRunsClockOut } from "./costs.ts";
import {
  type Answer,
  type CoverFeedback,
  showEvent,
  showHint,
  showRefusal,
  type Table,
} from "./feedback.ts";
import { createHelp, type LinkSession } from "./help.ts";
import { animate, createDisplay, type Display } from "./drawing/display.ts";
import type { TileArt } from "./drawing/tiles.ts";
import { SOUNDS } from "./audio/sounds.ts";
import { describeSpot } from "./audio/speech.ts";

export interface Play {
  session: LinkSession;
  display: Display;
  viewport: BoardViewport;
  /** Changes whenever the display must be drawn again. */
  redraws: ReadonlySignal<number>;
  /** Changes with every move. */
  moves: ReadonlySignal<number>;
  /** A line for the player to read: a lesson, or why something was refused. */
  note: ReadonlySignal<Message | undefined>;
  /** The last one, on a level with `pairs`. */
  answer: ReadonlySignal<Answer | undefined>;
  canShuffle: ReadonlySignal<boolean>;
  table(): Table;
  /** Changes the display and has it drawn. */
  show(changes: Partial<Display>): void;
  tileAt(cell: Cell): Spot | undefined;
  pick(cell: Cell): void;
  undo(): void;
  /** Whether a pair is marked already, so that Hint only points at it again. */
  isHintFree(): boolean;
  hint(): void;
  shuffle(): void;
  /** Starts following the game. Returns the way to stop. */
  connect(): () => void;
}

/** A refusal lies over the board, so it does not stay. */
const REFUSAL_MS = 4000;

/** `art` gives the present one, since a player can choose another tile set in mid-game. */
export function createPlay(
  session: LinkSession,
  coach: boolean,
  art: () => TileArt,
  covers?: CoverFeedback,
): Play {
  const { state } = session;
  const display = createDisplay();
  const viewport = createBoardViewport(state, art().own?.fitting);
  const help = createHelp(session);
  const redraws = signal(0);
  const moves = signal(0);
  const lesson = signal<Message>();
  const refusal = signal<Message>();
  const answer = signal<Answer>();
  let refusalTimer: ReturnType<typeof setTimeout> | undefined;

  function table(): Table {
    const { tileSet } = art().looks;
    return { state, display, tileSet, covers, answer: (given) => answer.value = given };
  }

  function show(changes: Partial<Display>): void {
    Object.assign(display, changes);
    redraws.value = redraws.peek() + 1;
  }

  function pointOut(pair?: Pair): void {
    show({ pointedOut: pair && { pair, path: findPath(state.grid, pair)! } });
  }

  function refuse(text: Message): void {
    refusal.value = text;
    clearTimeout(refusalTimer);
    refusalTimer = setTimeout(() => refusal.value = undefined, REFUSAL_MS);
    announce(say(text));
    playSound(SOUNDS.differ);
  }

  function startPosition(): void {
    const taught = coach && state.tiles > 0 ? lessonFor(state) : undefined;
    lesson.value = taught?.text;
    refusal.value = undefined;
    help.boardChanged();
    show({ selected: undefined, hovered: undefined });
    pointOut(taught?.pair);
    // A position always gives the same hint, so a resumed game finds the paid one again.
    if (isHintPaid(session.run)) help.findHint(pointOut);
  }

  function onEvents(events: LinkEvent[]): void {
    for (const event of events) showEvent(table(), event);
    if (events.some(({ type }) => type !== "hint" && type !== "miss")) startPosition();
    else if (events.at(-1)?.type === "miss") show({ selected: undefined });
    else if (session.watching) help.findHint(revealHint);
    moves.value = moves.peek() + 1;
  }

  function tileAt(cell: Cell): Spot | undefined {
    const spot = spotAt(state.grid, ...cell);
    return isOnBoard(state.grid, cell) && isTile(state.grid.cells[spot]) ? spot : undefined;
  }

  function pick(cell: Cell): void {
    if (session.watching || session.phase.peek() !== "running" || state.stuck) return;
    const { grid } = state;
    const { selected } = display;
    const spot = tileAt(cell);
    if (isOnBoard(grid, cell) && isIced(grid, spotAt(grid, ...cell))) {
      covers?.showIced(table(), spotAt(grid, ...cell));
      return show({});
    }
    if (spot === undefined || spot === selected) {
      if (selected === undefined) return;
      playSound(SOUNDS.deselect);
      announce(t("link.sayDeselected"));
      return show({ selected: undefined });
    }
    if (selected === undefined) {
      animate(display, spot, "lift");
      playSound(SOUNDS.select);
      announce(describeSpot(table(), spot, true));
    } else {
      const move = isMiss(grid.matching, grid.cells[selected], grid.cells[spot]) ? "miss" : "match";
      if (session.play({ do: move, a: cellOf(grid, selected), b: cell })) return;
      if (state.outcome === "playing") showRefusal(table(), [selected, spot]);
    }
    show({ selected: spot });
  }

  function revealHint(pair?: Pair): void {
    if (!pair) return;
    const first = cellOf(state.grid, pair[0]);
    showHint(table(), pair);
    viewport.reveal(cellOf(state.grid, pair[1]));
    viewport.reveal(first);
    show({ selected: undefined, cursor: display.cursor && first });
    pointOut(pair);
  }

  function payForHint(pair?: Pair): void {
    if (!pair) refuse(message("link.alreadyLost"));
    else if (session.play({ do: "hint" })) revealHint(pair);
  }

  return {
    session,
    display,
    viewport,
    redraws,
    moves,
    note: computed(() => refusal.value ?? lesson.value),
    answer,
    table,
    canShuffle: help.canShuffle,
    show,
    tileAt,
    pick,
    undo(): void {
      session.now();
      if (state.history.length === 0) refuse(message("link.nothingToUndo"));
      else if (undoRunsClockOut(state)) refuse(message("link.noTimeToUndo"));
      else session.play({ do: "undo" });
    },
    isHintFree: () => display.pointedOut !== undefined || isHintPaid(session.run),
    hint(): void {
      if (display.pointedOut) revealHint(display.pointedOut.pair);
      else if (isHintPaid(session.run)) help.findHint(revealHint);
      else if (!canAfford(state, hintCost(state))) refuse(message("link.lastLife"));
      else if (!state.stuck) help.findHint(payForHint);
    },
    shuffle(): void {
      if (hasJustShuffled(session.run, session.now())) return;
      if (!canAfford(state, shuffleCost(state))) return refuse(message("link.lastLife"));
      help.findShuffle((board) =>
        board ? session.play({ do: "shuffle", board }) : refuse(message("link.noShuffle"))
      );
    },
    connect(): () => void {
      startPosition();
      moves.value = moves.peek() + 1;
      const stop = session.onEvents(onEvents);
      return () => {
        stop();
        help.dispose();
        clearTimeout(refusalTimer);
      };
    },
  };
}
