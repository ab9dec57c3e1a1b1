/** Between the pack that the author gathers in the browser and the packs on the server. */
import { hrefs } from "../../../game/app/routes.ts";
import type { Pack } from "../../../game/core/level.ts";
import { message } from "../../../game/core/message.ts";
import { loadEntry, loadPack } from "../../../game/library/community/community_client.ts";
import { createOn, remove, replace, restore } from "../../../game/library/http/shelf_requests.ts";
import type { Saved } from "../../../game/library/library.ts";
import { hasCode } from "../../../game/library/library_error.ts";
import { toast, toastError } from "../../../game/ui/controls/notices.tsx";
import { siteUrl } from "../../../game/ui/page/build_info.ts";
import { reasonOf } from "../../../game/ui/words/language.ts";
import { services } from "../../services.ts";
import { removing } from "../../storage/pack_store.ts";
import { randomKey } from "../../storage/random_key.ts";
import { offerRestore } from "../listing.ts";

/** The answers to a change that leave the author a choice: to replace the pack, or publish anew. */
const CONFLICTS = ["stale", "not_found", "forbidden", "unauthorized"] as const;

export function packUrl(id: string): string {
  return siteUrl() + hrefs.published(id);
}

export function isDeleted(id: string): Promise<boolean> {
  return loadEntry({ shelf: "packs", id }).then(
    () => false,
    (error) => hasCode(error, "not_found"),
  );
}

/** Replaces the pack that was published before, if there is one. A conflict is put to the author. */
export async function publishPack(pack: Pack, before?: Saved): Promise<void> {
  try {
    const published = await (before
      ? replace({ shelf: "packs", id: before.id }, pack, before.version)
      : createOn("packs", pack));
    await services().pack.change((gathered) => ({ ...gathered, published }));
    toast(message("community.packPublished", { title: pack.title }), {
      action: {
        label: message("app.play"),
        run: () =>
          location.assign(packUrl(published.id)),
      },
    });
  } catch (error) {
    const isStale = hasCode(error, "stale");
    if (!before || !CONFLICTS.some((code) => hasCode(error, code))) throw error;
    const instead = isStale ? { id: before.id, version: "*" } : undefined;
    toast(reasonOf(error), {
      kind: "error",
      action: {
        label: message(isStale ? "community.replaceAnyway" : "community.publishAsNew"),
        run: () => void publishPack(pack, instead).catch(toastError),
      },
    });
  }
}

/** Makes a published pack the gathered one. The levels that were gathered go to the trash. */
export async function gatherPublished(id: string): Promise<void> {
  const { pack: store } = services();
  const [{ pack: { levels, ...heading }, version }, before] = await Promise.all([
    loadPack(id),
    store.load(),
  ]);
  // It is gathered already, perhaps with changes that are not published yet.
  if (before.published?.id === id && before.published.version === version) return;
  const entries = levels.map((level) => ({ key: randomKey(), level }));
  await store.change((gathered) => ({
    ...removing(...gathered.entries.map(({ key }) => key))(gathered),
    heading,
    entries,
    published: { id, version },
  }));
  if (before.entries.length > 0) toast(message("community.gatheredToTrash"));
}

export async function trashPack(id: string, title: string): Promise<void> {
  await remove({ shelf: "packs", id });
  offerRestore(message("library.trashed", { title }), () => restore({ shelf: "packs", id }));
}
