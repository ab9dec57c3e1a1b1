/** Every attempt at a challenge, and what its players got wrong. */
import type { VNode } from "preact";
import { loadResults } from "../../../library/challenges/client.ts";
import { patiently } from "../../../library/challenges/patiently.ts";
import { Fault } from "../../../ui/controls/fault.tsx";
import { useAsync, useLatest } from "../../../ui/page/use_async.ts";
import { t, wordingOf } from "../../../ui/words/language.ts";
import { GamesTable } from "../../pages/scores/games_table.tsx";
import { hrefs } from "../../routes.ts";
import type { HostProps } from "./hosting.ts";
import { MissedPairs } from "./missed_pairs.tsx";

export function AttemptsAndMisses(props: HostProps): VNode {
  const { code, challenge: { levels }, standings, hosting } = props;
  const counts = standings.players.map(({ id, attempts }) => attempts ? `${id} ${attempts}` : "");
  const { value, failure } = useAsync((signal) => patiently(() => loadResults(hosting), signal), [
    counts.sort().join(""),
  ]);
  const results = useLatest(value);
  const latestFirst = results?.attempts.slice().reverse().map(({ level, ...attempt }) => ({
    ...attempt,
    level: levels.length > 1 ? `${level + 1}. ${wordingOf(levels[level]).title}` : undefined,
  }));
  return (
    <>
      {results && results.missedPairs.length > 0 && <MissedPairs {...results} />}
      <section class="host-panel">
        <h2>{t("challenge.attempts")}</h2>
        <Fault reason={failure} />
        {latestFirst?.length === 0 && <p class="muted">{t("challenge.noAttempts")}</p>}
        {latestFirst && latestFirst.length > 0 && (
          <GamesTable
            label={t("challenge.attempts")}
            games={latestFirst}
            watch={(id) => ({ href: hrefs.attempt(code, id) })}
          />
        )}
      </section>
    </>
  );
}
