/** Who is in a race, and how far each has come. */
import { Check, WifiOff } from "lucide-preact";
import type { VNode } from "preact";
import { formatExactTime } from "../../../core/clock.ts";
import type { Progress, Standing } from "../../../library/challenges/challenge.ts";
import { followState, type Session } from "../../../ui/session.ts";
import { formatNumber } from "../../../ui/words/format.ts";
import { t } from "../../../ui/words/language.ts";
import type { Following } from "../following.tsx";
import { type Lane, lanesOf } from "../places.ts";
import type { Seated } from "../play/seated.ts";

/** As many as a phone has room to name. The others are dots. */
const NAMED_IN_STRIP = 5;

export function Names({ players, own }: { players: Standing[]; own?: string }): VNode {
  return (
    <section class="stack">
      <h2 class="caption" aria-live="polite">
        {t("challenge.playerCount", { count: players.length })}
      </h2>
      <ul class="race-names">
        {players.map(({ id, name }) => (
          <li key={id} class={id === own ? "mine" : undefined}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Lanes(props: Following & { own?: string; most?: number }): VNode {
  const lanes = lanesOf(props.standings, props.feed.progress.value);
  return (
    <ol class="race-lanes" aria-label={t("challenge.progress")}>
      {leaders(lanes, props.own, props.most).map((lane) => (
        <li key={lane.id} class={classOf(lane, props.own)}>
          <span class="muted">{lanes.indexOf(lane) + 1}</span>
          <bdi class="clipped">{lane.name}</bdi>
          <Bar lane={lane} />
          <span class="figure">
            {lane.time === undefined ? formatNumber(lane.score) : formatExactTime(lane.time)}
          </span>
        </li>
      ))}
    </ol>
  );
}

/** Under the board, and always of one height, so that it never covers or moves a tile. */
export function LaneStrip(props: Seated & { session: Session; report(): Progress }): VNode {
  const { standings, feed, seat } = props;
  followState(props.session);
  // The player's own bar does not wait for the network.
  const lanes = lanesOf(standings, { ...feed.progress.value, [seat.id]: props.report() });
  return (
    <div class="race-strip">
      <div class="field-of-dots" aria-hidden="true">
        {lanes.length > NAMED_IN_STRIP &&
          lanes.map((lane) => (
            <i
              key={lane.id}
              class={classOf(lane, seat.id)}
              style={{ left: `${100 * lane.progress}%` }}
            />
          ))}
      </div>
      <ol aria-label={t("challenge.progress")}>
        {leaders(lanes, seat.id, NAMED_IN_STRIP).map((lane) => (
          <li key={lane.id} class={classOf(lane, seat.id)}>
            <span class="muted">
              {lane.time === undefined ? lanes.indexOf(lane) + 1 : <Check size={13} />}
            </span>
            <bdi class="clipped">{lane.name}</bdi>
            <Bar lane={lane} />
          </li>
        ))}
      </ol>
      {feed.connection.value === "offline" && (
        <WifiOff class="fault" size={18} role="img" aria-label={t("challenge.reconnecting")} />
      )}
    </div>
  );
}

function Bar({ lane }: { lane: Lane }): VNode {
  const percent = Math.round(100 * lane.progress);
  return (
    <span class="bar" role="progressbar" aria-label={lane.name} aria-valuenow={percent}>
      <i style={{ width: `${percent}%` }} />
    </span>
  );
}

/** The first few, of whom the last makes way for the player's own lane. */
function leaders(lanes: Lane[], own?: string, most = Infinity): Lane[] {
  const mine = lanes.slice(most).find(({ id }) => id === own);
  return mine ? [...lanes.slice(0, most - 1), mine] : lanes.slice(0, most);
}

function classOf({ id, time }: Lane, own?: string): string {
  return [id === own && "mine", time !== undefined && "home"].filter(Boolean).join(" ");
}
