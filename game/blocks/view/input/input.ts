/** Turns keys and a gamepad's buttons into moves. */
import type { UiAction } from "../../../ui/input/actions.ts";
import { isTaken } from "../../../ui/input/keys.ts";
import type { PaneState } from "../../../ui/input/pane.tsx";
import type { Session } from "../../../ui/session.ts";
import { shifted } from "../../field/field.ts";
import type { Point } from "../../field/pieces.ts";
import type { BlocksState } from "../../state.ts";
import { type ActionName, allows, type BlocksAction } from "../../types.ts";
import { moveOf } from "../settings/bindings.ts";
import { keyNames, preferences } from "../settings/preferences.ts";
import { type Command, MOVES } from "./moves.ts";
import type { Repeater } from "./repeat.ts";

export type BlocksSession = Session<BlocksState, BlocksAction>;

const SHIFTS: Partial<Record<ActionName, Point>> = { left: [-1, 0], right: [1, 0], soft: [0, -1] };

/** Plays a move unless it is plainly blocked: a key held against a wall would fill the replay. */
export function tryMove(session: BlocksSession, action: ActionName): boolean {
  session.now();
  const { level, field, falling, history } = session.state;
  // An undo counts as help, so one that has nothing to take back must not be recorded.
  if (!allows(level, action) || (action === "undo" && history.length < 2)) return false;
  const shift = SHIFTS[action];
  if (shift && !shifted(field, falling.piece, ...shift)) return false;
  return session.play({ do: action });
}

/** A command for the gamepad and the lists of controls. Its keys are heard by `listenToKeyboard`. */
export function actionOf(command: Command, repeater: Repeater, restart: () => void): UiAction {
  return {
    label: `blocks.${command}`,
    help: { keys: keyNames(command).join("\u2002") },
    pad: MOVES[command].gamepad,
    straight: command === "hard",
    run: ({ key }) =>
      command === "restart" ? restart() : repeater.press(`pad ${key}`, command, performance.now()),
    release: (button) => repeater.release(`pad ${button}`, performance.now()),
  };
}

/** Whether a key belongs to the browser: one pressed with a modifier that is no game key. */
function isBrowserShortcut({ ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  const isBound = (code: string): boolean => moveOf(preferences.peek().keys, code) !== undefined;
  return metaKey || (ctrlKey && !isBound("ControlLeft")) || (altKey && !isBound("AltLeft"));
}

/**
 * Game keys are held down, go by their place and may be modifiers, so they are not `UiAction`s.
 * The document hears a key before the pane's actions do, so a move wins. Returns the way to stop.
 */
export function listenToKeyboard(
  session: BlocksSession,
  repeater: Repeater,
  pane: PaneState,
  restart: () => void,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("keydown", (event) => {
    // A key let go while Command is down sends no `keyup` on a Mac.
    if (event.metaKey) repeater.releaseAll();
    const action = moveOf(preferences.peek().keys, event.code);
    if (!action || isTaken(event, pane) || isBrowserShortcut(event)) return;
    event.preventDefault();
    if (event.repeat || session.phase.peek() === "paused") return;
    if (action === "restart") restart();
    else if (session.phase.peek() === "running") {
      repeater.press(event.code, action, performance.now());
    }
  }, { signal });
  addEventListener("keyup", ({ code }) => repeater.release(code, performance.now()), { signal });
  // No `keyup` comes for a key that is let go in another window, or over a menu.
  addEventListener("blur", repeater.releaseAll, { signal });
  addEventListener("contextmenu", repeater.releaseAll, { signal });
  return () => listening.abort();
}
