import { Copy } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { formatClock } from "../../core/clock.ts";
import type { Run } from "../../core/run.ts";
import { dateOfDay } from "../../level/days.ts";
import { siteForOthers } from "../../library/challenges/address.ts";
import type { Label } from "../../messages/catalogue.ts";
import { Button } from "../../ui/controls/button.tsx";
import { siteUrl } from "../../ui/page/build_info.ts";
import { copyField } from "../../ui/page/clipboard.ts";
import { useAsync } from "../../ui/page/use_async.ts";
import { formatDay, formatNumber } from "../../ui/words/format.ts";
import { t } from "../../ui/words/language.ts";
import { dailyAt, streakOf } from "./days_won.ts";
import { today } from "./today.ts";

const LINES = 3;

/** Copies a won daily's result as a few lines for a chat. `children` stand beside the button. */
export function CopyResult(props: { run: Run; day: number; children: ComponentChildren }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState<Label>();
  const site = useAsync(siteForOthers, []).value?.url ?? siteUrl();
  const text = resultText(props.run, props.day, site);

  async function copy(): Promise<void> {
    setStatus(await copyField(field.current!) ? "daily.copied" : "daily.copyByHand");
  }

  return (
    <div class="daily-copy">
      <div class="row">
        <Button icon={Copy} label={t("daily.copy")} shortcut="C" onClick={copy} />
        {props.children}
      </div>
      <textarea
        ref={field}
        readOnly
        hidden={!status}
        rows={LINES}
        aria-label={t("daily.yourResult")}
        value={text}
      />
      <p class="muted" role="status">{status && t(status)}</p>
    </div>
  );
}

/** It gives nothing of the solution away. */
function resultText({ game, state }: Run, day: number, site: string): string {
  const name = state.level.game;
  const streak = streakOf(name, today());
  const figures = [
    `${"⭐".repeat(game.stars(state))} ${formatNumber(state.score)}`,
    `⏱ ${formatClock(Math.floor(state.time / 1000))}`,
    ...day === today() ? [`🔥 ${streak}`] : [],
  ];
  return [
    `Linkshot · ${t(`app.daily-${name}` as Label)} · ${formatDay(dateOfDay(day))}`,
    figures.join("  "),
    site + dailyAt(name, day).href,
  ].join("\n");
}
