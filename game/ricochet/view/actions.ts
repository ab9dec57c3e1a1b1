/** What a player can do by key, button or gamepad. */
import { computed, type Signal } from "@preact/signals";
import {
  Crosshair,
  FastForward,
  Lightbulb,
  RotateCcw,
  RotateCw,
  Smartphone,
  Undo2,
} from "lucide-preact";
import type { Label } from "../../messages/catalogue.ts";
import type { UiAction } from "../../ui/input/actions.ts";
import { followState } from "../../ui/session.ts";
import { isSettled } from "../physics/scene.ts";
import { direction } from "../physics/trig.ts";
import type { RicochetState } from "../rules.ts";
import { COARSE_TURN, FINE_TURN, type Gun, mayRetry } from "./gun.ts";
import type { Hinter } from "./hint/hinter.ts";

export type PlayerActions = Record<
  | "left"
  | "right"
  | "raise"
  | "lower"
  | "nudgeLeft"
  | "nudgeRight"
  | "tryAgain"
  | "fire"
  | "faster"
  | "retry"
  | "hint"
  | "acceptHint"
  | "declineHint"
  | "turnRoom",
  UiAction
>;

export function playerActions(
  gun: Gun,
  hinter: Hinter,
  turned: Signal<boolean>,
  remembered: Signal<boolean | null>,
): PlayerActions {
  /** As a computed value, it does not draw a button again at each tick of the game. */
  function when(holds: (state: RicochetState) => boolean): () => boolean {
    const held = computed(() => holds(followState(gun.session)));
    return () => held.value;
  }
  const upward = (): number => direction(gun.aim.peek() / 100).x < 0 ? -FINE_TURN : FINE_TURN;
  const aiming = (label: Label, turn: () => number): UiAction => ({
    label,
    repeats: true,
    run: ({ shift }) => gun.turn(shift ? turn() / 10 : turn()),
  });
  const isOffered = (): boolean => hinter.current.value.step === "offered";
  const padLabel = "gamepad.fine";
  return {
    left: {
      ...aiming("ricochet.doesCoarse", () => COARSE_TURN),
      key: "ArrowLeft",
      pad: "ArrowLeft",
    },
    right: {
      ...aiming("ricochet.doesCoarse", () => -COARSE_TURN),
      key: "ArrowRight",
      pad: "ArrowRight",
    },
    raise: { ...aiming("ricochet.doesFine", upward), key: "ArrowUp", pad: "ArrowUp", padLabel },
    lower: {
      ...aiming("ricochet.doesFine", () => -upward()),
      key: "ArrowDown",
      pad: "ArrowDown",
      padLabel,
    },
    nudgeLeft: { ...aiming("ricochet.aimLeft", () => FINE_TURN), icon: RotateCcw },
    nudgeRight: { ...aiming("ricochet.aimRight", () => -FINE_TURN), icon: RotateCw },
    // Not H again, or a bounced key would pay before the price had been read. On a pad it
    // takes the button of `fire`, so it comes before that.
    acceptHint: {
      label: "gunplay.showHint",
      key: "Y",
      pad: "A",
      help: false,
      enabled: isOffered,
      run: hinter.accept,
    },
    // Before `fire`, whose keys it takes once an attempt has failed.
    tryAgain: {
      label: "ricochet.tryAgain",
      key: ["R", "Space", "Enter"],
      pad: ["A", "X"],
      help: false,
      enabled: when(({ failure }) => failure !== undefined),
      run: gun.retry,
    },
    fire: {
      label: "ricochet.fire",
      icon: Crosshair,
      key: ["Space", "Enter"],
      pad: ["A", "RT"],
      run: gun.trigger,
    },
    faster: {
      label: "ricochet.faster",
      icon: FastForward,
      key: "F",
      pad: "RB",
      help: { label: "ricochet.doesFaster" },
      enabled: when(({ scene }) => !isSettled(scene)),
      pressed: () => gun.hurrying.value,
      run: () => gun.hurry(!gun.hurrying.peek()),
    },
    retry: {
      label: "ricochet.retry",
      icon: Undo2,
      key: "R",
      pad: "X",
      enabled: when(mayRetry),
      run: gun.retry,
    },
    hint: {
      label: "gunplay.hint",
      icon: Lightbulb,
      key: "H",
      pad: "Y",
      enabled: when(({ outcome, scene }) => outcome === "playing" && scene.bandits > 0),
      run: hinter.ask,
    },
    declineHint: {
      label: "gunplay.notNow",
      key: "Escape",
      pad: "B",
      help: false,
      enabled: () => isOffered() || hinter.current.value.step === "searching",
      run: hinter.dismiss,
    },
    turnRoom: {
      label: "ricochet.turnRoom",
      icon: Smartphone,
      pressed: () => turned.value,
      run: () => remembered.value = turned.value = !turned.value,
    },
  };
}
