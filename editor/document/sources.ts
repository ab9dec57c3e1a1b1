/** What each of the editor's routes opens. */
import { recallLevel } from "../../game/app/files/opened_files.ts";
import type { Level, Problem } from "../../game/core/level.ts";
import { message, Refusal } from "../../game/core/message.ts";
import { GAME_NAMES } from "../../game/level/games.ts";
import { levelFrom } from "../../game/level/read.ts";
import { decodeShare } from "../../game/level/share.ts";
import { go, routeHref } from "../../game/ui/page/route.ts";
import { loadEditor } from "../editors.ts";
import type { Services } from "../services.ts";
import type { Draft } from "../storage/draft.ts";
import { salvage } from "../storage/salvage.ts";
import { idOfSavedDraft } from "../storage/saved_drafts.ts";
import type { Source } from "./document.ts";
import { differsInProofAtMost } from "./levels.ts";
import { remixOf, startedFrom } from "./remix.ts";

/** Gives nothing where the start screen is due. Throws a `Refusal` for a route that leads nowhere. */
export async function sourceAt(route: string[], services: Services): Promise<Source | undefined> {
  const { drafts, library } = services;
  const [kind, name = "", template = 0] = route;
  const href = routeHref(...route);
  if (kind === undefined) return (await drafts.list()).map(fromDraft)[0];
  if (kind === "start") return undefined;
  if (kind === "draft") return await fromDrafts(name, services);
  if (kind === "level") return await fromLibrary(name, services);
  if (kind === "packed") return await fromPack(name, services);
  if (kind === "remix" && route.length > 2) {
    const { playedAt } = await import("./played_levels.ts");
    return { level: remixOf((await playedAt(route.slice(1))).level), href };
  }
  if (kind === "remix") return { level: remixOf((await library.load(name)).level), href };
  if (kind === "shared" || kind === "opened") {
    const level = await (kind === "shared" ? decodeShare : recallLevel)(name);
    return { level, href, warnings: await warningsOf(level) };
  }
  if (kind === "new" && GAME_NAMES.includes(name)) {
    const { templates } = await loadEditor(name);
    return { level: startedFrom((templates[Number(template)] ?? templates[0]).level), href };
  }
  throw new Refusal(message("editor.noSuchRoute"));
}

function fromDraft(draft: Draft): Source {
  return { ...draft, draft };
}

/** A draft's address always gives that draft, even from the trash, or the level it was saved as. */
async function fromDrafts(key: string, services: Services): Promise<Source> {
  const draft = await services.drafts.load(key);
  // If the store refuses, the draft opens all the same, and its next edit takes it out of the trash.
  if (draft?.discarded) await services.drafts.restore(key).catch(() => {});
  if (draft) return fromDraft(draft);
  const id = idOfSavedDraft(routeHref("draft", key));
  if (!id) throw new Refusal(message("editor.draftGone"));
  return await fromLibrary(id, services);
}

/** A saved level comes with its unsaved changes, unless it has been saved again since. */
async function fromLibrary(id: string, services: Services): Promise<Source> {
  const { library, toast } = services;
  const href = routeHref("level", id);
  const drafts = await draftsWhere(({ saved }) => saved?.id === id, services);
  const stored = await library.load(id).catch((error) => {
    if (drafts.length === 0) throw error;
  });
  if (!stored) return fromDraft(drafts[0]);
  const { level, version } = stored;
  const current = drafts.find(({ saved, unanswered }) => saved?.version === version || unanswered);
  if (current) return fromDraft(current);
  if (!await library.canEdit(id)) {
    toast(message("editor.remixOnly"));
    const remix = remixOf(level);
    return { level: remix, href, original: { id, version, remixTitle: remix.title } };
  }
  if (drafts.length > 0) {
    const run = (): void => go(routeHref("draft", drafts[0].key));
    toast(message("editor.olderDraft"), { action: { label: message("editor.openDraft"), run } });
  }
  return { level, saved: { id, version }, href, warnings: await warningsOf(level) };
}

/** A level of the gathered pack, or the draft that last changed it. */
async function fromPack(key: string, services: Services): Promise<Source> {
  const entry = (await services.pack.load()).entries.find((entry) => entry.key === key);
  if (!entry) throw new Refusal(message("library.notInPack"));
  const { level, dropped } = await salvage(entry.level);
  const [draft] = await draftsWhere(
    (draft) => draft.packKey === key && differsInProofAtMost(draft.level, level),
    services,
  );
  services.toast(message("library.editsGoToPack"));
  if (draft) return fromDraft(draft);
  return { level, warnings: dropped, packKey: key, href: routeHref("packed", key) };
}

/** This tab's own come first, and then the latest. */
async function draftsWhere(
  test: (draft: Draft) => boolean,
  { drafts }: Services,
): Promise<Draft[]> {
  const isOwn = ({ tab }: Draft): number => Number(tab === drafts.tab.id);
  return (await drafts.list()).filter(test).sort((a, b) => isOwn(b) - isOwn(a));
}

/** Unknown keys ride along in a level, and only the reader can tell them. */
async function warningsOf(level: Level): Promise<Problem[]> {
  return (await levelFrom(level)).warnings;
}
