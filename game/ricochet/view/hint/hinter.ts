/** Offers a hint, gets it from the solver, pays for it, and keeps it in step with the shots. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { STEPS_PER_SECOND } from "../../../core/clock.ts";
import { type Message, message } from "../../../core/message.ts";
import type { Move } from "../../../core/moves.ts";
import { reasonOf } from "../../../ui/words/language.ts";
import type { RicochetEvent } from "../../rules.ts";
import type { Hint } from "../../search/hint.ts";
import { wrapAim } from "../../things/things.ts";
import { type Gun, turnBetween } from "../gun.ts";

export type HintState =
  | { step: "off" | "offered" | "searching" }
  | { step: "none"; reason: Message }
  /** `due` is the play time at which to fire the first of the shots, if that one is timed. */
  | Hint & { step: "shown"; due?: number };

export interface Hinter {
  current: ReadonlySignal<HintState>;
  /** Offers a hint at its price or, once that is paid, gets one. */
  ask(): void;
  /** Gets a hint. It is paid for only if there is one. */
  accept(): Promise<void>;
  dismiss(): void;
  /** The aim of the shot that is being hinted at. */
  aim(): number | undefined;
  dispose(): void;
}

export type FindHint = (moves: Move[], signal: AbortSignal) => Promise<Hint | undefined>;

/** A timed shot that is this many ms late has been missed. */
const TOO_LATE_MS = 700;
/** A shot within this many hundredths of a degree of the hint is taken to follow it. */
const ON_THE_LINE = 500;

export function createHinter({ session, aim }: Gun, find: FindHint): Hinter {
  const { state, run } = session;
  const current = signal<HintState>({ step: "off" });
  let search: AbortController | undefined;

  function endSearch(): void {
    if (!search) return;
    search.abort();
    search = undefined;
    session.setPace(1);
  }

  function dismiss(): void {
    endSearch();
    current.value = { step: "off" };
  }

  async function accept(): Promise<void> {
    if (search) return;
    // The clock waits: a search can take many seconds, and its answer is for the room as it is now.
    session.setPace(0);
    const { signal } = search = new AbortController();
    current.value = { step: "searching" };
    try {
      const hint = await find([...run.moves], signal);
      if (signal.aborted) return;
      if (!hint) current.value = { step: "none", reason: message("gunplay.noHint") };
      else if (!state.hinted && !session.play({ do: "hint" })) current.value = { step: "offered" };
      else show(hint, run.moves.findLast((move) => move.do === "retry")?.t ?? 0);
    } catch (error) {
      if (!signal.aborted) current.value = { step: "none", reason: reasonOf(error) };
    } finally {
      if (!signal.aborted) endSearch();
    }
  }

  /** `since` is the play time that a timed shot counts from. */
  function show({ shots, afresh }: Hint, since: number): void {
    const { after } = shots[0];
    const due = after && !afresh ? since + after * 1000 / STEPS_PER_SECOND : undefined;
    // A shot at the very start, or one whose moment has gone by, needs a new attempt.
    const missed = after !== undefined && state.time > (due ?? since) + TOO_LATE_MS;
    current.value = afresh || missed
      ? { step: "shown", shots, afresh: true }
      : { step: "shown", shots, afresh, due };
    if (!afresh && !missed) aim.value = wrapAim(shots[0].aim);
  }

  function hear(event: RicochetEvent): void {
    const hint = current.peek();
    const shown = hint.step === "shown" ? hint : undefined;
    if (event.type === "retry") {
      if (shown?.afresh) show({ ...shown, afresh: false }, state.time);
      else dismiss();
    } else if ((event.type === "fire" || event.type === "throw") && !shown?.afresh) {
      const [made, ...shots] = shown?.shots ?? [];
      const followed = made && Math.abs(turnBetween(made.aim, event.aim)) <= ON_THE_LINE;
      // There is no time to ask again before a timed shot.
      if (followed && shots[0]?.after !== undefined) show({ shots, afresh: false }, state.time);
      else dismiss();
    }
  }

  const stops = [
    session.onEvents((events) => events.forEach(hear)),
    session.revision.subscribe(() => {
      const hint = current.peek();
      const late = hint.step === "shown" && state.time > (hint.due ?? Infinity) + TOO_LATE_MS;
      if (late || (hint.step !== "off" && state.scene.bandits === 0)) dismiss();
    }),
    dismiss,
  ];
  return {
    current,
    accept,
    dismiss,
    ask(): void {
      if (state.hinted) void accept();
      else if (current.peek().step !== "searching") current.value = { step: "offered" };
    },
    aim(): number | undefined {
      const hint = current.peek();
      return hint.step === "shown" && !hint.afresh ? wrapAim(hint.shots[0].aim) : undefined;
    },
    dispose: () => stops.forEach((stop) => stop()),
  };
}
