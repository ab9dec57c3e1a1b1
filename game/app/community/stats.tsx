/** A listed level's or pack's verdict, difficulty, plays, clear rate and likes. */
import {
  BadgeCheck,
  CircleHelp,
  Flag,
  Gamepad2,
  Heart,
  Hourglass,
  type LucideIcon,
  TriangleAlert,
} from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ShelfName } from "../../library/community/community.ts";
import { loadEntry } from "../../library/community/community_client.ts";
import type { ListedEntry } from "../../library/library.ts";
import { formatNumber, formatShare } from "../../ui/words/format.ts";
import { t } from "../../ui/words/language.ts";

/** Each covers a fifth of the difficulties, as in the editor. */
const GRADES = ["veryEasy", "easy", "medium", "hard", "veryHard"] as const;

const VERDICTS = {
  winnable: { icon: BadgeCheck, label: "community.winnable" },
  unwinnable: { icon: TriangleAlert, label: "app.unwinnable" },
  unknown: { icon: CircleHelp, label: "community.unproven" },
  pending: { icon: Hourglass, label: "community.checking" },
} as const;

/** Between looks for a verdict that is still to come. A long queue is not waited for. */
const PAUSES_MS = [1500, 2000, 4000, 8000, 16_000, 32_000];

/** Shows nothing on a static site, whose entries have no stats. */
export function EntryStats(
  props: { shelf: ShelfName; entry: ListedEntry; likes?: number },
): VNode | null {
  const { shelf, entry: listed, likes = listed.likes ?? 0 } = props;
  const { assessed, verdict, difficulty } = useAssessed(shelf, listed);
  const { plays, wins = 0 } = listed;
  if (plays === undefined) return null;
  const state = assessed ? verdict : "pending";
  const grade = GRADES[Math.min(GRADES.length - 1, Math.floor((difficulty ?? 0) * GRADES.length))];
  const rate = formatShare(wins / plays);
  return (
    <div class="stats">
      <p>
        {state && (
          <Figure class={state} icon={VERDICTS[state].icon} text={t(VERDICTS[state].label)} />
        )}
        {typeof difficulty === "number" && <span>{t(`community.${grade}`)}</span>}
      </p>
      <p>
        <Figure
          icon={Gamepad2}
          text={formatNumber(plays)}
          name={t("community.playCount", { count: plays })}
        />
        {plays > 0 && <Figure icon={Flag} text={rate} name={t("community.clearRate", { rate })} />}
        <Figure
          icon={Heart}
          text={formatNumber(likes)}
          name={t("community.likeCount", { count: likes })}
        />
      </p>
    </div>
  );
}

/** With a `name`, that is what a screen reader and a tooltip say in place of the bare figure. */
function Figure(props: { icon: LucideIcon; text: string; name?: string; class?: string }): VNode {
  const { icon: Icon, text, name } = props;
  return (
    <span class={props.class} role={name ? "img" : undefined} aria-label={name} title={name}>
      <Icon size={14} aria-hidden="true" /> {text}
    </span>
  );
}

/** The entry, or a later one that has the verdict which it lacked. */
function useAssessed(shelf: ShelfName, listed: ListedEntry): ListedEntry {
  const [latest, setLatest] = useState({ listed, entry: listed, looks: 0 });
  const { entry, looks } = latest.listed === listed ? latest : { entry: listed, looks: 0 };
  useEffect(() => {
    if (entry.assessed !== false || looks >= PAUSES_MS.length) return;
    const timer = setTimeout(async () => {
      const now = await loadEntry({ shelf, id: listed.id }).catch(() => entry);
      setLatest({ listed, entry: now, looks: looks + 1 });
    }, PAUSES_MS[looks]);
    return () => clearTimeout(timer);
  }, [listed, looks]);
  return entry;
}
