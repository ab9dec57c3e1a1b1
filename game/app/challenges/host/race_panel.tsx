import { ArrowRight } from "lucide-preact";
import type { VNode } from "preact";
import { keepHosting } from "../../../library/challenges/memory.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { go } from "../../../ui/page/route.ts";
import { t, wordingOf } from "../../../ui/words/language.ts";
import { hrefs } from "../../routes.ts";
import { winAt } from "../places.ts";
import { RaceControls } from "../race/controls.tsx";
import { Countdown, useSecondsToGo } from "../race/countdown.tsx";
import { Lanes } from "../race/lanes.tsx";
import { Podium } from "../race/podium.tsx";
import type { HostProps } from "./hosting.ts";

/** A live race as its host sees it, on the page and on the projector. */
export function RacePanel(props: HostProps): VNode {
  const { challenge: { levels }, standings, hosting } = props;
  const { round, closed, players, rematch } = standings;
  const seconds = useSecondsToGo(props);
  const isLast = closed || round === levels.length - 1;
  const over = closed || (isLast && players.every((player) => winAt(player, round ?? 0)));

  function toRematch(code: string): void {
    keepHosting({ ...hosting, code });
    go(hrefs.host(code));
  }

  function heading(round: number): string {
    if (over) return t("challenge.raceOver");
    if (levels.length === 1) return t("challenge.raceIsOn");
    const place = t("challenge.roundOf", { number: round + 1, total: levels.length });
    return `${place} · ${wordingOf(levels[round]).title}`;
  }

  return (
    <div class="race-panel">
      {round !== null && <h2>{heading(round)}</h2>}
      {round === null && !closed && (
        <p class="muted">
          {t(players.length > 0 ? "challenge.startWhenReady" : "challenge.waitForPlayers")}
        </p>
      )}
      {rematch
        ? (
          <Button
            class="large"
            kind="primary"
            icon={ArrowRight}
            label={t("challenge.toRematch")}
            onClick={() => toRematch(rematch)}
          />
        )
        : <RaceControls {...props} onRematch={toRematch} />}
      <Countdown seconds={seconds} />
      {round !== null && seconds === 0 && (
        <div class="race-state">
          {isLast && <Podium standings={standings} />}
          <Lanes {...props} />
        </div>
      )}
    </div>
  );
}
