import { VERDICT_SEED } from "../game/core/assess.ts";
import type { Level } from "../game/core/level.ts";
import { encodeShare, LONGEST_SHARE } from "../game/level/share.ts";
import { ask } from "../game/ui/solving/ask.ts";
import { siteUrl } from "../game/ui/page/build_info.ts";
import { routeHref } from "../game/ui/page/route.ts";
import { withProof } from "./document/levels.ts";

/** If the solver needs longer than this to find a proof, the link carries the proof. */
const AT_ONCE_MS = 2000;

/** A link that holds the level, and its proof only if that would be hard to find again. There is none for a level that is too large. */
export async function shareLink(level: Level): Promise<string | undefined> {
  const bare = withProof(level, undefined);
  const needsProof = level.solution && !await isProvenAtOnce(bare);
  const payload = await encodeShare(needsProof ? level : bare);
  return payload.length > LONGEST_SHARE ? undefined : siteUrl() + routeHref("shared", payload);
}

function isProvenAtOnce(level: Level): Promise<boolean> {
  return ask(level.game, { signal: AbortSignal.timeout(AT_ONCE_MS) }).solve(level, VERDICT_SEED)
    .then(({ verdict }) => verdict === "winnable", () => false);
}
