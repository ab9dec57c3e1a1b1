/** The links that are handed to other people. */
import { VERDICT_SEED } from "../../core/assess.ts";
import type { Level } from "../../core/level.ts";
import { type Dare, encodeDare } from "../../level/dare.ts";
import { encodeShare, LONGEST_SHARE } from "../../level/share.ts";
import { ask } from "../../ui/solving/ask.ts";
import { hrefs } from "../routes.ts";

/** If the solver needs longer than this to find a proof, the link carries the proof. */
const AT_ONCE_MS = 2000;

/**
 * The route that holds a level, and its proof only if that would be hard to find again. There is
 * none for a level that is too large.
 */
export async function holdingHref(level: Level): Promise<string | undefined> {
  const { solution, ...bare } = level;
  const needsProof = solution && !await isProvenAtOnce(bare);
  const payload = await encodeShare(needsProof ? level : bare);
  return payload.length > LONGEST_SHARE ? undefined : hrefs.shared(payload);
}

/** The route that holds a dare, unless that is too large. */
export async function dareHref(dare: Dare): Promise<string | undefined> {
  const href = hrefs.dare(await encodeDare(dare));
  return href.length > LONGEST_SHARE ? undefined : href;
}

/** HTML that shows a route of `/embed/` in a frame. */
export function embedCode(site: string, href: string, title: string): string {
  const quoted = (text: string): string =>
    `"${text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`;
  const source = quoted(`${site}embed/${href}`);
  return `<iframe src=${source} title=${
    quoted(title)
  } width="100%" height="640" style="border: 0"></iframe>`;
}

function isProvenAtOnce(level: Level): Promise<boolean> {
  return ask(level.game, { signal: AbortSignal.timeout(AT_ONCE_MS) }).solve(level, VERDICT_SEED)
    .then(({ verdict }) => verdict === "winnable", () => false);
}
