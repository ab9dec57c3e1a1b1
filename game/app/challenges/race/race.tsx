import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hostingOf } from "../../../library/challenges/memory.ts";
import { useAsync } from "../../../ui/page/use_async.ts";
import { say, t, wordingOf } from "../../../ui/words/language.ts";
import type { Level } from "../../../core/level.ts";
import type { GameName } from "../../../level/games.ts";
import { Fault } from "../../../ui/controls/fault.tsx";
import { loadGameParts } from "../../player/game_parts.ts";
import { Confetti } from "../../player/result/celebration.tsx";
import { podiumOf, standingOf, winAt } from "../places.ts";
import { Delivery } from "../play/delivery.tsx";
import { hasUnsent } from "../play/outbox.ts";
import type { Seated } from "../play/seated.ts";
import { Sheet } from "../play/sheet.tsx";
import { StandingsTable } from "../standings_table.tsx";
import { RaceControls } from "./controls.tsx";
import { Lanes, Names } from "./lanes.tsx";
import { Podium } from "./podium.tsx";
import { RaceGame } from "./race_game.tsx";

/** A live race as a player sees it: the lobby, then each round's game and its outcome. */
export function Race(props: Seated): VNode {
  const { round, closed } = props.standings;
  if (closed) return <Outcome {...props} />;
  return round === null ? <Lobby {...props} /> : <Round key={round} {...props} round={round} />;
}

function Round(props: Seated & { round: number }): VNode {
  const { standings, seat, round } = props;
  // A win that comes in later must not take the board away in the middle of its last move.
  const [wonBefore] = useState(() => winAt(standingOf(standings, seat.id), round));
  const outcome = <Outcome {...props} />;
  return wonBefore ? outcome : <RaceGame {...props} outcome={outcome} />;
}

function Lobby(props: Seated): VNode {
  const { challenge, standings, seat } = props;
  return (
    <Sheet {...props}>
      <h2>{t("challenge.youAreIn", { name: seat.name })}</h2>
      <HostOrWait {...props} waiting={t("challenge.waitForStart")} />
      <Briefing level={challenge.levels[0]} />
      <Names players={standings.players} own={seat.id} />
    </Sheet>
  );
}

/** What is about to be played. Loading it here spares the race the wait. */
function Briefing({ level }: { level: Level }): VNode {
  const { value: parts, failure } = useAsync(() => loadGameParts(level), [level]);
  if (failure) return <Fault reason={failure} />;
  if (!parts) return <progress aria-label={t("app.loading")} />;
  return (
    <div class="stack">
      <p>{wordingOf(level).description || t(`${level.game as GameName}.tagline`)}</p>
      <ul class="traits">
        {parts.view.traits(level).map((trait) => <li key={trait.key}>{say(trait)}</li>)}
      </ul>
    </div>
  );
}

function Outcome(props: Seated): VNode {
  const { challenge: { levels }, standings, seat } = props;
  const { round, closed, players } = standings;
  const next = closed ? undefined : levels[(round ?? 0) + 1];
  const own = standingOf(standings, seat.id);
  const placed = own && own.attempts > 0;
  const racing = !closed && players.some((player) => !winAt(player, round ?? 0));
  useEffect(() => void (next && loadGameParts(next).catch(() => {})), [next]);
  return (
    <Sheet {...props}>
      <h2 aria-live="polite">
        {placed
          ? t("challenge.yourPlace", { place: players.indexOf(own) + 1, total: players.length })
          : t(closed ? "challenge.raceOver" : "app.levelComplete")}
      </h2>
      <Delivery {...props} />
      {!next && <Podium standings={standings} />}
      {!next && own && podiumOf(standings).includes(own) && <Confetti />}
      <HostOrWait
        {...props}
        waiting={t(next ? "challenge.waitForRound" : "challenge.stayForRematch")}
      />
      {/* Until the server has the win, its lanes would show the winner on the start line. */}
      {racing && !hasUnsent(seat) && <Lanes {...props} own={seat.id} />}
      {(!racing || levels.length > 1) && (
        <StandingsTable players={players} levels={levels.length} own={seat.id} />
      )}
    </Sheet>
  );
}

/** A host who races too runs the race from here. */
function HostOrWait(props: Seated & { waiting: string }): VNode {
  const hosting = hostingOf(props.code);
  return hosting
    ? <RaceControls {...props} hosting={hosting} />
    : <p class="muted">{props.waiting}</p>;
}
