/** Finished games, won or lost, each with its replay. It needs the `community` messages. */
import { Clapperboard } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatExactTime } from "../../../core/clock.ts";
import { Button, type ButtonProps } from "../../../ui/controls/button.tsx";
import { formatDate, formatNumber } from "../../../ui/words/format.ts";
import { t } from "../../../ui/words/language.ts";

interface ListedGame {
  id: string;
  /** The player's, where games have one. */
  name?: string;
  /** Says which level of a pack it was. */
  level?: string;
  outcome: string;
  score: number;
  time: number;
  date: string;
}

interface Props {
  label: string;
  games: ListedGame[];
  /** Where a game's Watch button leads, or what it does. */
  watch(id: string): Pick<ButtonProps, "href" | "onClick">;
}

const AT_FIRST = 30;

export function GamesTable({ label, games, watch }: Props): VNode {
  const [shown, setShown] = useState(AT_FIRST);
  const heading = games[0].name ? "app.name" : games[0].level ? "community.level" : undefined;
  return (
    <>
      <table class="scores dense" aria-label={label}>
        <thead>
          <tr>
            {heading && <th class="name">{t(heading)}</th>}
            <th>{t("community.outcome")}</th>
            <th class="figure">{t("app.score")}</th>
            <th class="figure">{t("app.time")}</th>
            <th class="wide-only">{t("app.date")}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {games.slice(0, shown).map(({ id, name, level, outcome, score, time, date }) => (
            <tr key={id}>
              {heading && (
                <th class="name" scope="row">
                  <bdi>{name ?? level}</bdi>
                  {name && level && <small class="muted">{level}</small>}
                </th>
              )}
              <td>
                {outcome === "won"
                  ? <span class="done">{t("community.won")}</span>
                  : <span class="muted">{t("community.lost")}</span>}
              </td>
              <td class="figure">{formatNumber(score)}</td>
              <td class="figure">{formatExactTime(time)}</td>
              <td class="wide-only muted">{formatDate(date)}</td>
              <td class="figure">
                <Button
                  compact="narrow"
                  icon={Clapperboard}
                  label={t("app.watch")}
                  {...watch(id)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {games.length > shown && (
        <Button
          kind="quiet"
          label={t("app.showMore")}
          onClick={() => setShown(3 * shown)}
        />
      )}
    </>
  );
}
