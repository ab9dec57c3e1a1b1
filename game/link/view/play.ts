/** Turns what a player does on a board into moves, and keeps its scene in step with the game. */
import { type ReadonlySignal, signal } from "@preact/signals";
import type { Cell } from "../../core/level.ts";
import { type Message, message } from "../../core/message.ts";
import { say, t } from "../../ui/words/language.ts";
import { announce } from "../../ui/controls/notices.tsx";
import { playSound } from "../../ui/audio/sound.ts";
import { cellOf, isOnBoard, isTile, type Pair, type Spot, spotAt } from "../board/grid.ts";
import { findPath } from "../board/paths.ts";
import { canAfford, HINT_LIVES, type LinkEvent, shuffleCost } from "../state.ts";
import { type Camera, createCamera } from "./camera.ts";
import { lessonFor } from "./coach.ts";
import { showEvent, showHint, showRefusal } from "./feedback.ts";
import { createHelp, type LinkSession } from "./help.ts";
import { animate, type Scene } from "./drawing/scene.ts";
import { SOUNDS } from "./sounds.ts";
import { describeSpot } from "./speech.ts";
import { createStill } from "./drawing/still.ts";

export interface Play {
  session: LinkSession;
  scene: Scene;
  camera: Camera;
  /** Changes whenever the scene must be drawn again. */
  redraws: ReadonlySignal<number>;
  /** Changes with every move. */
  moves: ReadonlySignal<number>;
  /** A line for the player to read, until the next move. */
  note: ReadonlySignal<Message | undefined>;
  canShuffle: ReadonlySignal<boolean>;
  /** Changes the scene and has it drawn. */
  show(changes: Partial<Scene>): void;
  tileAt(cell: Cell): Spot | undefined;
  pick(cell: Cell): void;
  undo(): void;
  hint(): void;
  shuffle(): void;
  /** Starts following the game. Returns the way to stop. */
  connect(): () => void;
}

export function createPlay(session: LinkSession, coach: boolean): Play {
  const { state } = session;
  const scene: Scene = {
    motions: new Map(),
    effects: [],
    drawStill: createStill(state.level.gravity),
  };
  const camera = createCamera(state.grid);
  const help = createHelp(session);
  const redraws = signal(0);
  const moves = signal(0);
  const note = signal<Message | undefined>(undefined);

  function show(changes: Partial<Scene>): void {
    Object.assign(scene, changes);
    redraws.value = redraws.peek() + 1;
  }

  function pointOut(pair?: Pair): void {
    show({ pointedOut: pair && { pair, path: findPath(state.grid, pair)! } });
  }

  function tell(text: Message): void {
    note.value = text;
    announce(say(text));
    playSound(SOUNDS.differ);
  }

  function startPosition(): void {
    const lesson = coach && state.tiles > 0 ? lessonFor(state) : undefined;
    note.value = lesson?.text;
    help.boardChanged();
    show({ selected: undefined, hovered: undefined });
    pointOut(lesson?.pair);
  }

  function onEvents(events: LinkEvent[]): void {
    for (const event of events) showEvent(scene, state, event);
    if (events.some(({ type }) => type !== "hint")) startPosition();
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
    const { selected } = scene;
    const spot = tileAt(cell);
    if (spot === undefined || spot === selected) {
      if (selected === undefined) return;
      playSound(SOUNDS.deselect);
      announce(t("link.sayDeselected"));
      return show({ selected: undefined });
    }
    if (selected === undefined) {
      animate(scene, spot, "lift");
      playSound(SOUNDS.select);
      announce(describeSpot(grid, spot, true));
    } else if (session.play({ do: "match", a: cellOf(grid, selected), b: cell })) return;
    else if (state.outcome === "playing") showRefusal(scene, grid, [selected, spot]);
    show({ selected: spot });
  }

  function revealHint(pair?: Pair): void {
    if (!pair) return;
    const first = cellOf(state.grid, pair[0]);
    showHint(scene, state.grid, pair);
    camera.reveal(first);
    show({ selected: undefined, cursor: scene.cursor && first });
    pointOut(pair);
  }

  function payForHint(pair?: Pair): void {
    if (!pair) tell(message("link.alreadyLost"));
    else if (session.play({ do: "hint" })) revealHint(pair);
  }

  return {
    session,
    scene,
    camera,
    redraws,
    moves,
    note,
    canShuffle: help.canShuffle,
    show,
    tileAt,
    pick,
    undo(): void {
      if (state.history.length === 0) tell(message("link.nothingToUndo"));
      else session.play({ do: "undo" });
    },
    hint(): void {
      if (!canAfford(state, HINT_LIVES)) tell(message("link.lastLife"));
      else if (!state.stuck) help.findHint(payForHint);
    },
    shuffle(): void {
      if (!canAfford(state, shuffleCost(state))) return tell(message("link.lastLife"));
      help.findShuffle((board) =>
        board ? session.play({ do: "shuffle", board }) : tell(message("link.noShuffle"))
      );
    },
    connect(): () => void {
      startPosition();
      const stop = session.onEvents(onEvents);
      return () => {
        stop();
        help.dispose();
      };
    },
  };
}
