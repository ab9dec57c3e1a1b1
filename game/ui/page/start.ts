import type { Area } from "../../messages/catalogue.ts";
import { announce } from "../controls/notices.tsx";
import { guardDoubleClicks } from "../input/double_click.ts";
import { followLanguage, loadMessages } from "../words/language.ts";
import { followAddress } from "./route.ts";

/** Sets up all that a page has one of. Call it once, and render when it is done. */
export async function startPage(...areas: Area[]): Promise<void> {
  followAddress();
  followLanguage();
  guardDoubleClicks();
  // What was said of one page is not left for a screen reader to find on the next.
  addEventListener("hashchange", () => announce(""));
  await loadMessages("app", "controls", ...areas);
}
