/** Which document is open. It follows the address, and the address follows it. */
import { batch, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Message, message } from "../../game/core/message.ts";
import { loadFormat } from "../../game/level/games.ts";
import { reasonOf } from "../../game/ui/words/language.ts";
import { toast } from "../../game/ui/controls/notices.tsx";
import { go, route, routeHref } from "../../game/ui/page/route.ts";
import { loadEditor } from "../editors.ts";
import { closeOverlays, player } from "../overlays.ts";
import { createDocument, type LevelDocument, type Source } from "./document.ts";
import { savesSettled } from "./saving.ts";
import { sourceAt } from "./sources.ts";

const open = signal<LevelDocument>();
const loading = signal(true);
const failure = signal<Message>();
let latestRequest = {};

export const openDocument: ReadonlySignal<LevelDocument | undefined> = open;
export const isOpening: ReadonlySignal<boolean> = loading;
/** Why the address opened nothing, when there was no document to stay with. */
export const openingFailure: ReadonlySignal<Message | undefined> = failure;

export function followRoutes(): void {
  route.subscribe((parts) => void switchTo(() => sourceAt(parts)));
  effect(() => {
    const href = open.value?.href.value;
    // Leaving the player goes back, which would reopen the document if the address had changed.
    if (!href || loading.value || player.value) return;
    // Unlike `redirect`, this does not count as a change of route.
    if (href !== location.hash) history.replaceState(null, "", href);
  });
}

/** Opens a level as a document of its own. Back returns to the one that was open. */
export function openSource(source: Source): Promise<void> {
  history.pushState(null, "", location.href);
  return switchTo(() => Promise.resolve(source));
}

/** Follows a route, even the one already shown. */
export function openRoute(...parts: string[]): void {
  const href = routeHref(...parts);
  if (href === location.hash) closeOverlays();
  else go(href);
}

/** Opens a route in place of a document whose draft has been discarded. */
export function replaceDiscarded(parts: string[]): Promise<void> {
  history.replaceState(null, "", routeHref(...parts));
  return switchTo(() => sourceAt(parts), true);
}

async function switchTo(find: () => Promise<Source | undefined>, quietly = false): Promise<void> {
  const request = latestRequest = {};
  loading.value = true;
  try {
    await savesSettled();
    const source = await find();
    const game = source?.level.game;
    const parts = game ? await Promise.all([loadEditor(game), loadFormat(game)]) : undefined;
    if (request !== latestRequest) return;
    const left = open.peek();
    const next = source && parts && createDocument(source, ...parts);
    left?.dispose();
    batch(() => {
      open.value = next;
      failure.value = undefined;
      if (!quietly) closeOverlays();
    });
    if (left && !quietly) offerWayBack(left);
  } catch (error) {
    if (request !== latestRequest) return;
    if (open.peek()) toast(reasonOf(error), { kind: "error" });
    else failure.value = reasonOf(error);
  } finally {
    if (request === latestRequest) loading.value = false;
  }
}

function offerWayBack(left: LevelDocument): void {
  const href = left.href.peek();
  if (!left.changed.peek() || href === open.peek()?.href.peek()) return;
  toast(message("editor.leftAsDraft", { title: left.level.peek().title }), {
    action: { label: message("editor.goBack"), run: go.bind(null, href) },
  });
}
