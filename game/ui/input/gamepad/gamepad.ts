/** Polls the gamepads and hands their buttons to a game or a menu. Loaded when one first connects. */
import { message } from "../../../core/message.ts";
import { toast } from "../../controls/notices.tsx";
import { loadMessages } from "../../words/language.ts";
import { actionsIn, padInUse, padList } from "../actions.ts";
import { activePane, mayTakeFocus, PAGE } from "../pane.tsx";
import { focusedIn, leadOf } from "./focus.ts";
import { showPadInUse } from "./in_use.ts";
import { menuActions } from "./menus.ts";
import { PadList } from "./pad_list.tsx";
import { createPresser, type Target } from "./presses.ts";
import { connectedPads, type Reading, readPads } from "./reading.ts";

const presser = createPresser();
let reading: Reading | undefined;
let frame = 0;

showPadInUse();
addEventListener("gamepaddisconnected", followPads);
document.addEventListener("visibilitychange", followPads);

export async function welcome({ mapping }: Gamepad): Promise<void> {
  padInUse.value = true;
  followPads();
  await loadMessages("gamepad");
  toast(message(mapping === "standard" ? "gamepad.connected" : "gamepad.unknown"));
}

/** Polls only while a pad is connected and the page can be seen. */
function followPads(): void {
  const connected = connectedPads().length > 0;
  padList.value = connected ? PadList : undefined;
  if (!connected) padInUse.value = false;
  presser.reset();
  cancelAnimationFrame(frame);
  if (connected && !document.hidden) frame = requestAnimationFrame(poll);
}

function poll(): void {
  frame = requestAnimationFrame(poll);
  // Every frame of a page sees the pad, but only the one that was entered may act on it.
  if (!mayTakeFocus()) return presser.reset();
  reading = readPads(connectedPads(), reading?.leaning);
  const target = currentTarget();
  const pressed = presser.update(reading, target, performance.now());
  if (pressed) dispatchEvent(new Event("padpress"));
  if (pressed || reading.tilt) padInUse.value = true;
  const { scope } = target;
  if (scope && padInUse.peek() && !focusedIn(scope)) leadOf(scope)?.focus({ preventScroll: true });
}

/** The dialog on top, or else the game that has the keys, or else the page. */
function currentTarget(): Target & { scope?: HTMLElement } {
  const pane = activePane();
  const dialog = PAGE.dialogs.peek().at(-1) ?? pane.dialogs.peek().at(-1);
  if (dialog) return { id: dialog, scope: dialog, actions: menuActions(dialog) };
  const actions = actionsIn(pane);
  if (actions.some(({ pad }) => pad)) return { id: pane.tables.peek()[0], actions };
  return { id: location.hash, scope: document.body, actions: menuActions(document.body) };
}
