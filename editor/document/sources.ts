/** What each of the editor's routes opens. */
import type { Level, Problem } from "../../game/core/level.ts";
import { message, Refusal } from "../../game/core/message.ts";
import { GAME_NAMES } from "../../game/level/games.ts";
import { levelFrom } from "../../game/level/read.ts";
import { decodeShare } from "../../game/level/share.ts";
import { library } from "../../game/library/current.ts";
import { t, wordingOf } from "../../game/ui/words/language.ts";
import { toast } from "../../game/ui/controls/notices.tsx";
import { go, routeHref } from "../../game/ui/page/route.ts";
import { storedSignal } from "../../game/ui/page/stored.ts";
import { loadEditor } from "../editors.ts";
import type { Source } from "./document.ts";
import { type Draft, listDrafts, loadDraft } from "./drafts.ts";
import { markedTitle } from "./levels.ts";
import { idOfSavedDraft } from "./saved_drafts.ts";

/** The name that the author last gave, which their new levels start with. */
export const authorName = storedSignal("author", "");

/** Gives nothing where the start screen is due. Throws a `Refusal` for a route that leads nowhere. */
export async function sourceAt(route: string[]): Promise<Source | undefined> {
  const [kind, name = "", template = 0] = route;
  const href = routeHref(...route);
  if (kind === undefined) return (await listDrafts()).map(fromDraft)[0];
  if (kind === "start") return undefined;
  if (kind === "level") return await fromLibrary(name, href);
  if (kind === "remix") return { level: remixOf((await library().load(name)).level), href };
  if (kind === "shared") {
    const level = await decodeShare(name);
    return { level, href, warnings: await warningsOf(level) };
  }
  if (kind === "new" && GAME_NAMES.includes(name)) {
    const { templates } = await loadEditor(name);
    return { level: startedFrom((templates[Number(template)] ?? templates[0]).level), href };
  }
  if (kind !== "draft") throw new Refusal(message("editor.noSuchRoute"));
  const draft = await loadDraft(name);
  if (draft) return fromDraft(draft);
  const id = idOfSavedDraft(href);
  if (!id) throw new Refusal(message("editor.draftGone"));
  return await fromLibrary(id, routeHref("level", id));
}

/** A template or a shape as the author's own new level. */
export function startedFrom(level: Level, title = t("editor.untitled")): Level {
  return { ...level, title, author: authorName.peek() };
}

export function remixOf(original: Level): Level {
  const { translations: _translations, ...level } = original;
  const { title, description } = wordingOf(original);
  return startedFrom({ ...level, description }, markedTitle(title, t("editor.remixMark")));
}

function fromDraft(draft: Draft): Source {
  return { level: draft.level, saved: draft.saved, warnings: draft.warnings, draft };
}

/** A saved level comes with its unsaved changes, unless it has been saved again since. */
async function fromLibrary(id: string, href: string): Promise<Source> {
  const drafts = (await listDrafts()).filter((draft) => draft.saved?.id === id);
  const stored = await library().load(id).catch((error) => {
    if (drafts.length === 0) throw error;
  });
  if (!stored) return fromDraft(drafts[0]);
  const { level, version } = stored;
  const current = drafts.find((draft) => draft.saved?.version === version);
  if (current) return fromDraft(current);
  if (!await library().canEdit(id)) {
    toast(message("editor.remixOnly"));
    return { level: remixOf(level), href };
  }
  if (drafts.length > 0) {
    const run = (): void => go(routeHref("draft", drafts[0].key));
    toast(message("editor.olderDraft"), { action: { label: message("editor.openDraft"), run } });
  }
  return { level, saved: { id, version }, href, warnings: await warningsOf(level) };
}

/** Unknown keys ride along in a level, and only the reader can tell them. */
async function warningsOf(level: Level): Promise<Problem[]> {
  return (await levelFrom(level)).warnings;
}
