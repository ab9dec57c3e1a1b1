/** The pack that the author is putting together. */
import type { Level, Pack } from "../../game/core/level.ts";
import { LIMITS } from "../../game/core/limits.ts";
import { message } from "../../game/core/message.ts";
import { highestFormat } from "../../game/core/versions.ts";
import { toast } from "../../game/ui/controls/notices.tsx";
import { t } from "../../game/ui/words/language.ts";
import type { LevelDocument } from "../document/document.ts";
import { provenLevel } from "../document/proven.ts";
import { services } from "../services.ts";
import { type GatheredPack, type PackChange, replacing } from "../storage/pack_store.ts";
import { randomKey } from "../storage/random_key.ts";

/** `heading` is taken if the pack has no levels and no title yet. */
export async function addToPack(levels: Level[], heading?: GatheredPack["heading"]): Promise<void> {
  const added = levels.map((level) => ({ key: randomKey(), level }));
  await growPack((pack) => ({
    ...pack,
    heading: heading && !pack.heading.title && !pack.entries.length ? heading : pack.heading,
    entries: [...pack.entries, ...added],
  }));
}

/** A level that was opened from the pack is in it already, and is not added again. */
export async function addDocumentToPack(doc: LevelDocument): Promise<void> {
  const level = await provenLevel(doc);
  const entry = (await services().pack.load()).entries.find(({ key }) => key === doc.packKey);
  await (entry ? growPack(replacing(entry.key, level)) : addToPack([level]));
}

/** Makes a change unless it would overfill the pack, and says how that went. */
export async function growPack(change: PackChange): Promise<void> {
  const { pack } = services();
  const count = change(await pack.load()).entries.length;
  if (count > LIMITS.packLevels) {
    return toast(message("library.packFull", { limit: LIMITS.packLevels }), { kind: "error" });
  }
  await pack.change(change);
  if (pack.failed.peek()) toast(message("library.packNotKept"), { kind: "error" });
  else toast(message("library.addedToPack", { count }));
}

/** Gathered levels as the pack that is shared, exported or published. */
export function packOf(heading: GatheredPack["heading"], entries: { level: Level }[]): Pack {
  const levels = entries.map(({ level }) => level);
  const title = heading.title.trim() || t("editor.untitled");
  return { ...heading, format: highestFormat(levels.map(({ format }) => format)), title, levels };
}
