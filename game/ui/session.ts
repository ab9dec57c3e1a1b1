/** A game played, or watched, against the wall clock. It is all that a view talks to. */
import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { Action, Move } from "../core/moves.ts";
import { Refusal } from "../core/message.ts";
import { advanceRun, disposeRun, playMove, type Run } from "../core/run.ts";
import type { State } from "../core/state.ts";

export type Phase = "paused" | "running" | "over";

export interface Session<S extends State = State, A extends Action = Action> {
  /** To read, not to change. */
  run: Run<S, A>;
  /** The same object for as long as the session lasts. */
  state: S;
  /** Whether the moves come from a replay. A view then takes no input and shows no buttons. */
  watching: boolean;
  phase: ReadonlySignal<Phase>;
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
  /** How fast play time passes; 1 is the wall clock. */
  setSpeed(speed: number): void;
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

/** Starts paused. With a `script`, the moves of it that the run has not yet made are played. */
export function createSession<S extends State, A extends Action>(
  run: Run<S, A>,
  script?: Move<A>[],
): Session<S, A> {
  const { state } = run;
  const phase = signal<Phase>(state.outcome === "playing" ? "paused" : "over");
  const revision = signal(0);
  const listeners = new Set<(events: S["events"]) => void>();
  // Not `state.time`, which a game that steps rounds up to the step of its last move.
  let clock = state.time;
  let readAt = 0;
  let speed = 1;
  let timer: ReturnType<typeof setInterval> | undefined;

  function publish(changed: boolean): void {
    const events = state.events.splice(0);
    batch(() => {
      if (events.length > 0) { for (const listener of listeners) listener(events); }
      if (changed || events.length > 0) revision.value = revision.peek() + 1;
      if (state.outcome !== "playing") stop("over");
    });
  }

  function now(): number {
    if (phase.peek() !== "running") return clock;
    const wall = performance.now();
    clock += (wall - readAt) * speed;
    readAt = wall;
    while (script && state.outcome === "playing" && script[run.moves.length]?.t <= clock) {
      playMove(run, script[run.moves.length]);
      publish(true);
    }
    advanceRun(run, Math.floor(clock));
    publish(false);
    return clock;
  }

  function play(action: A | { do: "end" }): boolean {
    now();
    const allowed = phase.peek() === "running" ||
      (phase.peek() === "paused" && action.do === "end");
    if (script || !allowed) return false;
    try {
      playMove(run, { t: Math.floor(clock), ...action });
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    } finally {
      publish(true);
    }
  }

  function stop(next: Phase): void {
    clearInterval(timer);
    phase.value = next;
  }

  return {
    run,
    state,
    watching: script !== undefined,
    phase,
    revision,
    now,
    play,
    upcoming: () => script?.[run.moves.length],
    onEvents(listener): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    setSpeed(next): void {
      now();
      speed = next;
    },
    pause(): void {
      now();
      if (phase.peek() === "running") stop("paused");
    },
    resume(): void {
      if (phase.peek() !== "paused") return;
      readAt = performance.now();
      timer = setInterval(() => {
        now();
        revision.value++;
      }, TICK_MS);
      phase.value = "running";
    },
    dispose(): void {
      stop("over");
      listeners.clear();
      disposeRun(run);
    },
  };
}
