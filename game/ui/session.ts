/** A game played, or watched, in real time. It is all that a view talks to. */
import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { Action, Move } from "../core/moves.ts";
import { Refusal } from "../core/message.ts";
import { advanceRun, disposeRun, playMove, type Run } from "../core/run.ts";
import type { State } from "../core/state.ts";
import type { Clock } from "./wall_clock.ts";

export type Phase = "paused" | "running" | "over";

/** Where a session's moves come from. */
export interface MoveSource<A extends Action = Action> {
  /** Whether moves are taken from `Session.play`. */
  takesInput: boolean;
  /** The move that follows the first `made` moves, if it is known ahead of its time. */
  next(made: number): Move<A> | undefined;
  /** The play time at which the source runs out, and the session pauses. */
  length: number;
}

export const LIVE_INPUT: MoveSource<never> = {
  takesInput: true,
  next: () => undefined,
  length: Infinity,
};

export function recordedMoves<A extends Action>(moves: Move<A>[], length: number): MoveSource<A> {
  return { takesInput: false, next: (made) => moves[made], length };
}

export interface Session<S extends State = State, A extends Action = Action> {
  /** To read, not to change. */
  run: Run<S, A>;
  /** The same object for as long as the session lasts. */
  state: S;
  /** Whether the moves come from a replay. A view then takes no input and shows no buttons. */
  watching: boolean;
  phase: ReadonlySignal<Phase>;
  /**
   * While the game's engine is still on its way, how much of it has come, from 0 to 1. Until it is
   * here no play time passes, and the only move is `end`.
   */
  loading: ReadonlySignal<number | undefined>;
  /** Changes with every move and event, and ten times a second while the game runs. */
  revision: ReadonlySignal<number>;
  /** Brings the state up to this instant, and gives the play time with its fraction. */
  now(): number;
  /** Makes a move at this instant. False if it is illegal, or the game is not running. */
  play(action: A | { do: "end" }): boolean;
  /** The next move of the replay being watched, so that a view can lead up to it. */
  upcoming(): Move<A> | undefined;
  /** Hears what happens, a batch after each move or lapse of time. Returns the way to stop. */
  onEvents(listener: (events: S["events"]) => void): () => void;
  /** How fast play time passes; 1 is real time. */
  setSpeed(speed: number): void;
  /** A view's own factor on that speed, for slow motion. */
  setPace(pace: number): void;
  pause(): void;
  resume(): void;
  dispose(): void;
}

/** The state, for a component that must be drawn again as it changes. */
export function followState<S extends State, A extends Action>(session: Session<S, A>): S {
  void session.revision.value;
  return session.state;
}

const TICK_MS = 100;
/** A longer wait between two readings of the clock means that the computer slept or froze. */
export const LONGEST_GAP_MS = 5000;

/** Starts paused. The moves of `source` that the run has not yet made are played as they fall due. */
export function createSession<S extends State, A extends Action>(
  run: Run<S, A>,
  clock: Clock,
  source: MoveSource<A>,
  loading: Session["loading"] = signal(undefined),
): Session<S, A> {
  const { state } = run;
  const phase = signal<Phase>(state.outcome === "playing" ? "paused" : "over");
  const revision = signal(0);
  const listeners = new Set<(events: S["events"]) => void>();
  // Not `state.time`, which a game that steps rounds up to the step of its last move.
  let time = state.time;
  let readAt = 0;
  let speed = 1;
  let pace = 1;
  // It outlasts `loading` by one reading of the clock, so that none of the wait is counted.
  let waiting = loading.peek() !== undefined;
  let stopTicking: (() => void) | undefined;
  const upcoming = (): Move<A> | undefined => source.next(run.moves.length);

  function publish(changed: boolean): void {
    const events = state.events.splice(0);
    batch(() => {
      if (events.length > 0) { for (const listener of listeners) listener(events); }
      if (changed || events.length > 0) revision.value = revision.peek() + 1;
      if (state.outcome !== "playing") stop("over");
    });
  }

  function now(): number {
    if (phase.peek() !== "running") return time;
    const gap = clock.now() - readAt;
    if (gap > LONGEST_GAP_MS) {
      stop("paused");
      return time;
    }
    readAt += gap;
    if (waiting) {
      waiting = loading.peek() !== undefined;
      return time;
    }
    time = Math.min(time + gap * speed * pace, source.length);
    for (let move; state.outcome === "playing" && (move = upcoming()) && move.t <= time;) {
      playMove(run, move);
      publish(true);
    }
    advanceRun(run, Math.floor(time));
    publish(false);
    if (time === source.length && state.outcome === "playing") stop("paused");
    return time;
  }

  function play(action: A | { do: "end" }): boolean {
    now();
    const allowed = action.do === "end"
      ? phase.peek() !== "over"
      : phase.peek() === "running" && !waiting;
    if (!source.takesInput || !allowed) return false;
    try {
      playMove(run, { t: Math.floor(time), ...action });
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    } finally {
      publish(true);
    }
  }

  function stop(next: Phase): void {
    stopTicking?.();
    phase.value = next;
  }

  return {
    run,
    state,
    watching: !source.takesInput,
    phase,
    loading,
    revision,
    now,
    play,
    upcoming,
    onEvents(listener): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    setSpeed(next): void {
      now();
      speed = next;
    },
    setPace(next): void {
      now();
      pace = next;
    },
    pause(): void {
      now();
      if (phase.peek() === "running") stop("paused");
    },
    resume(): void {
      if (phase.peek() !== "paused") return;
      readAt = clock.now();
      waiting = loading.peek() !== undefined;
      stopTicking = clock.every(TICK_MS, () => {
        now();
        revision.value++;
      });
      phase.value = "running";
    },
    dispose(): void {
      stop("over");
      listeners.clear();
      disposeRun(run);
    },
  };
}
