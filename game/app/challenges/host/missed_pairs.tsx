import { ArrowLeftRight } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CountedPair, Results } from "../../../library/challenges/challenge.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { t } from "../../../ui/words/language.ts";

const PAIRS_AT_FIRST = 6;
const MIX_UPS_OF_A_PAIR = 4;

/** The level's own pairs that went wrong most often, each with the wrong matches that it was in. */
export function MissedPairs({ missedPairs, misses }: Results): VNode {
  const [shown, setShown] = useState(PAIRS_AT_FIRST);
  const most = missedPairs[0].count;
  return (
    <section class="host-panel host-misses">
      <h2>{t("challenge.mostMissed")}</h2>
      <ol aria-label={t("challenge.mostMissed")}>
        {missedPairs.slice(0, shown).map(({ a, b, count }) => (
          <li key={`${a}\n${b}`}>
            <p class="missed-pair" style={{ "--share": `${100 * count / most}%` }}>
              <bdi>{a}</bdi>
              <ArrowLeftRight size={16} aria-hidden="true" />
              <bdi>{b}</bdi>
              <strong role="img" aria-label={t("result.timesMissed", { count })}>×{count}</strong>
            </p>
            <MixUps misses={misses.filter((miss) => miss.a === a || miss.b === b)} />
          </li>
        ))}
      </ol>
      {missedPairs.length > shown && (
        <Button
          kind="quiet"
          label={t("app.showMore")}
          onClick={() => setShown(Infinity)}
        />
      )}
    </section>
  );
}

function MixUps({ misses }: { misses: CountedPair[] }): VNode {
  return (
    <p class="mix-ups muted">
      {t("challenge.mixedUp")}
      {misses.slice(0, MIX_UPS_OF_A_PAIR).map(({ a, b, count }) => (
        <span key={`${a}\n${b}`}>
          <bdi>{a}</bdi> + <bdi>{b}</bdi>
          {count > 1 && ` ×${count}`}
        </span>
      ))}
      {misses.length > MIX_UPS_OF_A_PAIR && "…"}
    </p>
  );
}
