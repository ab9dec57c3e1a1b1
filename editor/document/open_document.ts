/** Which document is open. It follows the address, and the address follows it. */
import { batch, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Message, message } from "../../game/core/message.ts";
import { loadSchemas } from "../../game/level/schema/schema.ts";
import { adminToken, editKeys } from "../../game/library/credentials.ts";
import { reasonOf } from "../../game/ui/words/language.ts";
import { toast } from "../../game/ui/controls/notices.tsx";
import { commitFields } from "../../game/ui/controls/typing.ts";
import { go, route, routeHref } from "../../game/ui/page/route.ts";
import { loadEditor } from "../editors.ts";
import { closeOverlays, dialog, player } from "../overlays.ts";
import { resumePlaytest } from "../playing.tsx";
import { services } from "../services.ts";
import { isDamage } from "../storage/salvage.ts";
import { createDocument, type LevelDocument, type Source } from "./document.ts";
import { claimOriginal } from "./remix.ts";
import { sourceAt } from "./sources.ts";

const open = signal<LevelDocument>();
const loading = signal(true);
const failure = signal<Message>();
/** Documents that were left in mid-save. Each stays alive until that ends, to settle its draft. */
const stillSaving = new Set<LevelDocument>();
let latestRequest = {};

export const openDocument: ReadonlySignal<LevelDocument | undefined> = open;
export const isOpening: ReadonlySignal<boolean> = loading;
/** Why the address opened nothing, when there was no document to stay with. */
export const openingFailure: ReadonlySignal<Message | undefined> = failure;

export function followRoutes(): void {
  route.subscribe((parts) => void switchTo(() => sourceAt(parts, services())));
  effect(() => {
    const href = open.value?.href.value;
    // The address must not change under the player: leaving it goes back in the history, and a
    // different address there would open the document afresh.
    if (!href || loading.value || player.value) return;
    // Unlike `redirect`, this does not count as a change of route.
    if (href !== location.hash) history.replaceState(null, "", href);
  });
  effect(() => {
    const [doc] = [open.value, editKeys.value, adminToken.value];
    // If the server does not answer, a remix stays one until it is opened again.
    if (doc) claimOriginal(doc).catch(() => {});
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
  return switchTo(() => sourceAt(parts, services()), true);
}

async function switchTo(find: () => Promise<Source | undefined>, quietly = false): Promise<void> {
  const request = latestRequest = {};
  // A dialog that the author opens while the page is still loading its first level stays open.
  const isFromNothing = !open.peek() && !dialog.peek() && !player.peek();
  loading.value = true;
  // Back leaves a field without taking its focus, and its document is about to be closed.
  commitFields(message("controls.notChanged"));
  try {
    const source = await find();
    const game = source?.level.game;
    const parts = game ? await Promise.all([loadEditor(game), loadSchemas(game)]) : undefined;
    if (request !== latestRequest) return;
    const left = open.peek();
    const next = source && parts && (documentHolding(source) ??
      createDocument(source, { editor: parts[0], schemas: parts[1] }, services()));
    batch(() => {
      open.value = next;
      failure.value = undefined;
      if (!quietly && !isFromNothing) closeOverlays();
      if (next && !left) resumePlaytest(next);
    });
    if (left && left !== next) void close(left);
    const damage = source?.warnings?.find(isDamage);
    if (damage) toast(message("editor.damaged", { first: damage.message }), { kind: "error" });
    if (left && !quietly) offerWayBack(left);
  } catch (error) {
    if (request !== latestRequest) return;
    if (open.peek()) toast(reasonOf(error), { kind: "error" });
    else failure.value = reasonOf(error);
  } finally {
    if (request === latestRequest) loading.value = false;
  }
}

/** The live document of a source's draft, if it has one. Two would each save a level. */
function documentHolding({ draft }: Source): LevelDocument | undefined {
  const href = draft && routeHref("draft", draft.key);
  return [...stillSaving, open.peek()].find((doc) =>
    doc?.saving.peek() && doc.href.peek() === href
  );
}

/** Lets a document's saves end first, and says so if they failed. */
async function close(doc: LevelDocument): Promise<void> {
  if (stillSaving.has(doc)) return;
  if (!doc.saving.peek()) return doc.dispose();
  stillSaving.add(doc);
  while (doc.saving.peek()) await doc.saving.peek();
  stillSaving.delete(doc);
  if (doc === open.peek()) return;
  doc.dispose();
  const reason = doc.saveFailure.peek()?.reason;
  if (!reason) return;
  const text = message("editor.leftUnsaved", { title: doc.level.peek().title, reason });
  toast(text, { kind: "error", action: wayBackTo(doc) });
}

function wayBackTo({ href }: LevelDocument): { label: Message; run(): void } {
  return { label: message("editor.goBack"), run: () => go(href.peek()) };
}

function offerWayBack(left: LevelDocument): void {
  const href = left.href.peek();
  if (!left.changed.peek() || href === open.peek()?.href.peek()) return;
  toast(message("editor.leftAsDraft", { title: left.level.peek().title }), {
    action: wayBackTo(left),
  });
}
