/** Every attempt at a challenge, and what its players got wrong. */
import { ArrowLeftRight, Clapperboard, X } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { formatExactTime } from "../../../core/clock.ts";
import type { Level } from "../../../core/level.ts";
import type { AttemptEntry, CountedPair, Results } from "../../../library/challenges/challenge.ts";
import { loadResults } from "../../../library/challenges/client.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { useAsync } from "../../../ui/page/use_async.ts";
import { formatDate, formatNumber } from "../../../ui/words/format.ts";
import { say, t, wordingOf } from "../../../ui/words/language.ts";
import { hrefs } from "../../routes.ts";
import type { HostProps } from "./hosting.ts";

const ATTEMPTS_AT_A_TIME = 30;
const PAIRS_AT_A_TIME = 6;

export function AttemptsAndMisses(props: HostProps): VNode {
  const { code, challenge, feed, standings, hosting } = props;
  const counts = standings.players.map(({ id, attempts }) => attempts ? `${id} ${attempts}` : "");
  const { value, failure } = useAsync(() => loadResults(hosting), [
    counts.sort().join(""),
    feed.connection.value,
  ]);
  // What is shown stays while newer results load.
  const last = useRef<Results>(undefined);
  const results = last.current = value ?? last.current;
  return (
    <>
      {results && results.missedPairs.length > 0 && (
        <section class="host-panel host-misses">
          <Pairs
            title={t("challenge.mostMissed")}
            pairs={results.missedPairs}
            sign={ArrowLeftRight}
          />
          <Pairs title={t("challenge.mixedUp")} pairs={results.misses} sign={X} />
        </section>
      )}
      <section class="host-panel">
        <h2>{t("challenge.attempts")}</h2>
        {failure && <p class="fault" role="alert">{say(failure)}</p>}
        {results?.attempts.length === 0 && <p class="muted">{t("challenge.noAttempts")}</p>}
        {results && results.attempts.length > 0 && (
          <Attempts code={code} levels={challenge.levels} attempts={results.attempts} />
        )}
      </section>
    </>
  );
}

function Pairs(
  { title, pairs, sign: Sign }: { title: string; pairs: CountedPair[]; sign: typeof X },
): VNode {
  const [shown, setShown] = useState(PAIRS_AT_A_TIME);
  return (
    <div class="stack">
      <h2>{title}</h2>
      <ol aria-label={title}>
        {pairs.slice(0, shown).map(({ a, b, count }) => (
          <li key={`${a}\n${b}`} style={{ "--share": `${100 * count / pairs[0].count}%` }}>
            <bdi>{a}</bdi>
            <Sign size={16} aria-hidden="true" />
            <bdi>{b}</bdi>
            <strong role="img" aria-label={t("result.timesMissed", { count })}>×{count}</strong>
          </li>
        ))}
      </ol>
      {pairs.length > shown && (
        <Button
          kind="quiet"
          label={t("app.showMore")}
          onClick={() => setShown(Infinity)}
        />
      )}
    </div>
  );
}

/** The latest first. */
function Attempts(props: { code: string; levels: Level[]; attempts: AttemptEntry[] }): VNode {
  const { code, levels, attempts } = props;
  const [shown, setShown] = useState(ATTEMPTS_AT_A_TIME);
  return (
    <>
      <table class="scores challenge-table" aria-label={t("challenge.attempts")}>
        <thead>
          <tr>
            <th>{t("app.name")}</th>
            <th>{t("challenge.outcome")}</th>
            <th class="figure">{t("app.score")}</th>
            <th class="figure">{t("app.time")}</th>
            <th class="wide-only">{t("app.date")}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {attempts.slice(-shown).reverse().map((attempt) => (
            <tr key={attempt.id}>
              <th scope="row">
                <bdi>{attempt.name}</bdi>
                {levels.length > 1 && (
                  <small class="muted">
                    {attempt.level + 1}. {wordingOf(levels[attempt.level]).title}
                  </small>
                )}
              </th>
              <td>
                <span class={attempt.outcome === "won" ? "done" : "muted"}>
                  {t(`challenge.${attempt.outcome}`)}
                </span>
              </td>
              <td class="figure">{formatNumber(attempt.score)}</td>
              <td class="figure">{formatExactTime(attempt.time)}</td>
              <td class="wide-only muted">{formatDate(attempt.date)}</td>
              <td class="figure">
                <Button
                  compact="narrow"
                  icon={Clapperboard}
                  label={t("app.watch")}
                  href={hrefs.attempt(code, attempt.id)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {attempts.length > shown && (
        <Button
          kind="quiet"
          label={t("app.showMore")}
          onClick={() => setShown(3 * shown)}
        />
      )}
    </>
  );
}
