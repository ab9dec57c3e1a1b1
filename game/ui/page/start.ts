import type { Area } from "../../messages/catalogue.ts";
import { announce, toastError } from "../controls/notices.tsx";
import { guardDoubleClicks } from "../input/double_click.ts";
import { followLanguage, loadMessages } from "../words/language.ts";
import { buildInfo } from "./build_info.ts";
import { followAddress } from "./route.ts";

/**
 * Sets up all that a page has one of. Call it once, and render when it is done. It is never done
 * in another site's frame, unless the page is made for that.
 */
export async function startPage(...areas: Area[]): Promise<void> {
  followAddress();
  followLanguage();
  guardDoubleClicks();
  addEventListener("gamepadconnected", ({ gamepad }) => {
    import("../input/gamepad/gamepad.ts").then(({ welcome }) => welcome(gamepad)).catch(toastError);
  });
  // What was said of one page is not left for a screen reader to find on the next.
  addEventListener("hashchange", () => announce(""));
  await loadMessages("app", "controls", ...areas);
  if (buildInfo().alone || !isInForeignFrame()) return;
  (await import("./framed.ts")).leaveFrame();
  await new Promise(() => {});
}

/** `frameElement` is hidden from a frame whose parent has another origin. */
function isInForeignFrame(): boolean {
  let inner: Window = globalThis.self;
  while (inner.frameElement) inner = inner.parent;
  return inner !== top;
}
