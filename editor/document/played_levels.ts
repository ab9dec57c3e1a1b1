import { findInPublished } from "../../game/app/community/find_published.ts";
import { findDaily } from "../../game/app/daily/find_daily.ts";
import { findInPack, findOpened, findShared, type Found } from "../../game/app/pages/find_level.ts";
import { message, Refusal } from "../../game/core/message.ts";

/** The level at one of the player's addresses, for a level that has no id. */
export function playedAt([kind, first, second]: string[]): Promise<Found> {
  // A dare begins with the payload of a shared level.
  if (kind === "shared" || kind === "dare") return findShared(first);
  if (kind === "opened") return findOpened(first);
  if (kind === "daily") return findDaily(first, second);
  if (kind === "pack") return findInPack(first, Number(second));
  if (kind === "published") return findInPublished(first, Number(second));
  throw new Refusal(message("editor.noSuchRoute"));
}
