import { Check } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { formatExactTime } from "../../core/clock.ts";
import type { Standing } from "../../library/challenges/challenge.ts";
import { formatNumber } from "../../ui/words/format.ts";
import { t } from "../../ui/words/language.ts";

interface Props {
  players: Standing[];
  /** How many the challenge has. */
  levels: number;
  /** The id of the player who looks at it, whose row is always shown. */
  own?: string;
  /** How many of the best to show. By default all. */
  most?: number;
  /** The last cell of each row. */
  action?(player: Standing): ComponentChildren;
}

export function StandingsTable({ players, levels, own, most = Infinity, action }: Props): VNode {
  return (
    <table class="scores dense standings" aria-label={t("challenge.standings")}>
      <thead>
        <tr>
          <th>
            <span class="unseen">{t("app.place")}</span>
          </th>
          <th class="name">{t("app.name")}</th>
          <th>{t(levels > 1 ? "challenge.levelsWon" : "community.outcome")}</th>
          <th class="figure">{t("app.score")}</th>
          <th class="figure">{t("app.time")}</th>
          {action && <th class="figure wide-only">{t("challenge.attempts")}</th>}
          {action && <td />}
        </tr>
      </thead>
      <tbody>
        {players.map((player, index) => {
          if (index >= most && player.id !== own) return null;
          const { id, name, won, score, time, attempts } = player;
          return (
            <tr key={id} class={id === own ? "mine" : undefined}>
              <td>{attempts > 0 && index + 1}</td>
              <th class="name" scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>
                <Outcome player={player} levels={levels} />
              </td>
              <td class="figure">{attempts > 0 && formatNumber(score)}</td>
              <td class="figure">{won > 0 && formatExactTime(time)}</td>
              {action && <td class="figure wide-only">{attempts}</td>}
              {action && <td class="figure">{action(player)}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Outcome({ player, levels }: { player: Standing; levels: number }): VNode {
  const done = player.won === levels;
  const words = levels > 1
    ? `${player.won} / ${levels}`
    : t(done ? "challenge.finished" : player.attempts > 0 ? "challenge.tried" : "challenge.joined");
  return (
    <span class={done ? "done" : "muted"}>
      {done && <Check size={16} aria-hidden="true" />}
      {words}
    </span>
  );
}
