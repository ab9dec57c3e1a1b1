import { Check, Play } from "lucide-preact";
import type { VNode } from "preact";
import { keepSeat, type KeptSeat } from "../../../library/challenges/memory.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { go } from "../../../ui/page/route.ts";
import { t, wordingOf } from "../../../ui/words/language.ts";
import { playerName } from "../../progress/preferences.ts";
import { hrefs } from "../../routes.ts";
import { standingOf, winAt } from "../places.ts";
import { StandingsTable } from "../standings_table.tsx";
import { Delivery } from "./delivery.tsx";
import { forgetGame, storedOutcome } from "./games.ts";
import type { Seated } from "./seated.ts";
import { Sheet } from "./sheet.tsx";

/** A player's way through a challenge that is played in one's own time, and its standings. */
export function Overview(props: Seated): VNode {
  const { code, challenge: { levels }, standings, seat } = props;
  const own = standingOf(standings, seat.id);
  const won = levels.map((_, level) =>
    Boolean(winAt(own, level)) || storedOutcome(seat, level) === "won"
  );
  const due = won.indexOf(false);
  const begun = storedOutcome(seat, due) === "playing" || due > 0;

  function play(level: number): void {
    if (storedOutcome(seat, level) !== "playing") forgetGame(seat, level);
    go(hrefs.join(code, level));
  }

  return (
    <Sheet {...props}>
      {standings.closed ? <p class="challenge-note">{t("challenge.isClosed")}</p> : (
        <>
          {due < 0 && <h2>{t("challenge.allDone", { name: seat.name })}</h2>}
          <Button
            class="large"
            kind={due < 0 ? undefined : "primary"}
            icon={Play}
            label={t(due < 0 ? "app.again" : begun ? "app.continue" : "app.play")}
            onClick={() => play(Math.max(0, due))}
          />
          {levels.length > 1 && (
            <div class="row">
              {levels.map((level, index) => (
                <Button
                  key={level}
                  label={`${index + 1}. ${wordingOf(level).title}`}
                  onClick={() => play(index)}
                >
                  {won[index] && (
                    <Check class="done" size={18} role="img" aria-label={t("community.won")} />
                  )}
                </Button>
              ))}
            </div>
          )}
        </>
      )}
      <Delivery {...props} />
      <StandingsTable players={standings.players} levels={levels.length} own={seat.id} />
      {!standings.closed && <SomebodyElse seat={seat} />}
    </Sheet>
  );
}

/** For a computer that a class shares. */
function SomebodyElse({ seat }: { seat: KeptSeat }): VNode {
  function makeWay(): void {
    playerName.value = "";
    keepSeat({ ...seat, vacant: true });
  }
  return (
    <Button kind="quiet" label={t("challenge.notYou", { name: seat.name })} onClick={makeWay} />
  );
}
