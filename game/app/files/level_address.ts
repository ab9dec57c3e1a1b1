import type { Level } from "../../core/level.ts";
import { encodeShare, LONGEST_SHARE } from "../../level/share.ts";
import { hrefs } from "../routes.ts";
import { keepLevel } from "./opened_files.ts";

/**
 * An address at which a reload finds a level that is stored nowhere. The level travels in it or,
 * if it is too large for that, stays in this browser.
 */
export async function addressOf(level: Level): Promise<string> {
  const payload = await encodeShare(level);
  return payload.length > LONGEST_SHARE
    ? hrefs.opened(await keepLevel(level))
    : hrefs.shared(payload);
}
