import { Crown } from "lucide-preact";
import type { VNode } from "preact";
import { formatExactTime } from "../../../core/clock.ts";
import type { Standings } from "../../../library/challenges/challenge.ts";
import { formatNumber } from "../../../ui/words/format.ts";
import { t } from "../../../ui/words/language.ts";
import { podiumOf } from "../places.ts";

export function Podium({ standings }: { standings: Standings }): VNode | null {
  const best = podiumOf(standings);
  if (best.length === 0) return null;
  return (
    <ol class="podium" aria-label={t("challenge.podium")}>
      {best.map(({ id, name, won, time, score }, index) => (
        <li key={id}>
          {index === 0 && <Crown aria-hidden="true" />}
          <bdi>{name}</bdi>
          <div class="step">
            <strong>{index + 1}</strong>
            {won > 0 ? formatExactTime(time) : formatNumber(score)}
          </div>
        </li>
      ))}
    </ol>
  );
}
