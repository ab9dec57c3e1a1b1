/** What a result card says. */
import { formatExactTime } from "../../../../core/clock.ts";
import type { Level } from "../../../../core/level.ts";
import { buildInfo, siteUrl } from "../../../../ui/page/build_info.ts";
import { formatNumber } from "../../../../ui/words/format.ts";
import { gameName, language, t, wordingOf } from "../../../../ui/words/language.ts";
import { hrefs } from "../../../routes.ts";
import { figuresOf, isRecord, leadsWithTime, type ResultProps } from "../result_props.ts";

/** The QR code of a longer address is too fine to scan from a picture that a chat has shrunk. */
const LONGEST_ADDRESS = 420;

/** All in words, in the page's language. */
export interface Card {
  title: string;
  subtitle: string;
  /** Absent for an endless game. */
  stars?: number;
  score: string;
  /** Over the score. */
  scoreLabel: string;
  record: boolean;
  figures: { label: string; value: string }[];
  date: string;
  address?: string;
}

export async function cardOf(props: ResultProps): Promise<Card> {
  const { session: { state }, game, attempt: { level }, begun } = props;
  const record = isRecord(props);
  const timed = leadsWithTime(props);
  const where = [gameName(level.game), props.subtitle, begun.relaxed && t("result.relaxed")];
  return {
    title: wordingOf(level).title,
    subtitle: where.filter(Boolean).join(" · "),
    stars: state.outcome === "won" ? game.stars(state) : undefined,
    score: timed ? formatExactTime(state.time) : formatNumber(state.score),
    scoreLabel: t(record ? "result.record" : timed ? "app.time" : "app.score"),
    record,
    figures: figuresOf(props),
    date: new Date().toLocaleDateString(language.value, { dateStyle: "long" }),
    // A card without an address is better than none, as when the network has gone.
    address: await addressOf(level, props.href).catch(() => undefined),
  };
}

/** The level's own address or else a share link, if that is short enough. */
async function addressOf(level: Level, href?: string): Promise<string | undefined> {
  if (buildInfo().alone === "file") return;
  const address = siteUrl() + (href ?? await shareHref(level));
  return address.length <= LONGEST_ADDRESS ? address : undefined;
}

async function shareHref({ solution: _solution, ...level }: Level): Promise<string> {
  const { encodeShare } = await import("../../../../level/share.ts");
  return hrefs.shared(await encodeShare(level));
}
